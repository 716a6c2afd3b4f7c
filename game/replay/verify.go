package replay

import (
	"fmt"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Divergence is the first stretch of ticks in which a simulation left the recording.
type Divergence struct {
	// From follows the last hash that matched, and To is the first tick known to differ.
	From, To physics.Ticks
	// Cause is what Outdated says, and nil if there is no known cause.
	Cause error
}

func (d *Divergence) Error() string {
	stretch := fmt.Sprintf("the run first differs from the recording in ticks %d-%d", d.From, d.To)
	if d.From == d.To {
		stretch = fmt.Sprintf("the run first differs from the recording at tick %d", d.To)
	}
	if d.Cause == nil {
		return stretch
	}
	return fmt.Sprintf("%v, and %s", d.Cause, stretch)
}

func (d *Divergence) Unwrap() error { return d.Cause }

// Verify runs the replay's inputs on a level. Its error is a *Divergence if a hash or the path differs.
func (r *Replay) Verify(lv *level.Level) error {
	w := world.New(lv)
	history := r.Play(w)
	from := physics.Ticks(1)
	for tick := from; tick <= r.Ticks(); tick++ {
		early := w.Finished()
		_, events := history.step()
		hashed := tick%hashEvery == 0 || tick == r.Ticks()
		if early || stepOf(w, events) != r.path[tick] || hashed && w.Hash() != r.hashes[hashCount(tick)-1] {
			return &Divergence{From: from, To: tick, Cause: r.Outdated(lv)}
		}
		if hashed {
			from = tick + 1
		}
	}
	if w.Finished() != r.Finished {
		return &Divergence{From: r.Ticks(), To: r.Ticks(), Cause: r.Outdated(lv)}
	}
	return nil
}
