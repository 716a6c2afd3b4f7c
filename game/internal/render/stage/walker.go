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

// PaintBare paints a shape that the map gives no picture.
func (w *walker) PaintBare(shape physics.Shape) { Shape(w.unlit, shape) }

// PaintAs keeps thorns, ledges and lamps in their own colours, and bends plants.
func (w *walker) PaintAs(quad level.Quad, role level.Role) {
	switch {
	case role != level.Plant && role != level.Root:
		w.unlit.Paint(quad)
	case w.life == nil || quad.To.B != 0 || quad.To.D <= 0:
		w.Paint(quad)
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
	for i := range slices {
		from, to, slice := height*i/slices, height*(i+1)/slices, quad
		fromRoot := float64(height - to)
		if hangs {
			fromRoot = float64(from)
		}
		slice.Src.Min.Y, slice.Src.Max.Y = quad.Src.Min.Y+from, quad.Src.Min.Y+to
		slice.To.X += math.Round(lean * min(1.4, fromRoot*quad.To.D/tipPx))
		slice.To.Y += float64(from) * quad.To.D
		w.Paint(slice)
	}
}
