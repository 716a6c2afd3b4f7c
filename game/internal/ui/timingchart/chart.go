// Package timingchart is the menu rows that show how early or late a player's presses were.
package timingchart

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

func windowsOf(values *settings.Values) (coyote, buffer physics.Ticks) {
	return physics.ToTicks(values.Get(settings.CoyoteMs)), physics.ToTicks(values.Get(settings.JumpBufferMs))
}

// Rows charts a run's presses of jump around the edge and the landing, and sums up its dashes and pogos.
func Rows(tally *telemetry.Tally, values *settings.Values) []menu.Row {
	coyote, buffer := windowsOf(values)
	rows := []menu.Row{pair(-telemetry.Reach,
		func(p plot) { p.paintAround("Leaving an edge", &tally.Edge, coyote, 1) },
		func(p plot) { p.paintAround("Landing", &tally.Landing, buffer, -1) },
		key{"on time", solid(paint.Haze)}, key{"saved", solid(paint.Lime)}, key{"missed", paintMisses},
	)}
	for _, kind := range []telemetry.Kind{telemetry.DashPress, telemetry.PogoPress} {
		if text := summary(kind, tally.Of(kind)); text != "" {
			rows = append(rows, menu.Note(text))
		}
	}
	return rows
}

// paintAround paints both sides of a moment. Its window forgives one: 1 for late, -1 for early.
func (p plot) paintAround(title string, h *telemetry.Histogram, window, side physics.Ticks) {
	p.paintFrame(title, side*window)
	p.Fill(paint.At(p.middle(0), basePx-barsPx, 1, barsPx), paint.Bone)
	p.label(-2*notchTicks, "-200 ms")
	p.label(0, "0")
	p.label(2*notchTicks, "+200 ms")
	tallest := h.Tallest()
	if tallest == 0 {
		p.paintEmpty()
		return
	}
	p.Text("early", 2, basePx-barsPx+1, paint.Bone)
	p.Text("late", p.width()-paint.Width("late")-2, basePx-barsPx+1, paint.Bone)
	for offset := p.first; offset <= telemetry.Reach; offset++ {
		color := paint.Haze
		if offset*side > 0 {
			color = paint.Lime
		}
		p.paintBar(offset, *h.At(offset), tallest, color)
	}
}

// summary is empty if timing decided none of the presses.
func summary(kind telemetry.Kind, tally *telemetry.ReadyTally) string {
	v := tally.Verdicts()
	if v.Total() == v[telemetry.Unrelated] {
		return ""
	}
	text := fmt.Sprintf("%s: %d on time, %d saved, %d too early", kind.Title(), v[telemetry.OnTime], v[telemetry.SavedByBuffer], v[telemetry.TooEarly])
	if lesson := tally.Lesson(kind); lesson != "" {
		text += "; " + lesson
	}
	return text + "."
}

// FitRow charts the presses that the suggestions are made from, against the windows in force.
func FitRow(recent *telemetry.Tally, values *settings.Values) menu.Row {
	coyote, buffer := windowsOf(values)
	fit := recent.Fit()
	return pair(0,
		func(p plot) { p.paintFit("Late, after an edge", &recent.Edge, coyote, 1, fit.Coyote) },
		func(p plot) { p.paintFit("Early, before landing", &recent.Landing, buffer, -1, fit.Buffer) },
		key{"caught now", solid(paint.Lime)}, key{"missed now", paintMisses}, key{"suggestion", paintSuggestion},
	)
}

// paintFit paints one side of a moment, by distance.
func (p plot) paintFit(title string, h *telemetry.Histogram, window, side physics.Ticks, suggestion telemetry.Suggestion) {
	p.paintFrame(title, window)
	for i, text := range [...]string{"0", "100", "200", "300 ms"} {
		p.label(physics.Ticks(i)*notchTicks, text)
	}
	tallest := h.Tallest()
	if tallest == 0 {
		p.paintEmpty()
	}
	for distance := physics.Ticks(1); distance <= telemetry.Reach; distance++ {
		bin := telemetry.Bin{Jumped: h.At(side * distance).Total()}
		if distance > window {
			bin = telemetry.Bin{Missed: bin.Jumped}
		}
		p.paintBar(distance, bin, tallest, paint.Lime)
	}
	if suggestion.Enough() {
		paintSuggestion(p.Brush, paint.At(p.middle(suggestion.Ticks)-3, basePx-barsPx-1, 8, barsPx+1))
	}
}

// paintSuggestion is a pin down the middle of an area.
func paintSuggestion(b paint.Brush, area paint.Rect) {
	x := (area.Left+area.Right)/2 - 1
	b.Fill(paint.Rect{Left: x, Top: area.Top, Right: x + 1, Bottom: area.Bottom}, paint.Gold)
	b.Fill(paint.At(x-2, area.Top, 5, 2), paint.Gold)
}
