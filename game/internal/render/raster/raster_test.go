package raster_test

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/level"
)

func TestAQuadIsMirroredTintedAndLaidOverWhatIsThere(t *testing.T) {
	canvas, err := raster.New(level.Rect{Left: 10, Right: 13, Bottom: 1}, 1)
	if err != nil {
		t.Fatal(err)
	}
	source := image.NewRGBA(image.Rect(0, 0, 3, 1))
	source.Set(1, 0, color.RGBA{200, 200, 0, 255})
	source.Set(2, 0, color.RGBA{0, 100, 0, 255})
	draw.Draw(canvas.Pixels, canvas.Pixels.Rect, image.NewUniform(color.RGBA{0, 0, 100, 255}), image.Point{}, draw.Src)
	canvas.Paint(level.Quad{
		Image: &level.Image{Pixels: source}, Src: image.Rect(1, 0, 3, 1),
		To: level.Affine{A: -1, X: 12, D: 1}, Tint: level.Tint{R: 0.5, G: 1, B: 1, A: 0.5},
	})
	want := []uint8{0, 50, 50, 255, 50, 100, 50, 255, 0, 0, 100, 255}
	if !bytes.Equal(canvas.Pixels.Pix, want) {
		t.Errorf("pixels are %v, want %v", canvas.Pixels.Pix, want)
	}
}

func TestAPictureOverTheLimitIsRefused(t *testing.T) {
	_, err := raster.New(level.Rect{Right: 8000, Bottom: 8000}, 2)
	if refusal, ok := errors.AsType[*raster.TooLargeError](err); !ok || refusal.Shrink() != 0.5 {
		t.Errorf("got %v, want a refusal that halves the picture", err)
	}
}

func writeSheet(t *testing.T, path string, width, height int, alpha func(x, y int) uint8) {
	t.Helper()
	sheet := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		x, y := i%width, i/width
		sheet.SetNRGBA(x, y, color.NRGBA{uint8(x * 37), uint8(y * 53), uint8(x * y * 11), alpha(x, y)})
	}
	var file bytes.Buffer
	if err := errors.Join(png.Encode(&file, sheet), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func TestPicturesMatchTmxrasterizer(t *testing.T) {
	if _, err := exec.LookPath("tmxrasterizer"); err != nil {
		t.Skip("Tiled's tmxrasterizer is not installed")
	}
	dir := t.TempDir()
	writeSheet(t, filepath.Join(dir, "opaque.png"), 31, 29, func(int, int) uint8 { return 255 })
	writeSheet(t, filepath.Join(dir, "misty.png"), 31, 29, func(x, y int) uint8 { return uint8(x * y * 7) })
	const (
		grid  = `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="opaque.png"/></tileset>`
		misty = `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="misty.png" trans="250000"/></tileset>`
		tall  = `<tileset firstgid="1" tilewidth="10" tileheight="13" margin="2" spacing="1"><tileoffset x="-3" y="2"/><image source="opaque.png"/></tileset>`
		every = "1,2147483650,1073741827,3221225476, 536870913,2684354562,1610612739,3758096388, 0,1,2,0"
	)
	layer := func(attributes string) string {
		return `<layer width="4" height="3" ` + attributes + `><data encoding="csv">` + every + `</data></layer>`
	}
	// At exactly half a pixel Tiled drops or doubles a row of a flipped tile, which is not worth copying.
	unflipped := func(layer string) string { return strings.Replace(layer, every, "1,2,3,4,5,6,7,8,0,1,2,0", 1) }
	picture := func(attributes, file string) string {
		return `<imagelayer ` + attributes + `><image source="` + file + `"/></imagelayer>`
	}
	chunk := func(x, y, gid int) string {
		return fmt.Sprintf(`<chunk x="%d" y="%d" width="2" height="1">%d,0</chunk>`, x, y, gid)
	}
	for name, c := range map[string]struct{ attributes, body string }{
		"flips of oversized tiles": {"", tall + layer("")},
		"left-up order":            {`renderorder="left-up"`, tall + layer("")},
		"right-up order":           {`renderorder="right-up"`, tall + layer("")},
		"left-down order":          {`renderorder="left-down"`, tall + layer("")},
		"offset of a quarter":      {"", grid + layer(`offsetx="1.25" offsety="-2.25"`)},
		"offset of three quarters": {"", grid + layer(`offsetx="-1.75" offsety="2.75"`)},
		"offset of a half":         {"", grid + unflipped(layer(`offsetx="1.5" offsety="2.5"`))},
		"negative half":            {"", grid + unflipped(layer(`offsetx="-1.5" offsety="-2.5"`))},
		"hidden layers' offsets":   {"", grid + layer("") + layer(`visible="0" offsetx="5"`) + `<objectgroup offsety="-4"/><group offsetx="-9"/>`},
		"opacity in groups":        {"", misty + layer("") + `<group opacity="0.7" offsetx="3">` + layer(`opacity="0.5"`) + layer(`offsety="2"`) + `</group>`},
		"a stack of mists":         {"", misty + layer("") + layer(`offsetx="1"`) + layer(`offsety="1" opacity="0.33"`) + layer(`offsetx="2"`) + layer(`offsetx="3" opacity="0.5"`) + layer(`offsety="3"`)},
		"a key in a collection":    {"", `<tileset firstgid="1"><tile id="0"><image source="opaque.png" trans="250000"/></tile></tileset><layer width="4" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,1,0,0,0</data></layer>`},
		"tints in groups":          {"", grid + `<group tintcolor="#ff8040">` + layer(`tintcolor="#40c0ff"`) + `</group>`},
		"tint on translucent art":  {"", misty + layer(`tintcolor="#40c0ff"`)},
		"alpha tint on the same":   {"", misty + layer(`tintcolor="#80ff80c0"`)},
		"white tint on the same":   {"", misty + layer(`tintcolor="#ffffff"`)},
		"image":                    {"", picture(`offsetx="2.4" offsety="-3.6" opacity="0.6"`, "misty.png")},
		"tinted image":             {"", picture(`tintcolor="#c08040"`, "misty.png")},
		"repeated image":           {"", picture(`offsetx="40.3" offsety="-33.7" repeatx="1" repeaty="1"`, "opaque.png")},
		"repeated at a half":       {"", picture(`offsetx="10.5" offsety="3.5" repeatx="1"`, "opaque.png")},
		"infinite":                 {`infinite="1"`, grid + `<layer><data encoding="csv">` + chunk(-19, -1, 1) + chunk(15, 3, 2) + chunk(60, 60, 0) + `</data></layer>`},
		"infinite and empty":       {`infinite="1"`, picture("", "opaque.png")},
		"animation": {"", `<tileset firstgid="1" tilewidth="8" tileheight="8"><image source="opaque.png"/>
			<tile id="0"><animation><frame tileid="5" duration="50"/><frame tileid="0" duration="50"/></animation></tile></tileset>` + layer("")},
	} {
		t.Run(name, func(t *testing.T) {
			mapPath, picturePath := filepath.Join(dir, name+".tmx"), filepath.Join(dir, name+".png")
			text := `<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8" ` + c.attributes + `>` + c.body + `</map>`
			if err := os.WriteFile(mapPath, []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			t.Setenv("QT_QPA_PLATFORM", "offscreen")
			if output, err := exec.CommandContext(t.Context(), "tmxrasterizer", "--no-smoothing", mapPath, picturePath).CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
			compare(t, mapPath, picturePath)
		})
	}
}
