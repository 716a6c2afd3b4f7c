package telemetry

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// MinPresses is the fewest late, or early, presses that a suggestion is made from.
const MinPresses = 20

// Fit is the windows that would suit a player.
type Fit struct{ Coyote, Buffer Suggestion }

// Suggestion is the smallest window that would have caught nine in ten of the presses that needed one.
type Suggestion struct {
	Presses int           // late or early ones, saved or not
	Ticks   physics.Ticks // 0 unless there are Enough
}

// Enough reports whether there is a suggestion at all.
func (s Suggestion) Enough() bool { return s.Presses >= MinPresses }

// Ms is the window as a setting.
func (s Suggestion) Ms() int { return Milliseconds(s.Ticks) }

// Apply sets each window that has a suggestion.
func (f Fit) Apply(values *settings.Values) {
	if f.Coyote.Enough() {
		values.Set(settings.CoyoteMs, float64(f.Coyote.Ms()))
	}
	if f.Buffer.Enough() {
		values.Set(settings.JumpBufferMs, float64(f.Buffer.Ms()))
	}
}

// Fit suggests windows from the tally's presses.
func (t *Tally) Fit() Fit { return Fit{Coyote: t.Edge.suggest(1), Buffer: t.Landing.suggest(-1)} }

// suggest looks at one side. Saved presses count, or the window could only ever grow.
func (h *Histogram) suggest(side physics.Ticks) (s Suggestion) {
	for distance := range physics.Ticks(Reach) {
		s.Presses += h.At(side * (distance + 1)).Total()
	}
	for caught := 0; s.Enough() && s.Ticks < Reach && 10*caught < 9*s.Presses; {
		s.Ticks++
		caught += h.At(side * s.Ticks).Total()
	}
	return s
}
