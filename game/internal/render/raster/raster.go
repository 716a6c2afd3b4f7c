// Package raster paints a level's quads into an image, with no display.
package raster

import (
	"fmt"
	"image"
	"math"

	"github.com/coyote/coyote/level"
)

// maxPixels bounds a picture's memory.
const maxPixels = 64_000_000

// tie settles a pixel whose centre lies on a texel's edge the way Tiled does, whatever rounding came before.
const tie = 1e-6

// Canvas is a picture of an area of the world. It is a level.Painter.
type Canvas struct {
	Pixels *image.RGBA
	// TintAsTiled tints translucent pixels as Tiled does, which makes them paler than the game's.
	TintAsTiled bool

	fromWorld level.Affine
}

// New makes a transparent picture of an area, with zoom pixels to one world px.
func New(area level.Rect, zoom float64) (*Canvas, error) {
	width := max(1, math.Floor((area.Right-area.Left)*zoom+tie))
	height := max(1, math.Floor((area.Bottom-area.Top)*zoom+tie))
	if width*height > maxPixels {
		return nil, &TooLargeError{width, height}
	}
	return &Canvas{
		Pixels:    image.NewRGBA(image.Rect(0, 0, int(width), int(height))),
		fromWorld: level.Affine{A: zoom, D: zoom, X: -area.Left * zoom, Y: -area.Top * zoom},
	}, nil
}

// TooLargeError refuses a picture of more than 64 million pixels.
type TooLargeError struct{ width, height float64 }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("a picture of %.0f × %.0f px is over the limit of 64 million px", e.width, e.height)
}

// Shrink is the factor that would bring the picture within the limit.
func (e *TooLargeError) Shrink() float64 { return math.Sqrt(maxPixels / e.width / e.height) }

// Paint draws a quad, giving each pixel the texel under its centre.
func (c *Canvas) Paint(q level.Quad) {
	to := q.To.Then(c.fromWorld)
	from, ok := invert(to)
	if !ok {
		return
	}
	width, height := float64(q.Src.Dx()), float64(q.Src.Dy())
	area := c.covered(to.Bounds(width, height))
	source := q.Image.Pixels
	tint := inBytes(q.Tint)
	coloured := min(tint[0], tint[1], tint[2]) < 255
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.Pixels.Pix[c.Pixels.PixOffset(0, y):]
		rowU, rowV := from.Apply(0.5-tie, float64(y)+0.5-tie)
		for x := area.Min.X; x < area.Max.X; x++ {
			u, v := rowU+from.A*float64(x), rowV+from.C*float64(x)
			if u >= 0 && v >= 0 && u < width && v < height {
				texel := [4]uint8(source.Pix[source.PixOffset(q.Src.Min.X+int(u), q.Src.Min.Y+int(v)):])
				if texel[3] == 0 {
					continue
				}
				if coloured {
					texel = tinted(texel, tint, c.TintAsTiled)
				}
				blend((*[4]uint8)(row[4*x:]), texel, tint[3])
			}
		}
	}
}

// covered is the part of the picture that bounds, in its pixels, touch.
func (c *Canvas) covered(bounds level.Rect) image.Rectangle {
	clamp := func(v float64, limit int) int { return int(max(0, min(v, float64(limit)))) }
	size := c.Pixels.Rect.Size()
	return image.Rect(clamp(bounds.Left, size.X), clamp(bounds.Top, size.Y), clamp(bounds.Right+1, size.X), clamp(bounds.Bottom+1, size.Y))
}

func invert(m level.Affine) (level.Affine, bool) {
	det := m.A*m.D - m.B*m.C
	if math.Abs(det) < 1e-18 {
		return m, false
	}
	inverse := level.Affine{A: m.D / det, B: -m.B / det, C: -m.C / det, D: m.A / det}
	inverse.X, inverse.Y = inverse.Apply(-m.X, -m.Y)
	return inverse, true
}

// tinted multiplies a premultiplied texel's colour. A pale one first takes the colour that it has on white.
// Here and in blend each product is rounded where Tiled rounds it, so that errors do not add up from layer to layer.
func tinted(texel, tint [4]uint8, pale bool) [4]uint8 {
	for i := range 3 {
		if pale {
			texel[i] = times(times(texel[i]+(255-texel[3]), tint[i]), texel[3])
		} else {
			texel[i] = times(texel[i], tint[i])
		}
	}
	return texel
}

// blend lays a premultiplied texel over a premultiplied pixel.
func blend(pixel *[4]uint8, texel [4]uint8, opacity uint8) {
	through := 255 - times(texel[3], opacity)
	if through == 0 {
		*pixel = texel
		return
	}
	for i := range pixel {
		pixel[i] = times(texel[i], opacity) + times(pixel[i], through)
	}
}

func inBytes(t level.Tint) [4]uint8 {
	channel := func(share float32) uint8 { return uint8(min(1, share)*255 + 0.5) }
	return [4]uint8{channel(t.R), channel(t.G), channel(t.B), uint8(int(min(1, t.A)*256) * 255 >> 8)}
}

func times(a, b uint8) uint8 { return uint8((uint(a)*uint(b) + 127) / 255) }
