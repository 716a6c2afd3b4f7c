package main

import (
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	maplevel "github.com/coyote/coyote/level"
)

const siding = `name Siding
theme town
abilities none
panel
|............
|.....a......
|.@.......G..
|#####::#####
|############
`

func loadSketch(t *testing.T, sketch string) *maplevel.Level {
	t.Helper()
	made, err := convert("a.txt", sketch)
	if err != nil {
		t.Fatal(err)
	}
	lv, err := maplevel.Load("a.tmx", func(path string) (fs.File, error) {
		if path == "a.tmx" {
			return fstest.MapFS{path: {Data: made}}.Open(path)
		}
		return os.Open(assetsDir + "/maps/" + path)
	}, maplevel.Options{})
	if err != nil || len(lv.Report.Problems) > 0 {
		t.Fatal(err, lv)
	}
	return lv
}

func TestCarsMachinesAndStripsChangeOnlyThePicture(t *testing.T) {
	plain := loadSketch(t, siding+"bare a\n")
	dressed := loadSketch(t, siding+"car coach 0,3 size=12x2\nmachine truck a\nstrip track 0,4 scroll=-400\n")
	if dressed.Hash != plain.Hash || len(dressed.Art.Images) <= len(plain.Art.Images) {
		t.Errorf("hashes %x and %x, with %d and %d images", plain.Hash, dressed.Hash, len(plain.Art.Images), len(dressed.Art.Images))
	}
}

func TestAPicturesBodyTakesTheThingsPlace(t *testing.T) {
	for _, thing := range loadSketch(t, siding+"hazard a path=-3,0 picture=signal\n").Objects {
		if thing.Class == "hazard" {
			if want := (maplevel.Rect{Left: 80, Top: 16, Right: 112, Bottom: 32}); maplevel.RectOf(thing.Box) != want || thing.Look == nil {
				t.Errorf("its box is %v, want %v and a picture", thing.Box, want)
			}
			return
		}
	}
	t.Error("there is no hazard")
}

func TestTrainMistakesNameTheirLine(t *testing.T) {
	for line, want := range map[string]string{
		"car pullman a":              `:10: "pullman" is no car`,
		"machine truck":              ":10: machine needs a place",
		"machine truck a scroll=3":   `:10: machine has no option "scroll"`,
		"strip track a":              ":10: strip needs scroll=",
		"platform a picture=smoke":   ":10: picture=smoke needs",
		"breakable a picture=hammer": ":10: picture=hammer needs",
	} {
		if _, err := convert("a.txt", siding+line); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}
