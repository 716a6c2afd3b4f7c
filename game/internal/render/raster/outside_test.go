package raster_test

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/render/raster"
	"github.com/coyote/coyote/level"
)

func TestOtherPeoplesMapsGiveTiledsPictures(t *testing.T) {
	folder := os.Getenv("COYOTE_TILED_MAPS")
	if folder == "" {
		t.Skip("COYOTE_TILED_MAPS does not name the folder of other people's maps")
	}
	pictures := 0
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		if mapName, isPicture := strings.CutSuffix(name, ".expected.png"); isPicture {
			pictures++
			t.Run(mapName, func(t *testing.T) { compare(t, filepath.Join(folder, mapName), filepath.Join(folder, name)) })
		}
		return err
	})
	if err != nil || pictures == 0 {
		t.Fatalf("found %d pictures: %v", pictures, err)
	}
}

// compare holds a map's exported layers to within 2 in 255 of a picture.
func compare(t *testing.T, mapPath, picturePath string) {
	t.Helper()
	lv, err := level.Load(mapPath, level.OpenDisk, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if err := lv.Art.Decode(); err != nil {
		t.Fatal(err)
	}
	canvas, err := raster.New(lv.Art.Canvas, lv.Art.Detail)
	if err != nil {
		t.Fatal(err)
	}
	canvas.TintAsTiled = true
	lv.Art.Walk(level.AsExported, level.View{Area: lv.Art.Canvas}, canvas)
	got, want := canvas.Pixels, readPicture(t, picturePath)
	if got.Rect != want.Rect {
		t.Fatalf("the picture is %v, want %v", got.Rect, want.Rect)
	}
	wrong, first := 0, 0
	for i := len(want.Pix) - 1; i >= 0; i-- {
		if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 2 {
			wrong, first = wrong+1, i/4
		}
	}
	if x, y := first%want.Rect.Dx(), first/want.Rect.Dx(); wrong > 0 {
		t.Errorf("%d channels differ; at %d,%d is %v, want %v", wrong, x, y, got.At(x, y), want.At(x, y))
	}
}

func readPicture(t *testing.T, path string) *image.RGBA {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	pixels := image.NewRGBA(decoded.Bounds())
	draw.Draw(pixels, pixels.Rect, decoded, image.Point{}, draw.Src)
	return pixels
}
