package assets

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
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
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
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
	landmarks, _ := filepath.Glob("maps/tilesets/landmark-*.png")
	for _, path := range slices.Concat(backdrops, landmarks) {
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
			} else if pale := pixelsOf(tileset, area, colours["X"], colours["w"]); pale < 20*p.W*p.H {
				t.Errorf("%s: the thorns at %v have %d pale pixels, too few to show without colour", theme, area, pale)
			}
		}
	}
}

func pixelsOf(picture image.Image, area image.Rectangle, colours ...color.NRGBA) (count int) {
	for i := range area.Dx() * area.Dy() {
		if slices.Contains(colours, color.NRGBAModel.Convert(picture.At(area.Min.X+i%area.Dx(), area.Min.Y+i/area.Dx())).(color.NRGBA)) {
			count++
		}
	}
	return count
}

// lawful lists the sprites in play that wear each ramp. Every other one in play is neutral.
var lawful = map[ramp]string{
	harms: `cactus-top cactus-middle cactus-base cactus-small beetle vulture shard saw-small saw saw-large boulder-small boulder
		boulder-large flood-edge flood-body flame flame-within rock spikes-edge spikes-body hazard-tips hazard-warning
		boss-fly boss-warn boss-swoop boss-hurt boss-plume boss-arrow`,
	helps: `goal checkpoint-off checkpoint-on spring spring-fire refill refill-gone glow badge switch switch-toggle switch-pip
		switch-plate pulse gate-housing key door-lock start-arrow breakable echo echo-ghost echo-inverted ladder belt`,
	rewards: `goal collectible bubble star`,
}

// inPlay leaves out the interface, and the coyote, whose teal says what it has left to use.
func inPlay(name string) bool {
	for prefix := range strings.FieldsSeq("coyote- icon- touch- heart- button panel slider- cursor logo title- window- medal") {
		if strings.HasPrefix(name, prefix) {
			return false
		}
	}
	return true
}

func coloursOf(atlas image.Image, name string) map[color.NRGBA]image.Point {
	all := map[color.NRGBA]image.Point{}
	for _, f := range Sprite(name).Frames {
		maps.Copy(all, coloursIn(atlas, f.Rect))
	}
	return all
}

func TestASpriteWearsTheRampOfWhatItDoesAndNoOther(t *testing.T) {
	colours, atlas := loadPalette(t), Atlas()
	for name := range sprites {
		used := coloursOf(atlas, name)
		for r, names := range lawful {
			wears := strings.ContainsFunc(string(r), func(letter rune) bool {
				_, has := used[colours[string(letter)]]
				return has
			})
			if want := slices.Contains(strings.Fields(names), name); inPlay(name) && wears != want {
				t.Errorf("%s wears the ramp %s: %t, want %t", name, r, wears, want)
			}
		}
	}
}

// points counts the tips of a frame's outline: painted pixels with at most two painted neighbours, once the
// line of ink is taken off.
func points(atlas image.Image, f Frame, ink color.NRGBA) (count int) {
	body := func(p image.Point) bool {
		c := color.NRGBAModel.Convert(atlas.At(p.X, p.Y)).(color.NRGBA)
		return p.In(f.Rect) && c.A > 0 && c != ink
	}
	for i := range f.Rect.Dx() * f.Rect.Dy() {
		p, around := f.Rect.Min.Add(image.Pt(i%f.Rect.Dx(), i/f.Rect.Dx())), 0
		for j := range 9 {
			if j != 4 && body(p.Add(image.Pt(j%3-1, j/3-1))) {
				around++
			}
		}
		if body(p) && around <= 2 {
			count++
		}
	}
	return count
}

func TestWhatHarmsIsSpikyAndWhatHelpsIsRound(t *testing.T) {
	ink, atlas := loadPalette(t)["ink"], Atlas()
	for name := range strings.FieldsSeq("cactus-top cactus-small beetle vulture boss-fly boss-warn boss-swoop saw-small saw saw-large boulder-small boulder boulder-large") {
		if got := points(atlas, Sprite(name).Frames[0], ink); got < 4 {
			t.Errorf("%s has %d points, want at least 4", name, got)
		}
	}
	for name := range strings.FieldsSeq("spring checkpoint-on refill switch key pulse badge") {
		if got := points(atlas, Sprite(name).Frames[0], ink); got > 2 {
			t.Errorf("%s has %d points, want at most 2", name, got)
		}
	}
}

// seenAs gives a colour as it looks through a matrix on linear light.
func seenAs(c color.NRGBA, m [3][3]float64) color.NRGBA {
	const gamma = 2.2
	var seen [3]uint8
	for i, row := range m {
		sum := 0.0
		for j, channel := range [...]uint8{c.R, c.G, c.B} {
			sum += row[j] * math.Pow(float64(channel)/255, gamma)
		}
		seen[i] = uint8(255 * math.Pow(max(0, min(1, sum)), 1/gamma))
	}
	return color.NRGBA{seen[0], seen[1], seen[2], 255}
}

func TestTheThreeColoursDifferToEveryEye(t *testing.T) {
	colours, luminance := loadPalette(t), [3]float64{0.2126, 0.7152, 0.0722}
	// Machado, Oliveira and Fernandes (2009), at full severity.
	for eye, m := range map[string][3][3]float64{
		"greyscale":    {luminance, luminance, luminance},
		"protanopia":   {{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}},
		"deuteranopia": {{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}},
		"tritanopia":   {{1.256, -0.077, -0.179}, {-0.078, 0.931, 0.148}, {0.005, 0.691, 0.304}},
	} {
		for _, pair := range [][2]ramp{{harms, helps}, {harms, rewards}, {helps, rewards}} {
			a, b := loud[pair[0]], loud[pair[1]]
			if apart := distance(seenAs(colours[a], m), seenAs(colours[b], m)); apart < 64 {
				t.Errorf("in %s, %s and %s are only %.0f apart", eye, a, b, apart)
			}
		}
	}
}
