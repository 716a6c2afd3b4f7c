package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/life"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// walker takes the quads and the bare shapes of a level's art, and paints them in its light.
type walker struct {
	paint.Brush
	unlit paint.Brush
	life  *life.Life // may be nil
	rain  float64
}

func (w *walker) begin(b paint.Brush, lv *level.Level, alive *life.Life) {
	*w = walker{lit(b, lv), b, alive, rainIn(lv.Theme, lightIn(lv, b.Area()))}
}

// Paint paints a tile with no role.
func (w *walker) Paint(quad level.Quad) { w.Place(&quad) }

// PaintBare paints a shape that the map gives no picture.
func (w *walker) PaintBare(shape physics.Shape) { paintShape(w.unlit, shape) }

// PaintAs keeps thorns, ledges and lamps in their own colours, and bends plants.
func (w *walker) PaintAs(quad level.Quad, role level.Role) {
	switch {
	case role != level.Plant && role != level.Root:
		w.unlit.Place(&quad)
	case w.life == nil || quad.To.B != 0 || quad.To.D <= 0:
		w.Place(&quad)
	default:
		w.bend(quad, role == level.Root)
	}
}

// bend shifts a plant's rows by whole px, more and more towards its tip.
func (w *walker) bend(quad level.Quad, hangs bool) {
	const breeze, slices, tipPx = 0.3, 8, 10
	height := quad.Src.Dy()
	area := quad.To.Bounds(float64(quad.Src.Dx()), float64(height))
	lean := w.life.Bend((area.Left+area.Right)/2, (area.Top+area.Bottom)/2, max(breeze, w.rain))
	shiftOf := func(slice int) float64 {
		fromRoot := height - height*(slice+1)/slices
		if hangs {
			fromRoot = height * slice / slices
		}
		return math.Round(lean * min(1.4, float64(fromRoot)*quad.To.D/tipPx))
	}
	// Neighbours that shift alike are one quad.
	for first, end, shift := 0, 1, shiftOf(0); first < slices; end++ {
		if next := shiftOf(end); next != shift || end == slices {
			from, to, part := height*first/slices, height*end/slices, quad
			part.Src.Min.Y, part.Src.Max.Y = quad.Src.Min.Y+from, quad.Src.Min.Y+to
			part.To.X += shift
			part.To.Y += float64(from) * quad.To.D
			w.Place(&part)
			first, shift = end, next
		}
	}
}
