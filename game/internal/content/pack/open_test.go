package pack

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/coyote/coyote/game/internal/content/zipfs"
	"github.com/coyote/coyote/settings"
)

func zipOf(t testing.TB, files map[string]string) []byte {
	t.Helper()
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		file, err := archive.Create(name)
		if err == nil {
			_, err = io.WriteString(file, files[name])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return zipped.Bytes()
}

func folderOf(t *testing.T, files map[string]string) string {
	t.Helper()
	dir, source := filepath.Join(t.TempDir(), "mine"), fstest.MapFS{}
	for name, text := range files {
		source[name] = &fstest.MapFile{Data: []byte(text)}
	}
	if err := os.CopyFS(dir, source); err != nil {
		t.Fatal(err)
	}
	return dir
}

func keysOf(t *testing.T, p *Pack, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	var keys []string
	for _, entry := range p.Levels() {
		keys = append(keys, entry.Key())
	}
	return strings.Join(keys, " ")
}

const listed = `{"id": "lost/mine", "name": "Lost", "chapters": [{"levels": ["b.tmx", "maps/a.tmx"]}]}`

func TestAZipAsPeopleMakeItIsTheSamePack(t *testing.T) {
	const want = "pack:lost%2Fmine/b pack:lost%2Fmine/maps/a"
	for _, files := range []map[string]string{
		{"pack.json": listed, "b.tmx": "", "maps/a.tmx": ""},
		{"x/pack.json": listed, "x/b.tmx": "", "x/maps/a.tmx": "", "__MACOSX/x/._b.tmx": "", ".DS_Store": ""},
		{`x\Pack.JSON`: listed, `x\B.tmx`: "", `x\Maps\a.tmx`: ""},
		{"x/pack.json": listed, "x/b.tmx": "", "x/maps/a.tmx": "", "read me.txt": ""},
	} {
		p, err := OpenBytes(zipOf(t, files), "any.zip")
		if got := keysOf(t, p, err); got != want {
			t.Errorf("%v: %s", files, got)
		}
	}
	if packID, levelID := SplitKey(strings.Fields(want)[1]); packID != "lost/mine" || levelID != "maps/a" {
		t.Errorf("the key comes apart as %q and %q", packID, levelID)
	}
}

func TestWithNoManifestTheMapsAreOneChapterInNaturalOrder(t *testing.T) {
	p, err := OpenPath(folderOf(t, map[string]string{
		"Level10.tmx": "", "level2.tmx": "", "level2.tmj": "", "level03.json": `{"layers": [], "tilewidth": 8}`, ".hidden/a.tmx": "", "._level2.tmx": "",
		"tiles.json": `{"tilewidth": 8}`, "pack.json": `{"sprites": []}`,
	}))
	const want = "pack:mine/level2 pack:mine/level03 pack:mine/level10"
	if got := keysOf(t, p, err); got != want || p.Levels()[0].File != "level2.tmx" {
		t.Fatalf("%s, from %s", got, p.Levels()[0].File)
	}
	names, _ := p.List()
	zipped, err := p.Zip(names)
	if err != nil {
		t.Fatal(err)
	}
	if p, err = OpenBytes(zipped, "renamed (1).zip"); keysOf(t, p, err) != want {
		t.Errorf("zipped, it is %s", keysOf(t, p, err))
	}
}

func TestAPackReadsNothingOutsideItself(t *testing.T) {
	dir := folderOf(t, map[string]string{"a.tmx": ""})
	secret := filepath.Join(dir, "..", "mine-too.png")
	if err := errors.Join(os.WriteFile(secret, nil, 0o600), os.Symlink(secret, filepath.Join(dir, "link.png"))); err != nil {
		t.Fatal(err)
	}
	p, err := OpenPath(dir)
	keysOf(t, p, err)
	for _, name := range []string{filepath.ToSlash(secret), p.Where + "/../mine-too.png", p.Path("link.png")} {
		if _, err := p.Open(name); err == nil {
			t.Errorf("it opened %s", name)
		}
	}
	if names, _ := p.List(); !slices.Equal(names, []string{"a.tmx"}) {
		t.Errorf("its files are %v", names)
	}
}

func TestProfilesAddUpAndTheNearestOfAnythingElseCounts(t *testing.T) {
	p, err := OpenBytes(zipOf(t, map[string]string{
		"pack.json": `{"name": "N", "hero": "me.png", "music": "Mine", "profile": "moon.json", "chapters": [{"backdrop": ["me.png", "you.png"],
			"levels": ["a.tmx", {"map": "b.tmx", "hero": "you.png", "profile": {"run_speed": 99}}]}]}`,
		"moon.json": `{"jump_height": 90}`, "me.png": "", "you.png": "", "a.tmx": "", "b.tmx": "",
	}), "n.zip")
	keysOf(t, p, err)
	a, b := p.Belongings(p.Levels()[0]), p.Belongings(p.Levels()[1])
	if a.Hero != "n.zip/me.png" || b.Hero != "n.zip/you.png" || len(b.Backdrop) != 2 || b.Music != "mine" {
		t.Errorf("%+v and %+v", a, b)
	}
	if a.Standard.Get(settings.RunSpeed) == 99 || b.Standard.Get(settings.RunSpeed) != 99 || b.Standard.Get(settings.JumpHeight) != 90 {
		t.Errorf("%s and %s", a.Standard.Profile(), b.Standard.Profile())
	}
}

func TestEachLimitIsRefusedByNameInLittleMemory(t *testing.T) {
	many := func(count int, extension string) map[string]string {
		files := map[string]string{"a.tmx": ""}
		for i := range count {
			files[fmt.Sprint(i, extension)] = ""
		}
		return files
	}
	large := folderOf(t, map[string]string{"a.tmx": "", "big.png": ""})
	if err := os.Truncate(filepath.Join(large, "big.png"), zipfs.MaxBytes+1); err != nil {
		t.Fatal(err)
	}
	zipped := func(files map[string]string) string {
		return filepath.Join(folderOf(t, map[string]string{"p.zip": string(zipOf(t, files))}), "p.zip")
	}
	for name, want := range map[string]string{
		large: "256 MB", folderOf(t, many(500, ".tmx")): "500 levels", zipped(many(500, ".tmx")): "500 levels",
		folderOf(t, many(10_000, ".txt")): "10,000 files", zipped(many(10_000, ".txt")): "10,000 files",
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := OpenPath(name)
		runtime.ReadMemStats(&after)
		if allocated := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), want) || allocated > 100 {
			t.Errorf("%s: %v, after %d MB", want, err, allocated)
		}
	}
}

