// Package timingchart is the menu row that charts how early or late the presses of jump were.
package timingchart

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

const histogramBarsPx = 34

// Row charts presses of jump by their distance in frames from an edge, and from a landing.
// The band behind the bars is the window in force.
func Row(tally *telemetry.Tally, values *settings.Values) menu.Row {
	const gap = 14
	coyote, buffer := physics.ToTicks(values.Get(settings.CoyoteMs)), physics.ToTicks(values.Get(settings.JumpBufferMs))
	return &menu.Custom{Height: histogramBarsPx + 3*paint.LineHeight + 10, Bare: true, Paint: func(b paint.Brush, area paint.Rect, _ bool) {
		barPx := math.Floor((area.Right - area.Left - gap) / 2 / float64(len(tally.Edge)))
		width := barPx * float64(len(tally.Edge))
		b = b.Shifted(math.Floor((area.Left+area.Right)/2), area.Top)
		paintHistogram(b.Shifted(-gap/2-width, 0), "Leaving an edge", &tally.Edge, coyote, barPx, true)
		paintHistogram(b.Shifted(gap/2, 0), "Landing", &tally.Landing, -buffer, barPx, false)
		paintLegend(b.Shifted(0, histogramBarsPx+2*paint.LineHeight+6))
	}}
}

// paintHistogram paints one chart. Leniency reaches from its middle to the offset window.
func paintHistogram(b paint.Brush, title string, h *telemetry.Histogram, window physics.Ticks, barPx float64, forgivesLate bool) {
	const base = paint.LineHeight + 2 + histogramBarsPx
	left := func(offset physics.Ticks) float64 { return float64(offset+telemetry.Reach) * barPx }
	width, middle := left(telemetry.Reach+1), left(0)+math.Floor(barPx/2)
	b.Centered(title, middle, 0, paint.Cream)
	b.Fill(paint.At(0, base-histogramBarsPx, width, histogramBarsPx), paint.Ink)
	b.Fill(paint.Rect{Left: left(min(window, 0)), Top: base - histogramBarsPx, Right: left(max(window, 0) + 1), Bottom: base}, paint.Plum)
	b.Fill(paint.At(middle, base-histogramBarsPx, 1, histogramBarsPx+4), paint.Stone)
	if h.Tallest() == 0 {
		const none = "no presses here"
		b.Outlined(none, middle-math.Floor(paint.Width(none)/2), base-(histogramBarsPx+paint.LineHeight)/2, paint.Bone)
	}
	perPress := histogramBarsPx / float64(max(4, h.Tallest()))
	for offset := physics.Ticks(-telemetry.Reach); offset <= telemetry.Reach; offset++ {
		bin, color := h.At(offset), paint.Haze
		if offset != 0 && offset > 0 == forgivesLate {
			color = paint.Lime
		}
		jumped, missed := math.Ceil(float64(bin.Jumped)*perPress), math.Ceil(float64(bin.Missed)*perPress)
		b.Fill(paint.At(left(offset), base-jumped, barPx-1, jumped), color)
		paintMisses(b, paint.At(left(offset), base-jumped-missed, barPx-1, missed))
	}
	b.Fill(paint.At(0, base, width, 1), paint.Bone)
	b.Text("early", 0, base+1, paint.Bone)
	b.Text("late", width-paint.Width("late"), base+1, paint.Bone)
}

// paintMisses is striped, so that a miss differs in more than colour.
func paintMisses(b paint.Brush, bar paint.Rect) {
	for y := bar.Top; y < bar.Bottom; y += 3 {
		b.Fill(paint.Rect{Left: bar.Left, Top: y, Right: bar.Right, Bottom: min(y+2, bar.Bottom)}, paint.Coral)
	}
}

func paintLegend(b paint.Brush) {
	const swatch, step = 8, 24
	x := -math.Floor((paint.Width("on timesavedmissed") + 3*step - swatch) / 2)
	b.Fill(paint.At(x, 2, swatch, swatch), paint.Haze)
	x = b.Text("on time", x+step/2, 0, paint.Bone) + step/2
	b.Fill(paint.At(x, 2, swatch, swatch), paint.Lime)
	x = b.Text("saved", x+step/2, 0, paint.Bone) + step/2
	paintMisses(b, paint.At(x, 2, swatch, swatch))
	b.Text("missed", x+step/2, 0, paint.Bone)
}
