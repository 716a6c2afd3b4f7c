package assets

import (
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func luma(picture image.Image, x, y int) int {
	return int(color.GrayModel.Convert(picture.At(x, y)).(color.Gray).Y)
}

// rowsThatChange counts the rows in which two columns differ.
func rowsThatChange(picture image.Image, a, b int) int {
	count := 0
	for y := range picture.Bounds().Dy() {
		if picture.At(a, y) != picture.At(b, y) {
			count++
		}
	}
	return count
}

func TestBackdropsCoverTheViewAndTile(t *testing.T) {
	for _, theme := range layout.Themes() {
		layers := Backdrop(theme)
		if len(layers) < 4 {
			t.Fatalf("%s has %d layers", theme, len(layers))
		}
		if sky := layers[0].Image.(*image.Paletted); !sky.Opaque() || sky.Rect != image.Rect(0, 0, 640, 360) {
			t.Errorf("%s: the sky does not fill the view", theme)
		}
		for i, layer := range layers {
			if i > 0 && layer.ParallaxX <= layers[i-1].ParallaxX {
				t.Errorf("%s: layer %d moves no faster than the one behind it", theme, i)
			}
			checkJoins(t, theme, i, layer)
		}
	}
	if Backdrop("moon") != nil {
		t.Error("an unknown theme has a backdrop")
	}
}

func checkJoins(t *testing.T, theme string, index int, layer BackdropLayer) {
	t.Helper()
	size, busiest := layer.Image.Bounds().Size(), 0
	for x := range size.X - 1 {
		busiest = max(busiest, rowsThatChange(layer.Image, x, x+1))
		if index > 0 && layer.Below.A != 0 && color.NRGBAModel.Convert(layer.Image.At(x, size.Y-1)) != layer.Below {
			t.Fatalf("%s: layer %d does not end in the colour below it", theme, index)
		}
	}
	if seam := rowsThatChange(layer.Image, size.X-1, 0); seam >= busiest {
		t.Errorf("%s: layer %d changes more at its join than anywhere else: %d rows", theme, index, seam)
	}
}

// contrast is the step in brightness, two pixels down or across, that one place in twenty exceeds.
func contrast(picture image.Image, area image.Rectangle) int {
	var steps []int
	for y := area.Min.Y; y < area.Max.Y-2; y++ {
		for x := area.Min.X; x < area.Max.X-2; x++ {
			across, down := luma(picture, x, y)-luma(picture, x+2, y), luma(picture, x, y)-luma(picture, x, y+2)
			steps = append(steps, max(across, -across, down, -down))
		}
	}
	slices.Sort(steps)
	return steps[len(steps)*19/20]
}

func TestBackdropsAndWallsAreQuieterThanRock(t *testing.T) {
	firstRow := func(kind layout.Kind, index int) image.Rectangle {
		p, _ := layout.New().Find(kind, index)
		return image.Rect(p.X*layout.TilePx, p.Y*layout.TilePx, (p.X+p.W)*layout.TilePx, (p.Y+1)*layout.TilePx)
	}
	for _, theme := range layout.Themes() {
		file, err := Maps().Open("tilesets/" + theme + ".png")
		if err != nil {
			t.Fatal(err)
		}
		tileset, err := png.Decode(file)
		if err != nil {
			t.Fatal(err)
		}
		view := image.NewRGBA(image.Rect(0, 0, 640, 360))
		for _, layer := range Backdrop(theme) {
			draw.Draw(view, view.Rect, layer.Image, image.Pt(0, -layer.TopPx), draw.Over)
		}
		rock := contrast(tileset, firstRow(layout.WovenRock, layout.Reduce(layout.Surrounded&^layout.N)))
		backdrop, wall := contrast(view, view.Rect), contrast(tileset, firstRow(layout.Wall, layout.Corners))
		if 3*max(backdrop, wall) > rock {
			t.Errorf("%s: contrast is %d in the backdrop and %d in the wall, over a third of the floor's %d", theme, backdrop, wall, rock)
		}
	}
}

func TestEveryMapIsListedInOrder(t *testing.T) {
	levels := Levels()
	var listed []string
	for _, level := range levels {
		listed = append(listed, level.File)
	}
	slices.Sort(listed)
	files, _ := fs.Glob(Maps(), "*.tmx")
	files = slices.DeleteFunc(files, func(file string) bool {
		return file == "title.tmx" || file == "ending.tmx" || strings.HasPrefix(file, "assist") || strings.HasPrefix(file, "lab") ||
			strings.HasPrefix(file, "story-")
	})
	if !slices.Equal(files, listed) {
		t.Errorf("the maps are %v, and the list has %v", files, listed)
	}
	first, last := Level{ID: "canyon-1", File: "canyon-1.tmx", Chapter: 1}, Level{ID: "edge-shaft", File: "edge-shaft.tmx"}
	if levels[0] != first || levels[len(levels)-1] != last {
		t.Errorf("levels: %+v", levels)
	}
}

func TestTiledOpensTheMapsAndTilesets(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil {
		t.Skip("Tiled is not installed")
	}
	dir := t.TempDir()
	files := map[string]string{"maps/canyon-1.tmx": "--export-map", "maps/playground.tmx": "--export-map"}
	for _, theme := range layout.Themes() {
		files["maps/tilesets/"+theme+".tsx"] = "--export-tileset"
	}
	files["maps/tilesets/gorge-landmarks.tsx"] = "--export-tileset"
	for file, flag := range files {
		tiled := exec.Command("tiled", flag, "json", file, filepath.Join(dir, "out.json"))
		tiled.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen", "XDG_CONFIG_HOME="+dir, "XDG_DATA_HOME="+dir)
		if out, err := tiled.CombinedOutput(); err != nil {
			t.Errorf("%s: %v: %s", file, err, out)
		}
	}
}

func TestLandmarksAreQuieterThanRockAndHaveNoOutline(t *testing.T) {
	for _, theme := range layout.Themes() {
		floor, _ := layout.New().Find(layout.WovenRock, layout.Reduce(layout.Surrounded&^layout.N))
		rock := contrast(readPicture(t, "maps/tilesets/"+theme+".png"), image.Rect(0, 0, floor.W*layout.TilePx, layout.TilePx).Add(image.Pt(floor.X, floor.Y).Mul(layout.TilePx)))
		for _, l := range layout.Landmarks(theme) {
			picture := readPicture(t, "maps/tilesets/landmark-"+l.Name+".png")
			var steps []int
			darkest := 255
			for i := range picture.Bounds().Dx() * picture.Bounds().Dy() {
				x, y := i%picture.Bounds().Dx(), i/picture.Bounds().Dx()
				_, _, _, here := picture.At(x, y).RGBA()
				if _, _, _, below := picture.At(x, y+2).RGBA(); here == 0xffff && below == 0xffff {
					step := luma(picture, x, y) - luma(picture, x, y+2)
					steps, darkest = append(steps, max(step, -step)), min(darkest, luma(picture, x, y))
				}
			}
			slices.Sort(steps)
			if own := steps[len(steps)*19/20]; 3*own > 2*rock || darkest < 32 {
				t.Errorf("%s: its contrast is %d against the floor's %d, and its darkest is %d", l.Name, own, rock, darkest)
			}
		}
	}
}
