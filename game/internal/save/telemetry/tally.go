package telemetry

import "github.com/coyote/coyote/physics"

// Tally sums up presses. Verdicts, Edge and Landing are of jump alone, and the last two leave walls out.
type Tally struct {
	Verdicts Counts     `json:"verdicts,omitzero"`
	Edge     Histogram  `json:"edge,omitzero"`
	Landing  Histogram  `json:"landing,omitzero"`
	Dash     ReadyTally `json:"dash,omitzero"`
	Pogo     ReadyTally `json:"pogo,omitzero"`
}

// Counts is the number of presses with each Verdict.
type Counts [verdictCount]int

// Histogram counts presses by their offset, from -Reach to Reach.
type Histogram [2*Reach + 1]Bin

// Bin counts the presses at one offset. Those that made their move were saved if the offset is after
// an edge, or before a landing or readiness, and on time otherwise.
type Bin struct{ Jumped, Missed int }

// Total counts both kinds.
func (b Bin) Total() int { return b.Jumped + b.Missed }

// At gives the bin of an offset within Reach.
func (h *Histogram) At(offset physics.Ticks) *Bin { return &h[offset+Reach] }

// Tallest is the greatest total of a bin.
func (h *Histogram) Tallest() (most int) {
	for _, bin := range h {
		most = max(most, bin.Total())
	}
	return most
}

// Total counts the presses.
func (c Counts) Total() (total int) {
	for _, count := range c {
		total += count
	}
	return total
}

// add counts a press.
func (t *Tally) add(p Press) {
	if p.Kind != JumpPress {
		t.Of(p.Kind).add(p)
		return
	}
	if t.Verdicts[p.Verdict]++; p.Moment == Edge {
		t.Edge.add(p)
	} else if p.Moment == Landing {
		t.Landing.add(p)
	}
}

func (h *Histogram) add(p Press) {
	if p.Verdict.Missed() {
		h.At(p.Offset).Missed++
	} else {
		h.At(p.Offset).Jumped++
	}
}

// Merge adds another tally.
func (t *Tally) Merge(other *Tally) {
	for verdict, count := range other.Verdicts {
		t.Verdicts[verdict] += count
	}
	t.Edge.merge(&other.Edge)
	t.Landing.merge(&other.Landing)
	t.Dash.merge(&other.Dash)
	t.Pogo.merge(&other.Pogo)
}

func (h *Histogram) merge(other *Histogram) {
	for i, bin := range other {
		h[i].Jumped += bin.Jumped
		h[i].Missed += bin.Missed
	}
}
