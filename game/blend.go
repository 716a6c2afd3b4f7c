package game

import (
	"math"
	"time"
)

// blend works out how far a frame is between two updates. The engine does not say, and runs updates
// only when a frame is due, so their own times are too coarse to go by.
type blend struct {
	progress float64 // in updates
	clock    frameClock
}

// haste runs the estimate a little fast where frames and updates keep step, so that it settles as late as
// the display allows. At 60 frames a second that is on the newest update, with no lag at all.
const haste = 1.01

func (b *blend) updated() { b.progress-- }

func (b *blend) at(now time.Duration) float64 {
	passed := b.clock.advance(now.Seconds()) * 60
	if inStep(b.clock.frameSeconds * 60) {
		passed *= haste
	}
	b.progress = max(0, min(1, b.progress+passed))
	return b.progress
}

// inStep reports whether a frame is a whole number of updates, or an update a whole number of frames.
func inStep(updatesPerFrame float64) bool {
	ratio := max(updatesPerFrame, 1/updatesPerFrame)
	return math.Abs(ratio/math.Round(ratio)-1) < 0.04
}

// frameClock gives the display's steady beat, from readings that come late by a varying amount or are rounded.
type frameClock struct {
	shown, read  float64 // in seconds
	frameSeconds float64 // on average
}

// advance gives the seconds from the frame before to one that began at about now.
func (c *frameClock) advance(now float64) float64 {
	const averagedFrames, catchUpFrames, noiseSeconds = 16, 16, 0.003
	// One long frame must not count for much.
	c.frameSeconds += (max(0, min(now-c.read, 2*c.frameSeconds+noiseSeconds)) - c.frameSeconds) / averagedFrames
	passed := now - c.shown
	if off := passed - c.frameSeconds; math.Abs(off) < noiseSeconds { // or else a frame was dropped, or they keep no beat
		passed = c.frameSeconds + off/catchUpFrames
	}
	c.shown, c.read = c.shown+passed, now
	return passed
}
