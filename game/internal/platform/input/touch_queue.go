package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// touchQueue turns a browser's touch events into snapshots. The engine's own polling misses a touch
// that comes and goes between two updates, and never hears of one that is cancelled.
type touchQueue struct {
	touches []queuedTouch
	count   ebiten.TouchID
}

type queuedTouch struct {
	id ebiten.TouchID
	// browserID is used again by later touches.
	browserID int
	// told is the place in the latest snapshot, or before the first, where it landed. Both are in CSS px.
	told, at                     Vec
	seen, ended, cancelled, done bool
}

func (q *touchQueue) start(browserID int, at Vec) {
	q.end(browserID, true) // its end may have been lost with the page's focus
	q.count++
	q.touches = append(q.touches, queuedTouch{id: q.count, browserID: browserID, told: at, at: at})
}

func (q *touchQueue) move(browserID int, at Vec) {
	if touch := q.down(browserID); touch != nil {
		touch.at = at
	}
}

func (q *touchQueue) end(browserID int, cancelled bool) {
	if touch := q.down(browserID); touch != nil {
		touch.ended, touch.cancelled = true, cancelled
	}
}

func (q *touchQueue) down(browserID int) *queuedTouch {
	if i := slices.IndexFunc(q.touches, func(t queuedTouch) bool { return t.browserID == browserID && !t.ended }); i >= 0 {
		return &q.touches[i]
	}
	return nil
}

// snapshot tells of each touch where it landed, then where it went, and only then that it has gone.
// So however slow the updates are, a tap is seen, and a swipe is not taken for one.
func (q *touchQueue) snapshot(raw *Raw, devicePxPerCSSPx Vec) {
	const jitterPx = 4
	raw.Touches, raw.TouchesCancelled = raw.Touches[:0], raw.TouchesCancelled[:0]
	for i := range q.touches {
		switch t := &q.touches[i]; {
		case t.cancelled:
			raw.TouchesCancelled = append(raw.TouchesCancelled, t.id)
		case slices.ContainsFunc(q.touches[:i], func(earlier queuedTouch) bool { return earlier.browserID == t.browserID }):
		case t.seen && t.ended && t.at.minus(t.told).length() < jitterPx:
			t.done = true
		default:
			if t.seen {
				t.told = t.at
			}
			t.seen = true
			raw.Touches = append(raw.Touches, RawTouch{t.id, Vec{t.told.X * devicePxPerCSSPx.X, t.told.Y * devicePxPerCSSPx.Y}})
		}
	}
	q.touches = slices.DeleteFunc(q.touches, func(t queuedTouch) bool { return t.cancelled || t.done })
}
