package paint

import (
	"bytes"
	"image"
	"image/draw"
	"testing"

	"github.com/coyote/coyote/assets"
)

func TestAPalettedPictureKeepsItsPixels(t *testing.T) {
	for i, layer := range assets.Backdrop("mesa") {
		source := layer.Image.(*image.Paletted).SubImage(image.Rect(3, 5, 600, 180))
		want := image.NewRGBA(source.Bounds())
		draw.Draw(want, want.Rect, source, want.Rect.Min, draw.Src)
		if !bytes.Equal(Picture(source).Pixels.Pix, want.Pix) {
			t.Errorf("layer %d differs", i)
		}
	}
}
