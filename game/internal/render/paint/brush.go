// Package paint turns sprites, text and plain shapes into quads. It needs no display: the quads go
// to a level.Painter, which is the graphics card in the game and an image everywhere else.
package paint

import (
	"image"
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Rect is an area, in a brush's own units.
type Rect = level.Rect

// At gives the area of that size whose top left is (x, y).
func At(x, y, width, height float64) Rect {
	return Rect{Left: x, Top: y, Right: x + width, Bottom: y + height}
}

// Inset gives the area with a margin taken off every side.
func Inset(r Rect, margin float64) Rect {
	return Rect{Left: r.Left + margin, Top: r.Top + margin, Right: r.Right - margin, Bottom: r.Bottom - margin}
}

// Contains reports whether a point is in the area.
func Contains(r Rect, x, y float64) bool {
	return r.Left <= x && x < r.Right && r.Top <= y && y < r.Bottom
}

// Intersect gives the area that both cover, which is empty or inverted if they share none.
func Intersect(a, b Rect) Rect {
	return Rect{Left: larger(a.Left, b.Left), Top: larger(a.Top, b.Top), Right: smaller(a.Right, b.Right), Bottom: smaller(a.Bottom, b.Bottom)}
}

// larger and smaller are for the busiest code: max and min of floats are calls in WebAssembly.
func larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

func smaller(a, b float64) float64 { return -larger(-a, -b) }

// Empty reports whether the area covers nothing.
func Empty(r Rect) bool { return r.Right <= r.Left || r.Bottom <= r.Top }

// Atlas holds every sprite and glyph.
type Atlas struct {
	image *level.Image
	white image.Rectangle
}

// NewAtlas decodes the atlas. Make one, and share it.
func NewAtlas() *Atlas {
	return &Atlas{Picture(assets.Atlas()), assets.Sprite("white").Frames[0].Rect.Inset(1)}
}

// Cut gives a frame as an image of its own.
func (a *Atlas) Cut(frame assets.Frame) image.Image { return a.image.Pixels.SubImage(frame.Rect) }

// Brush paints in its own coordinates. It is a small value: Shifted, Zoomed, Clipped and Tinted give
// changed copies.
type Brush struct {
	atlas      *Atlas
	target     level.Painter
	x, y, zoom float64
	clip       Rect // in the target's coordinates
	tint       Color
}

// NewBrush gives a brush whose coordinates are the target's, and that paints inside area.
func NewBrush(atlas *Atlas, target level.Painter, area Rect) Brush {
	return Brush{atlas: atlas, target: target, zoom: 1, clip: area, tint: White}
}

// Shifted gives a brush whose origin is at (x, y) of this one.
func (b Brush) Shifted(x, y float64) Brush {
	b.x, b.y = b.x+x*b.zoom, b.y+y*b.zoom
	return b
}

// Zoomed gives a brush that paints larger, about its origin.
func (b Brush) Zoomed(factor float64) Brush {
	b.zoom *= factor
	return b
}

// Clipped gives a brush that paints only inside an area. Pictures are cut at whole pixels of their
// own, and one that is turned is not cut.
func (b Brush) Clipped(area Rect) Brush {
	b.clip = Intersect(b.clip, b.toTarget(area))
	return b
}

// Tinted gives a brush that multiplies all it paints by a colour.
func (b Brush) Tinted(color Color) Brush {
	b.tint = b.tint.times(color)
	return b
}

// Area is where the brush paints, in its own coordinates.
func (b Brush) Area() Rect {
	return Rect{
		Left: (b.clip.Left - b.x) / b.zoom, Top: (b.clip.Top - b.y) / b.zoom,
		Right: (b.clip.Right - b.x) / b.zoom, Bottom: (b.clip.Bottom - b.y) / b.zoom,
	}
}

func (b *Brush) toTarget(r Rect) Rect {
	return Rect{Left: b.x + r.Left*b.zoom, Top: b.y + r.Top*b.zoom, Right: b.x + r.Right*b.zoom, Bottom: b.y + r.Bottom*b.zoom}
}

// Paint paints a quad, which makes a brush a level.Painter.
func (b Brush) Paint(quad level.Quad) { b.Place(&quad) }

// Place is Paint for the many quads of a map. It copies neither the brush nor the quad, which it changes.
func (b *Brush) Place(quad *level.Quad) {
	to, src, tint := &quad.To, &quad.Src, &quad.Tint
	to.A, to.B, to.C, to.D = to.A*b.zoom, to.B*b.zoom, to.C*b.zoom, to.D*b.zoom
	to.X, to.Y = b.x+to.X*b.zoom, b.y+to.Y*b.zoom
	width, height := float64(src.Max.X-src.Min.X), float64(src.Max.Y-src.Min.Y)
	if to.B == 0 && to.C == 0 {
		if !within(to.X, to.X+width*to.A, b.clip.Left, b.clip.Right) {
			src.Min.X, src.Max.X, to.X = cut(src.Min.X, src.Max.X, to.X, to.A, b.clip.Left, b.clip.Right)
		}
		if !within(to.Y, to.Y+height*to.D, b.clip.Top, b.clip.Bottom) {
			src.Min.Y, src.Max.Y, to.Y = cut(src.Min.Y, src.Max.Y, to.Y, to.D, b.clip.Top, b.clip.Bottom)
		}
	} else if Empty(Intersect(b.clip, to.Bounds(width, height))) {
		return
	}
	tint.R, tint.G, tint.B, tint.A = b.tint.R*tint.R, b.tint.G*tint.G, b.tint.B*tint.B, b.tint.A*tint.A
	if src.Min.X < src.Max.X && src.Min.Y < src.Max.Y && tint.A > 0 {
		b.target.Paint(*quad)
	}
}

func within(a, b, low, high float64) bool { return low <= a && a <= high && low <= b && b <= high }

// cut drops, along one axis, the source pixels that fall wholly outside low..high.
func cut(from, until int, origin, step, low, high float64) (int, int, float64) {
	size := float64(until - from)
	if step == 0 || high <= low {
		return from, from, origin
	}
	a, b := (low-origin)/step, (high-origin)/step
	first, last := larger(0, smaller(size, math.Floor(smaller(a, b)))), larger(0, smaller(size, math.Ceil(larger(a, b))))
	return from + int(first), from + int(last), origin + first*step
}

// Fill paints a rectangle.
func (b Brush) Fill(area Rect, color Color) {
	r, white := Intersect(b.toTarget(area), b.clip), b.atlas.white
	if color = b.tint.times(color); Empty(r) || color.A <= 0 {
		return
	}
	to := level.Affine{A: (r.Right - r.Left) / float64(white.Dx()), D: (r.Bottom - r.Top) / float64(white.Dy()), X: r.Left, Y: r.Top}
	b.target.Paint(level.Quad{Image: b.atlas.image, Src: white, To: to, Tint: level.Tint(color)})
}

// Outline paints a line one unit thick just inside a rectangle.
func (b Brush) Outline(r Rect, color Color) {
	b.Fill(Rect{Left: r.Left, Top: r.Top, Right: r.Right, Bottom: r.Top + 1}, color)
	b.Fill(Rect{Left: r.Left, Top: r.Bottom - 1, Right: r.Right, Bottom: r.Bottom}, color)
	b.Fill(Rect{Left: r.Left, Top: r.Top + 1, Right: r.Left + 1, Bottom: r.Bottom - 1}, color)
	b.Fill(Rect{Left: r.Right - 1, Top: r.Top + 1, Right: r.Right, Bottom: r.Bottom - 1}, color)
}

// RectOf converts a box of the simulation.
func RectOf(box physics.Box) Rect {
	return Rect{Left: box.Left.Float(), Top: box.Top.Float(), Right: box.Right.Float(), Bottom: box.Bottom.Float()}
}

// Disc fills a circle around the origin.
func (b Brush) Disc(radius float64, color Color) {
	for y := -math.Round(radius); y < math.Round(radius); y++ {
		half := math.Round(math.Sqrt(max(0, radius*radius-(y+0.5)*(y+0.5))))
		b.Fill(At(-half, y, 2*half, 1), color)
	}
}
