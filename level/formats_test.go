package level_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/klauspost/compress/zstd"

	"github.com/coyote/coyote/level"
)

func packed(compression string, gids ...uint32) string {
	var data bytes.Buffer
	var w io.WriteCloser
	var err error
	switch compression {
	case "":
		raw, _ := binary.Append(nil, binary.LittleEndian, gids)
		return base64.StdEncoding.EncodeToString(raw)
	case "gzip":
		w = gzip.NewWriter(&data)
	case "zlib":
		w = zlib.NewWriter(&data)
	default:
		w, err = zstd.NewWriter(&data)
	}
	if err := errors.Join(err, binary.Write(w, binary.LittleEndian, gids), w.Close()); err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func jsonRoom(fields string) folder {
	files := room16()
	files["map.tmx"] = `{` + fields + `,"width":1,"height":1,"tileheight":16,"tilewidth":16,"tilesets":[{"firstgid":1,"source":"set.tsx"}],"type":"map"}`
	return files
}

func TestEveryChunkIsDecodedWithItsLayersEncoding(t *testing.T) {
	gids := []uint32{0, solid, slope | flipX, 0}
	const csv = "0, 2,\r\n2147483654,0"
	maps := map[string]folder{}
	inXML := func(name, attributes, data string) {
		maps["XML "+name] = room16(fmt.Sprintf(`<layer width="1" height="1"><data %s><chunk x="-17" y="-1" width="2" height="2">%s</chunk>
			<chunk x="15" y="16" width="4" height="1">%[2]s</chunk></data></layer>`, attributes, data)).replace("map.tmx", "<map", `<map infinite="1"`)
	}
	inJSON := func(name, fields, data string) {
		maps["JSON "+name] = jsonRoom(fmt.Sprintf(`"infinite":true,"layers":[{"chunks":[{"data":%s,"x":-17,"y":-1,"width":2,"height":2},
			{"data":%[1]s,"x":15,"y":16,"width":4,"height":1}],%s"type":"tilelayer","width":1,"height":1}]`, data, fields))
	}
	inXML("tiles", "", `<tile/><tile gid="2"/> <tile gid="2147483654"></tile><tile gid="0"/>`)
	inXML("csv", `encoding="csv"`, csv)
	inXML("escaped csv", `encoding="csv"`, "0,2,&#13;<!-- a row --><![CDATA[2147483654,0]]>")
	inJSON("array", "", "["+csv+"]")
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		data := packed(compression, gids...)
		inXML("base64 "+compression, `encoding="base64" compression="`+compression+`"`, "\n  "+data[:8]+"\n\t"+data[8:]+"\n ")
		inJSON("base64 "+compression, `"encoding":"base64","compression":"`+compression+`",`, `"`+strings.ReplaceAll(data, "/", `\/`)+`"`)
	}
	for name, files := range maps {
		t.Run(name, func(t *testing.T) {
			wantShapes(t, allShapes(files.level(t)),
				"solid x -256..-240 top -16,-16 bottom 0,0", "solid x -272..-256 top 0,16 bottom 16,16",
				"solid x 256..272 top 256,256 bottom 272,272", "solid x 272..288 top 256,272 bottom 272,272")
		})
	}
}

func TestGarbageInTileDataIsAnErrorThatNamesTheLayer(t *testing.T) {
	for _, c := range [][3]string{
		{`encoding="csv"`, "1,x7", `cell number 2 is "x7"`},
		{`encoding="csv"`, "1,-1", `"-1"`},
		{`encoding="csv"`, "1 1,1", `"1 1"`},
		{`encoding="csv"`, "1,,1", `cell number 2`},
		{`encoding="csv"`, "1,4294967296", `"4294967296"`},
		{`encoding="csv"`, "1", "holds 1 cells where 2 × 1 need 2"},
		{`encoding="csv"`, "1,1,1", "holds 3 cells"},
		{``, `<tile gid="one"/><tile/>`, `"one"`},
		{`encoding="hex"`, "01", `encoding "hex"`},
		{`encoding="base64"`, "!!!!", "not base64"},
		{`encoding="base64"`, "AAAAAAAA", "part of the way through a cell"},
		{`encoding="base64" compression="lzma"`, "AAAA", `"lzma"`},
		{`encoding="base64" compression="gzip"`, packed("zlib", 1, 1), "cannot be unpacked"},
		{`encoding="base64" compression="zstd"`, packed("zlib", 1, 1), "cannot be unpacked"},
		{`encoding="base64" compression="zlib"`, packed("zlib", 1, 1)[:16], "cannot be unpacked"},
	} {
		_, err := room16(`<layer name="Rocks" width="2" height="1"><data ` + c[0] + `>` + c[1] + `</data></layer>`).load(level.Options{})
		if err == nil || !strings.HasPrefix(err.Error(), `map.tmx: layer "Rocks": `) || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s %s: got %v, want %s", c[0], c[1], err, c[2])
		}
	}
}

