package lab

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// measure is a dimension line, which the lab's own maps mark with a section.
type measure struct {
	middle  juice.Vec
	length  float64
	upright bool
}

func measureOf(section *level.Section) measure {
	r := paint.RectOf(section.Box)
	if section.Name == "rise" {
		return measure{juice.Vec{X: r.Right - 5, Y: (r.Top + r.Bottom) / 2}, r.Bottom - r.Top, true}
	}
	return measure{juice.Vec{X: (r.Left + r.Right) / 2, Y: r.Top + 9}, r.Right - r.Left, false}
}

// paintMeasures paints the lines, with a brush in world px.
func (b *tracedRun) paintMeasures(brush paint.Brush) {
	color := paint.Cream.Faded(0.8)
	for i := range b.measures {
		m := measureOf(&b.measures[i])
		at, half := brush.Shifted(m.middle.X, m.middle.Y), m.length/2
		if m.upright {
			at.Fill(paint.At(0, -half, 1, m.length), color)
			at.Fill(paint.At(-2, -half, 5, 1), color)
			at.Fill(paint.At(-2, half-1, 5, 1), color)
			continue
		}
		at.Fill(paint.At(-half, 0, m.length, 1), color)
		for along := -half; along <= half; along += 16 {
			at.Fill(paint.At(min(along, half-1), -2, 1, 2), color)
		}
	}
}

// paintMeasureLabels writes the lengths in the interface's px, which stay legible on an upright phone.
func (l *Lab) paintMeasureLabels(b paint.Brush) {
	measures := l.shown().measures
	for i := range measures {
		var digits [16]byte
		m := measureOf(&measures[i])
		text := string(append(strconv.AppendInt(digits[:0], int64(m.length), 10), " px"...))
		x, y := l.onScreen(m.middle)
		area := paint.At(x-math.Floor(paint.Width(text)/2), y+2, paint.Width(text), paint.LineHeight)
		if m.upright {
			area = paint.At(x-3-paint.Width(text), y-8, paint.Width(text), paint.LineHeight)
		}
		if l.labels.take(area) {
			b.Outlined(text, area.Left, area.Top, paint.Cream)
		}
	}
}
