package look

import (
	"math"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// Recent remembers the latest events of things, for the animations that follow one.
type Recent struct {
	events [16]struct {
		thing   *world.Thing
		seconds float64
	}
	next int
}

// Note remembers that a thing has had an event.
func (r *Recent) Note(t *world.Thing, seconds float64) {
	r.events[r.next].thing, r.events[r.next].seconds = t, seconds
	r.next = (r.next + 1) % len(r.events)
}

// sinceEvent counts the ticks since the thing's latest event, and is very large if it has had none.
func (v *View) sinceEvent() int {
	since := math.MaxInt32
	if v.Recent != nil {
		for _, event := range &v.Recent.events {
			if event.thing == v.Thing {
				since = min(since, int(math.Round((v.Seconds-event.seconds)*physics.TicksPerSecond)))
			}
		}
	}
	return since
}
