package game

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// wipeUpdates is how long the screen takes to be covered, and again to be uncovered.
const wipeUpdates = 8

// wipe is a gust of dark sand that blows across the screen while the scene changes.
type wipe struct {
	left int // updates until it has gone
}

func (w *wipe) start() {
	if !w.closing() {
		w.left = 2 * wipeUpdates
	}
}

func (w *wipe) closing() bool { return w.left > wipeUpdates }

// update reports whether the screen has just been covered.
func (w *wipe) update() bool {
	w.left = max(0, w.left-1)
	return w.left == wipeUpdates
}

func (w *wipe) paint(b paint.Brush, alpha float64) {
	if w.left == 0 {
		return
	}
	const bandPx, raggedPx = 6, 150
	screen := b.Area()
	span := screen.Right + raggedPx
	front := (2 - (float64(w.left)+1-alpha)/wipeUpdates) * span
	for band := 0.0; band*bandPx < screen.Bottom; band++ {
		lag := math.Round(raggedPx * (0.55*band*bandPx/screen.Bottom + 0.45*math.Abs(math.Sin(band*2.4))))
		b.Fill(paint.Rect{Left: front - lag - span - 14, Top: band * bandPx, Right: front - lag + 14, Bottom: (band + 1) * bandPx}, paint.Plum)
		b.Fill(paint.Rect{Left: front - lag - span, Top: band * bandPx, Right: front - lag, Bottom: (band + 1) * bandPx}, paint.Ink)
	}
}