func TestAFileThatIsNoMapSaysWhatItIs(t *testing.T) {
	for text, want := range map[string]string{
		"":                                  "the file is empty",
		blankPNG(1, 1):                      "neither XML nor JSON",
		room16()["set.tsx"]:                 `not a Tiled map but a "tileset"`,
		`{"type":"template"}`:               `not a Tiled map but a "template"`,
		`{"name":"my-package"}`:             "it has no tilewidth",
		"<map>\n<layer>\n</map>":            "line 3: broken XML",
		"<map>\n<layer name='\xe9'/></map>": "line 2: broken XML: invalid UTF-8",
		"{\n\"layers\": [,]}":               "line 2: broken JSON",
		"{\n\n\"width\": \"wide\"}":         `line 3: width is "wide", which is not a number`,
		`<map tilewidth="0"/>`:              "1 or more",
		`{"layers":7}`:                      "layers must be a JSON array",
	} {
		if _, err := (folder{"map.tmx": text}).load(level.Options{}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestWhatNewerVersionsAddIsPassedOver(t *testing.T) {
	const want = "solid x 0..16 top 0,0 bottom 16,16"
	wantShapes(t, allShapes(room16(`<future><layer name="solid"/></future><objectgroup mode="add"><hint x="no"/>
		<object class="solid" width="16" height="16" glow="1"><sparkle><point/></sparkle></object></objectgroup>`).level(t)), want)
	wantShapes(t, allShapes(jsonRoom(`"future":{"layers":["]}\""]},"layers":[{"type":"hologram","data":1},
		{"type":"tilelayer","data":[2],"width":1,"height":1,"class":null,"glow":[{}]}]`).level(t)), want)
}

func TestSheetsHaveIndependentMarginAndSpacingAndCollectionsHaveGaps(t *testing.T) {
	files := room16(`<tileset firstgid="20" tilewidth="10" tileheight="10" margin="3" spacing="1"><image source="sheet.png"/></tileset>
		<tileset firstgid="40" tilecount="2"><tile id="9"><image source="sheet.png"/></tile>
		<tile id="2"><image format="png"><data encoding="base64">`+base64.StdEncoding.EncodeToString([]byte(blankPNG(5, 6)))+`</data></image></tile></tileset>`,
		tiles("", cells{{0, 5}: 24, {1, 5}: 49, {2, 5}: 42}))
	files["sheet.png"] = blankPNG(35, 25)
	lv := files.level(t)
	var sources []string
	for _, q := range quads(lv, level.Behind, wholeRoom()) {
		sources = append(sources, q.Src.String())
	}
	equal(t, "sources", sources, []string{"(14,14)-(24,24)", "(0,0)-(35,25)", "(0,0)-(5,6)"})
	equal(t, "decoding", lv.Art.Decode(), nil)
	if files.replace("map.tmx", "49,42", "49,43").report(level.Options{}).Problems[0].Severity != level.SeverityError {
		t.Error("a tile in a collection's gap is accepted")
	}
}

func TestAMultiLineStringIsTheElementsText(t *testing.T) {
	sign := objects(`<object class="sign" width="9" height="9"><properties><property name="text">one` + "\r\n" + `two &lt;3</property></properties></object>`)
	equal(t, "text", room16(sign).level(t).Signs[0].Text, "one\ntwo <3")
}

func TestAMapIsTheSameHoweverItWasSaved(t *testing.T) {
	everyText := func(change func(string) string) folder {
		files := tour(t)
		for name, text := range files {
			if !strings.HasSuffix(name, ".png") {
				files[name] = change(text)
			}
		}
		return files
	}
	inUTF16 := func(text string) string {
		data, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode([]rune("\ufeff"+strings.Replace(text, "UTF-8", "UTF-16", 1))))
		return string(data)
	}
	variants := map[string]folder{
		"as it is":        tour(t),
		"byte-order mark": everyText(func(text string) string { return "\ufeff" + text }),
		"UTF-16":          everyText(inUTF16),
		"CRLF":            everyText(strings.NewReplacer("\n", "\r\n").Replace),
		"letter case":     everyText(strings.NewReplacer(`"solid"`, `"SOLID"`, `"oneway"`, `"One-Way"`, `"path"`, `"Path"`, "art/", "Art/", "ground.tsx", "Ground.TSX").Replace),
		"JSON parts":      everyText(strings.NewReplacer("ground.tsx", "ground.tsj", "lift.tx", "lift.tj").Replace),
		"long fractions":  everyText(strings.NewReplacer(`"x":46.3333`, `"x":46.3333333333333`).Replace),
	}
	want := tour(t).level(t)
	for name, files := range variants {
		for _, file := range []string{"tour.tmx", "tour.tmj"} {
			t.Run(name+" "+file, func(t *testing.T) {
				files["map.tmx"] = files[file]
				lv := files.level(t)
				equal(t, "hash", lv.Hash, want.Hash)
				equal(t, "sign", lv.Signs, want.Signs)
				view := level.View{Area: want.Art.Canvas}
				equal(t, "art", drawn(quads(lv, level.Front, view)), drawn(quads(want, level.Front, view)))
			})
		}
	}
}

func TestAPathIsRelativeToTheFileThatHoldsIt(t *testing.T) {
	dir := t.TempDir()
	for name, text := range (folder{
		"mes cartes/été.TMX":       room16(tiles("", cells{{0, 0}: plain})).replace("map.tmx", "set.tsx", "../jeu de tuiles/forêt.json")["map.tmx"],
		"jeu de tuiles/forêt.json": `{"tilewidth":16,"tileheight":16,"image":"..\\images & co\/\u00e9 1.png","tiles":[{"id":0,"type":"solid"}]}`,
		"images & co/é 1.png":      blankPNG(16, 16),
	}) {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(text), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(filepath.Join(dir, "mes cartes"))
	lv, err := level.Load("été.TMX", level.OpenDisk, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "files", lv.Report.Files, []string{"été.TMX", "../jeu de tuiles/forêt.json", "../images & co/é 1.png"})
	wantShapes(t, allShapes(lv), "solid x 0..16 top 0,0 bottom 16,16")
}
