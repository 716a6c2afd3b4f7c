package game

import "time"

// blend works out how far a frame is between two updates. The engine does not say, and runs updates
// only when a frame is due, so their own times are too coarse to go by.
type blend struct {
	progress float64 // in updates
	last     time.Duration
}

// haste runs the estimate a little fast, so that it settles as late as the display allows. At 60
// frames a second that is on the newest update, with no lag at all.
const haste = 1.01

func (b *blend) updated() { b.progress-- }

func (b *blend) at(now time.Duration) float64 {
	b.progress = max(0, min(1, b.progress+(now-b.last).Seconds()*60*haste))
	b.last = now
	return b.progress
}
