package site

import (
	"bytes"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/internal/tilecode"
	"github.com/coyote/coyote/level"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type quadList []level.Quad

func (l *quadList) Paint(q level.Quad) {
	q.Image = nil // each load has its own
	*l = append(*l, q)
}

func quadsOf(lv *level.Level) (quads quadList) {
	lv.Art.Walk(level.AsExported, level.View{Area: lv.Art.Canvas}, &quads)
	return quads
}

func TestEveryPackedMapLoadsAsItsSourceDoes(t *testing.T) {
	packed, err := packedMaps("../../../../assets/maps")
	if must(t, err); len(packed) < 48 {
		t.Fatalf("only %d maps were found", len(packed))
	}
	for path, tmx := range packed {
		if filepath.Ext(path) != ".tmx" {
			continue
		}
		if layers, coded := bytes.Count(tmx, []byte("<layer ")), bytes.Count(tmx, []byte(tilecode.Compression)); coded != layers {
			t.Errorf("%s: %d of %d layers are packed", path, coded, layers)
		}
		want, err := level.Load(path, level.OpenDisk, level.Options{})
		must(t, err)
		got, err := level.Load(path, func(name string) (fs.File, error) {
			if data, replaced := packed[filepath.FromSlash(name)]; replaced {
				return fstest.MapFS{"map": {Data: data}}.Open("map")
			}
			return level.OpenDisk(name)
		}, level.Options{})
		must(t, err)
		if got.Hash != want.Hash || !slices.Equal(quadsOf(got), quadsOf(want)) {
			t.Errorf("%s is another level when it is packed", path)
		}
	}
}

func TestTheBuiltSurveysAreGoThatHasEveryLevel(t *testing.T) {
	source, err := surveysSource("../../../../assets/maps")
	must(t, err)
	_, err = parser.ParseFile(token.NewFileSet(), surveysFile, source, 0)
	must(t, err)
	_, err = os.Stat(filepath.Join("../../../..", surveysFile))
	must(t, err)
	for _, entry := range pack.Campaign().Levels() {
		survey, err := catalog.InPack(pack.Campaign(), entry).Survey()
		if must(t, err); !bytes.Contains(source, fmt.Appendf(nil, "%q:Survey{Name:%q, Hash:%#x,", entry.ID, survey.Name, survey.Hash)) {
			t.Errorf("%s is missing, or has another name or hash", entry.ID)
		}
	}
}

func TestALayerInAnotherFormIsLeftAsItIs(t *testing.T) {
	for _, data := range []string{
		`<data encoding="base64" compression="gzip">AAAA</data>`, `<data encoding="csv">1,2,3</data>`,
		`<data encoding="csv"><chunk>1,2</chunk></data>`, `<data encoding="base64" compression="zlib">AAAA</data>`,
	} {
		tmx := `<map><layer id="1" width="2" height="1">` + data + `</layer></map>`
		if got := string(packLayers([]byte(tmx))); got != tmx {
			t.Errorf("%s became %s", tmx, got)
		}
	}
}

func TestEveryCutFitsThisGosLibrary(t *testing.T) {
	goroot, err := GoTool{}.Run("env", "GOROOT")
	must(t, err)
	trimmed := trimmedLibrary(goroot)
	for _, cut := range libraryCuts {
		if trimmed[filepath.Join(goroot, "src", cut.file)] == nil {
			t.Errorf("%s no longer has %q just once, so the download has grown", cut.file, cut.from)
		}
	}
}
