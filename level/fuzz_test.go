package level_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// tour is a small map that uses most of the format, with its files.
func tour(t testing.TB) folder {
	t.Helper()
	files, dir := folder{}, os.DirFS("testdata/tour")
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(dir, name)
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	files["map.tmx"] = files["tour.tmx"]
	return files
}

// FuzzLoad changes a map, its tileset and its template. Each must give a level that can be drawn, or problems of one line.
func FuzzLoad(f *testing.F) {
	files := tour(f)
	f.Add(files["tour.tmx"], files["parts/ground.tsx"], files["parts/lift.tx"])
	f.Add(files["tour.tmj"], files["parts/ground.tsj"], files["parts/lift.tj"])
	f.Add(strings.Replace(files["tour.tmx"], `type="spawn"`, "", 1), files["parts/ground.tsj"], files["parts/lift.tx"])
	f.Add(`<map tilewidth="18" tileheight="9" infinite="1"><tileset source="parts/ground.tsx"/><layer name="solid"><data>
		<chunk x="-3" y="-1" width="2" height="1"><tile gid="4"/><tile/></chunk></data></layer>
		<objectgroup class="hazard"><object width="9" height="5"><ellipse/></object><object><polyline points="0,0 5,9"/></object></objectgroup></map>`,
		files["parts/ground.tsx"], "")
	f.Add(`{"tilewidth":8,"tileheight":8,"infinite":true,"tilesets":[{"firstgid":1,"source":"parts/ground.tsx"}],
		"properties":[{"name":"a","type":"list","value":[{"type":"class","value":{"b":[1]}}]}],
		"layers":[{"type":"tilelayer","encoding":"base64","compression":"zstd","chunks":[{"x":-1,"width":1,"height":1,"data":"KLUv/SAEIQAAAQAAAA=="}]}]}`,
		files["parts/ground.tsj"], "")
	f.Fuzz(func(t *testing.T, mapText, tileset, template string) {
		files["map.tmx"], files["parts/ground.tsx"], files["parts/lift.tx"] = mapText, tileset, template
		lv, err := files.load(level.Options{})
		if err != nil {
			if message := err.Error(); message == "" || strings.ContainsAny(message, "\r\n") {
				t.Errorf("the error is not one line: %q", message)
			}
			return
		}
		body := physics.BoxOnFeet(lv.Spawn, 12*physics.Pixel, 22*physics.Pixel)
		if !physics.NewSpace(lv.Terrain, nil, nil).Free(body) {
			t.Errorf("the player starts inside something solid, at %v", lv.Spawn)
		}
		if lv.Art.Decode() != nil {
			return
		}
		x, y := lv.Spawn.X.Float(), lv.Spawn.Y.Float()
		view := level.View{Area: rect(x-32, y-32, x+32, y+32), TimeMs: 150, Parallax: true}
		for _, q := range append(quads(lv, level.Behind, view), quads(lv, level.Front, view)...) {
			if !q.Src.In(q.Image.Pixels.Rect) {
				t.Errorf("a quad takes %v from an image of %v", q.Src, q.Image.Pixels.Rect)
			}
		}
		lv.Art.WalkBare(view.Area, &recorder{})
	})
}
