package stage

import (
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
)

// frontPainter paints the front layers, faded inside the secrets that are open.
type frontPainter struct {
	paint.Brush
	openings []look.Opening
}

// Paint paints a quad of a front layer.
func (v *frontPainter) Paint(quad level.Quad) {
	if len(v.openings) == 0 {
		v.Place(&quad)
	} else {
		paintThrough(v.Brush, quad, v.openings)
	}
}

// paintThrough cuts a quad at the sides of each opening, so that a large picture fades only there.
func paintThrough(b paint.Brush, quad level.Quad, openings []look.Opening) {
	if len(openings) == 0 {
		b.Paint(quad)
		return
	}
	whole := paint.Intersect(b.Area(), quad.To.Bounds(float64(quad.Src.Dx()), float64(quad.Src.Dy())))
	hole, rest := paint.Intersect(whole, openings[0].Area), openings[1:]
	if paint.Empty(hole) {
		paintThrough(b, quad, rest)
		return
	}
	faded := b.Tinted(paint.White.Faded(openings[0].Opacity))
	if quad.To.B != 0 || quad.To.C != 0 {
		faded.Paint(quad) // a turned picture cannot be cut
		return
	}
	faded.Clipped(hole).Paint(quad)
	for _, side := range [...]paint.Rect{
		{Left: whole.Left, Top: whole.Top, Right: whole.Right, Bottom: hole.Top},
		{Left: whole.Left, Top: hole.Bottom, Right: whole.Right, Bottom: whole.Bottom},
		{Left: whole.Left, Top: hole.Top, Right: hole.Left, Bottom: hole.Bottom},
		{Left: hole.Right, Top: hole.Top, Right: whole.Right, Bottom: hole.Bottom},
	} {
		if !paint.Empty(side) {
			paintThrough(b.Clipped(side), quad, rest)
		}
	}
}
