package game

import (
	"math"
	"strconv"
	"time"

	"github.com/coyote/coyote/game/internal/render/paint"
)

const meterFrames = 120

// meter is the frame-time overlay: how long the latest frames lasted, and the game's own share of each.
type meter struct {
	frames  [meterFrames]frameTime
	next    int
	pending time.Duration
	last    time.Duration
}

type frameTime struct{ length, work time.Duration }

func (m *meter) worked(spent time.Duration) { m.pending += spent }

func (m *meter) endFrame(began time.Duration) {
	m.frames[m.next] = frameTime{began - m.last, m.pending}
	m.next, m.pending, m.last = (m.next+1)%meterFrames, 0, began
}

func (m *meter) paint(b paint.Brush) {
	const graphPx, tickMs = 34, 1000.0 / 60 // the graph is one px a millisecond
	ms := func(d time.Duration) float64 { return d.Seconds() * 1000 }
	b = b.Shifted(8, math.Floor(b.Area().Bottom)-graphPx-2*paint.LineHeight-14)
	b.Fill(paint.At(-3, -3, meterFrames+6, graphPx+2*paint.LineHeight+9), paint.Ink.Faded(0.85))
	var worst, total frameTime
	for i := range meterFrames {
		frame, color := m.frames[(m.next+i)%meterFrames], paint.Sky
		worst.length, total.length, total.work = max(worst.length, frame.length), total.length+frame.length, total.work+frame.work
		if ms(frame.length) > 1.5*tickMs {
			color = paint.Coral
		}
		b.Fill(paint.Rect{Left: float64(i), Top: max(0, graphPx-ms(frame.length)), Right: float64(i + 1), Bottom: graphPx}, color)
		b.Fill(paint.Rect{Left: float64(i), Top: max(0, graphPx-ms(frame.work)), Right: float64(i + 1), Bottom: graphPx}, paint.Gold)
	}
	b.Fill(paint.At(0, math.Round(graphPx-tickMs), meterFrames, 1), paint.Cream.Faded(0.6))

	var text [32]byte
	line := append(strconv.AppendFloat(text[:0], meterFrames/max(0.001, total.length.Seconds()), 'f', 0, 64), " fps, worst "...)
	b.Text(string(append(strconv.AppendFloat(line, ms(worst.length), 'f', 0, 64), " ms"...)), 0, graphPx+3, paint.Cream)
	line = strconv.AppendFloat(append(text[:0], "game "...), ms(total.work)/meterFrames, 'f', 2, 64)
	b.Text(string(append(line, " ms a frame"...)), 0, graphPx+3+paint.LineHeight, paint.Gold)
}
