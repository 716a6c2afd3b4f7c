package telemetry

import (
	"fmt"

	"github.com/coyote/coyote/physics"
)

// ReadyTally sums up the presses of dash, or of pogo.
type ReadyTally struct {
	OnTime    int `json:"onTime,omitzero"`
	Unrelated int `json:"unrelated,omitzero"`
	// Early holds the rest, which came before the move was ready.
	Early Histogram `json:"early,omitzero"`
}

// Verdicts counts the presses with each.
func (t *ReadyTally) Verdicts() Counts {
	counts := Counts{OnTime: t.OnTime, Unrelated: t.Unrelated}
	for _, bin := range t.Early {
		counts[SavedByBuffer] += bin.Jumped
		counts[TooEarly] += bin.Missed
	}
	return counts
}

func (t *ReadyTally) add(p Press) {
	switch {
	case p.Moment == Ready:
		t.Early.add(p)
	case p.Verdict == OnTime:
		t.OnTime++
	default:
		t.Unrelated++
	}
}

// Of gives the part for DashPress or PogoPress.
func (t *Tally) Of(kind Kind) *ReadyTally {
	if kind == DashPress {
		return &t.Dash
	}
	return &t.Pogo
}

// WouldSave counts the presses that came too early, but within a buffer of that length.
func (t *ReadyTally) WouldSave(buffer physics.Ticks) (presses int) {
	for early := range buffer {
		presses += t.Early.At(-early - 1).Missed
	}
	return presses
}

// bufferToSave is the shortest buffer that would have saved nine in ten of the presses that came too
// early. With none it is 0.
func (t *ReadyTally) bufferToSave() (buffer physics.Ticks) {
	for 10*t.WouldSave(buffer) < 9*t.WouldSave(ReadyReach) {
		buffer++
	}
	return buffer
}

// Lesson says what a longer buffer would have done, as in "67 ms of dash buffer would have saved 3".
// It is empty if no press came too early.
func (t *ReadyTally) Lesson(kind Kind) string {
	buffer := t.bufferToSave()
	if buffer == 0 {
		return ""
	}
	return fmt.Sprintf("%d ms of %s would have saved %d", Milliseconds(buffer), kind.Buffer(), t.WouldSave(buffer))
}

func (t *ReadyTally) merge(other *ReadyTally) {
	t.OnTime += other.OnTime
	t.Unrelated += other.Unrelated
	t.Early.merge(&other.Early)
}
