package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const assetsDir = "../.."

func committed(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(assetsDir, name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func committedPicture(t *testing.T, name string) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(committed(t, name)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func samePixels(made, saved image.Image) bool {
	b := made.Bounds()
	for y := range b.Dy() {
		for x := range b.Dx() {
			if color.RGBAModel.Convert(made.At(b.Min.X+x, b.Min.Y+y)) != color.RGBAModel.Convert(saved.At(x, y)) {
				return false
			}
		}
	}
	return b.Size() == saved.Bounds().Size()
}

func TestCommittedSceneryMatchesItsSources(t *testing.T) {
	out, err := generate(assetsDir)
	if err != nil {
		t.Fatal(err)
	}
	for name, picture := range out.pictures {
		if !samePixels(picture, committedPicture(t, name)) {
			t.Errorf("%s is out of date: run go generate ./assets", name)
		}
	}
	for name, text := range out.texts {
		if !bytes.Equal(text, committed(t, name)) {
			t.Errorf("%s is out of date: run go generate ./assets", name)
		}
	}
}

// gapPx is how far a pixel of a rock tile lies inside the tile's collision shape.
func gapPx(p layout.Piece, x, y int) (gap int, isRock bool) {
	switch p.Kind {
	case layout.Slope:
		s := layout.Slopes()[p.Index]
		return y - tilePx + s.LeftPx + (s.RightPx-s.LeftPx)*x/tilePx, true
	case layout.LooseRock, layout.BrushRock, layout.WovenRock, layout.Footing, layout.Fade, layout.Deep, layout.Seam, layout.Strata:
		return min(x, y, tilePx-1-x, tilePx-1-y), true
	}
	return 0, false
}

func TestRockIsDrawnWhereItCollides(t *testing.T) {
	for _, theme := range layout.Themes() {
		sheet := committedPicture(t, "maps/tilesets/"+theme+".png")
		for _, p := range layout.New().Pieces {
			for i := range p.W * p.H * tilePx * tilePx {
				x, y := i%(p.W*tilePx), i/(p.W*tilePx)
				gap, isRock := gapPx(p, x%tilePx, y%tilePx)
				_, _, _, alpha := sheet.At(p.X*tilePx+x, p.Y*tilePx+y).RGBA()
				if isRock && (gap > 1 && alpha == 0 || gap < -1 && alpha != 0) {
					t.Fatalf("%s: pixel %d,%d of %+v is %d px inside its shape, with alpha %d", theme, x, y, p, gap, alpha)
				}
			}
		}
	}
}

func TestDrawingMistakesNameTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"kk\n":             "a.txt:1: start a drawing",
		"= pot\nkk *x\n":   "a.txt:2: *x is not a count",
		"\n= pot\nk?\n":    "a.txt:2: row 1 of pot holds '?'",
		"= pot\nk *17\n":   "a.txt:1: pot is 1x17",
		"= cairn\nkk *2\n": `draws "pot"`,
	} {
		theme := &theme{drawings: map[string]drawing{}}
		err := theme.parseDrawings("a.txt", text)
		if err == nil {
			_, err = theme.drawing("pot", inks{"k": {A: 255}}, tilePx, tilePx)
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: want %q, got %v", text, want, err)
		}
	}
}