// FuzzOpen changes a zip's bytes, and also the manifest and a name inside a sound zip, which its checksums would hide.
func FuzzOpen(f *testing.F) {
	f.Add(zipOf(f, map[string]string{"x/pack.json": listed, "x/b.tmx": "", "x/maps/a.tmx": ""}), listed, "maps/a.tmx")
	f.Add([]byte("PK"), `{"name": "N", "title": "me.png", "profile": {"run_speed": 9}, "chapters": [{"backdrop": ["me.png"], "music": "none",
		"levels": [{"map": "b.tmx", "secret": true, "profile": "pack.json"}]}]}`, "me.png")
	f.Fuzz(func(t *testing.T, raw []byte, manifest, name string) {
		name = fmt.Sprintf("%.200s", strings.TrimRight(name, "/"))
		for _, zipped := range [][]byte{raw, zipOf(t, map[string]string{"pack.json": manifest, "b.tmx": "", name: ""})} {
			p, err := OpenBytes(zipped, "p.zip")
			if err != nil {
				continue
			}
			for _, entry := range p.Levels() {
				if packID, levelID := SplitKey(entry.Key()); packID != p.ID || levelID != entry.ID {
					t.Errorf("%q comes apart as %q and %q", entry.Key(), packID, levelID)
				}
				if _, err := p.Open(p.Path(entry.File)); err != nil {
					t.Errorf("it lists a map that it cannot open: %v", err)
				}
			}
		}
	})
}
