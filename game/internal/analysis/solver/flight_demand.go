package solver

import (
	"github.com/coyote/coyote/player"
)

// A careful search judges every flight when it ends. One that asks much of a player is deferred, and
// is taken up only after the search has gone for so long without progress: the more
// it asks, the longer. So an easier way past has its chance first. These waits are in ticks simulated.
const (
	flightWait  = 6_000   // for any flight, so that walking comes first
	airMoveWait = 100_000 // for each dash, air jump and pogo
	turnWait    = 12_000  // for each change of mind in the air, after the first
	detourWait  = 400_000 // to land where the search has already been
	hurtWait    = 3_000_000

	// wideEnough is the window, in ticks, beyond which a wider one is no better.
	wideEnough = 27
	// pogoSlack allows for a swing's short reach, which keeps every pogo's window narrow.
	pogoSlack = 6
)

// narrowWait steps up at 200, 100 and 50 ms, the bounds that levels are held to.
func narrowWait(width int) int64 {
	wait := int64(wideEnough-width) * 8_000
	for _, step := range [...]struct {
		below int
		wait  int64
	}{{12, 450_000}, {6, 700_000}, {3, 700_000}} {
		if width < step.below {
			wait += step.wait
		}
	}
	return wait
}

// demand is the wait for the presses of a recording whose flights end on a tick or after it.
func (t *Recording) demand(from int, tuning *player.Tuning) (wait int64) {
	narrowest := wideEnough
	for i := range t.Presses {
		press := &t.Presses[i]
		if press.end.tick < from {
			continue
		}
		if press.Event == player.Pogoed {
			narrowest = min(narrowest, t.width(i, narrowest-pogoSlack, tuning)+pogoSlack)
		} else {
			narrowest = t.width(i, narrowest, tuning)
		}
		if !press.Event.Has(player.Jumped | player.WallJumped) {
			wait += airMoveWait
		}
		if i+1 == len(t.Presses) || t.Presses[i+1].end.tick != press.end.tick {
			wait, narrowest = wait+narrowWait(narrowest), wideEnough
		}
	}
	return wait
}

// judge gives the wait for the flight that ends at a node.
func (k *worker) judge(n *node) int64 {
	from := k.visits[n.parent]
	if n.wounds > from.wounds {
		return hurtWait
	}
	return turnWait*int64(from.turns) + k.waitFor(from, k.tapeBetween(from.tick, *n)) + k.howlWait(n)
}

// waitFor measures the flight that some buttons complete, going on from a visit.
func (k *worker) waitFor(from *visit, buttons tape) int64 {
	const lead = wideEnough + 12 // a pogo's press comes before its bounce
	earlier := from
	for earlier.parent >= 0 && earlier.tick > from.takeoff-lead {
		earlier = k.visits[earlier.parent]
	}
	flight := append(k.tapeBetween(earlier.tick, from.node), buttons...)
	k.recording.spent = 0
	k.world.Restore(&earlier.state)
	k.recording.record(flight, earlier.held(), &k.tuning)
	wait := flightWait + k.recording.demand(len(flight)-1, &k.tuning)
	k.ticks += k.recording.spent
	return wait
}
