package paint

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/coyote/coyote/level"
)

// Picture makes an image that quads can be cut from.
func Picture(source image.Image) *level.Image {
	pixels := image.NewRGBA(source.Bounds())
	if indexed, ok := source.(*image.Paletted); ok {
		expand(pixels, indexed)
	} else {
		draw.Draw(pixels, pixels.Rect, source, pixels.Rect.Min, draw.Src)
	}
	return &level.Image{Pixels: pixels}
}

// expand converts each colour once. draw.Draw converts every pixel, which for a backdrop delays the first frame.
func expand(to *image.RGBA, from *image.Paletted) {
	var colors [256][4]uint8
	for i, entry := range from.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		colors[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for y := range from.Rect.Dy() {
		row := to.Pix[y*to.Stride:]
		for x, index := range from.Pix[y*from.Stride:][:from.Rect.Dx()] {
			*(*[4]uint8)(row[4*x:]) = colors[index]
		}
	}
}
