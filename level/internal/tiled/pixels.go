package tiled

import (
	"image"
	"image/color"
	"image/draw"

	"github.com/coyote/coyote/internal/breath"
)

// CopyPixels converts each colour of a palette once. draw.Draw converts every pixel, which delays a level's start.
func CopyPixels(to *image.RGBA, source image.Image) {
	from, indexed := source.(*image.Paletted)
	if !indexed || from.Rect != to.Rect {
		draw.Draw(to, source.Bounds(), source, source.Bounds().Min, draw.Src)
		return
	}
	var colors [256][4]uint8
	for i, entry := range from.Palette {
		c := color.RGBAModel.Convert(entry).(color.RGBA)
		colors[i] = [4]uint8{c.R, c.G, c.B, c.A}
	}
	for y := range from.Rect.Dy() {
		if y%64 == 0 {
			breath.Take()
		}
		indices, row := from.Pix[y*from.Stride:][:from.Rect.Dx()], to.Pix[y*to.Stride:]
		// In WebAssembly a turn of a loop costs more than a pixel.
		for ; len(indices) >= 4; indices, row = indices[4:], row[16:] {
			four := (*[16]uint8)(row)
			*(*[4]uint8)(four[0:]), *(*[4]uint8)(four[4:]) = colors[indices[0]], colors[indices[1]]
			*(*[4]uint8)(four[8:]), *(*[4]uint8)(four[12:]) = colors[indices[2]], colors[indices[3]]
		}
		for x, index := range indices {
			*(*[4]uint8)(row[4*x:]) = colors[index]
		}
	}
}
