package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
)

// A hazard that is taller than this is met from the side too, so points along its top alone would not do.
const tallestBedPx = 16

// paintShape paints a collision shape plainly: rock, a plank or spikes.
func paintShape(b paint.Brush, shape physics.Shape) {
	area := paint.RectOf(shape.Box)
	top, bottom := shape.Edges()
	flat := top.AtLeft == top.AtRight && bottom.AtLeft == bottom.AtRight
	switch {
	case shape.Material == physics.Hazard && flat && area.Bottom-area.Top > tallestBedPx:
		look.SpikedBlock(b, area)
	case shape.Material == physics.Hazard && flat:
		paintSpikes(b, area)
	case shape.Material == physics.OneWay && flat:
		look.Plank(b, area)
	case flat:
		paintColumn(b, area, shape.Material)
	default:
		seen := paint.Intersect(area, b.Area())
		for x := area.Left + math.Floor(seen.Left-area.Left); x < seen.Right; x++ {
			along := (x + 0.5 - area.Left) / (area.Right - area.Left)
			paintColumn(b, paint.Rect{Left: x, Top: look.EdgeAt(top, along), Right: min(x+1, area.Right), Bottom: look.EdgeAt(bottom, along)}, shape.Material)
		}
	}
}

func paintColumn(b paint.Brush, area paint.Rect, material physics.Material) {
	band := func(depth float64, color paint.Color) {
		b.Fill(paint.Rect{Left: area.Left, Top: area.Top, Right: area.Right, Bottom: min(area.Top+depth, max(area.Bottom, area.Top+1))}, color)
	}
	switch material {
	case physics.Solid:
		band(math.Inf(1), paint.Shade)
		band(6, paint.Rock)
		band(3, paint.Sand)
		band(1, paint.SandLit)
	case physics.OneWay:
		band(4, paint.Timber)
		band(1, paint.SandLit)
	case physics.Hazard:
		band(math.Inf(1), paint.Harm)
		band(1, paint.Cream)
	}
}

func paintSpikes(b paint.Brush, area paint.Rect) {
	const spike = 8
	b = b.Clipped(area)
	seen := b.Area()
	b.Fill(paint.Rect{Left: area.Left, Top: area.Top + spike, Right: area.Right, Bottom: area.Bottom}, paint.Harm)
	for x := area.Left + math.Floor((seen.Left-area.Left)/spike)*spike; x < seen.Right; x += spike {
		for row := 0.0; row < spike/2; row++ {
			y := area.Top + 2*row
			b.Fill(paint.At(x+3-row, y, 2+2*row, 2), paint.Harm)
			b.Fill(paint.At(x+3-row, y, 1, 2), paint.Cream)
		}
	}
}
