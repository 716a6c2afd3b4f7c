package assets

import (
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets/internal/palette"
	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// A ramp is the palette letters that one meaning has to itself, from dark to light.
type ramp string

const (
	harms   ramp = "xhHX"
	helps   ramp = "ctTC"
	rewards ramp = "uUy"
)

// loud is the colour by which each ramp is known from afar.
var loud = map[ramp]string{harms: "H", helps: "T", rewards: "y"}

func loadPalette(t *testing.T) palette.Palette {
	t.Helper()
	colours, err := palette.Load("source/palette.txt")
	if err != nil {
		t.Fatal(err)
	}
	return colours
}

func distance(a, b color.NRGBA) float64 {
	return math.Hypot(math.Hypot(float64(a.R)-float64(b.R), float64(a.G)-float64(b.G)), float64(a.B)-float64(b.B))
}

// coloursIn gives one place of each colour that is at least half opaque.
func coloursIn(picture image.Image, area image.Rectangle) map[color.NRGBA]image.Point {
	found := map[color.NRGBA]image.Point{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA); c.A >= 128 {
				found[c] = image.Pt(x, y)
			}
		}
	}
	return found
}

func readPicture(t *testing.T, path string) image.Image {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// checkNeutral fails on a reserved colour, and on a mixed one that could be taken for a loud one.
func checkNeutral(t *testing.T, colours palette.Palette, name string, picture image.Image, area image.Rectangle) {
	t.Helper()
	const nearest = 36
	for c, at := range coloursIn(picture, area) {
		for r, loudest := range loud {
			for letter := range strings.SplitSeq(string(r), "") {
				if c == colours[letter] || letter == loudest && distance(c, colours[letter]) < nearest {
					t.Errorf("%s: %02x%02x%02x at %v looks like %s, which the colour law reserves", name, c.R, c.G, c.B, at, letter)
				}
			}
		}
	}
}

func TestSceneryKeepsClearOfTheReservedColours(t *testing.T) {
	colours := loadPalette(t)
	backdrops, _ := filepath.Glob("backdrops/*.png")
	for _, path := range backdrops {
		picture := readPicture(t, path)
		checkNeutral(t, colours, path, picture, picture.Bounds())
	}
	for _, theme := range layout.Themes() {
		tileset := readPicture(t, "maps/tilesets/"+theme+".png")
		for _, p := range layout.New().Pieces {
			area := image.Rect(p.X*layout.TilePx, p.Y*layout.TilePx, (p.X+p.W)*layout.TilePx, (p.Y+p.H)*layout.TilePx)
			if p.Kind != layout.Hazard {
				checkNeutral(t, colours, theme+" tileset", tileset, area)
			} else if _, has := coloursIn(tileset, area)[colours[loud[harms]]]; !has {
				t.Errorf("%s: the thorns at %v lack the colour of harm", theme, area)
			}
		}
	}
}
