package solver

import (
	"slices"

	"github.com/coyote/coyote/player"
)

// The first flight that a search finds across a gap only just makes it. Before settling for one, a
// careful search nudges its buttons this way and that for as long as its windows widen.
const (
	widenEffort   = 60_000 // ticks for one flight, and between two
	worthWidening = 70_000 // the least wait
)

// toWiden gives the deferred flight that is next in line to be taken, once the search has stalled.
func (s *deferred) toWiden(now int64) (node, bool) {
	if now-max(s.widenedAt, s.progressAt) < widenEffort {
		return node{}, false
	}
	s.widenedAt = now + widenEffort/2
	var best *entry
	for i, e := range s.waiting {
		n := &s.nodes[e.item]
		if n.wait >= worthWidening && n.wait < hurtWait && !n.widened && n.answered == 0 && n.distance < s.least && (best == nil || e.before(*best)) {
			best = &s.waiting[i]
		}
	}
	if best == nil {
		return node{}, false
	}
	s.nodes[best.item].widened = true
	return s.nodes[best.item], true
}

// runUpTo gives the visit at which the approach to a flight begins.
func (s *search) runUpTo(flight *node) int32 {
	const runUp = 30
	index := flight.parent
	takeoff := s.visits[index].takeoff
	for at := s.visits[index]; at.parent >= 0 && at.wait == 0 && at.tick > takeoff-runUp; at = s.visits[index] {
		index = at.parent
	}
	return index
}

// widen defers an easier flight from the job's visit that gets as far, if it finds one.
func (k *worker) widen(flight *node) {
	const slack = 4 * straightCost
	best := k.tapeBetween(k.visit.tick, *flight)
	least := k.waitFor(k.visit, best) + int64(best.clutter(k.prices))
	var found bool
	for improved := true; improved && k.ticks < widenEffort; {
		improved = false
		for i, nudges := 0, best.nudges(); i < len(nudges) && k.ticks < widenEffort; i++ {
			end, ok := k.fly(nudges[i])
			if !ok || end.distance > flight.distance+slack {
				continue
			}
			flown := nudges[i][:end.ticks]
			if wait := k.waitFor(k.visit, flown) + int64(flown.clutter(k.prices)); wait < least {
				best, least, nudges, improved, found = flown, wait, flown.nudges(), true, true
			}
		}
	}
	if found {
		end, _ := k.fly(best)
		end.wait = int32(k.waitFor(k.visit, best) + k.howlWait(&end))
		k.toDefer = &end
	}
}

// fly plays a tape from the job's visit to the end of its first flight.
func (k *worker) fly(buttons tape) (node, bool) {
	k.world.Restore(&k.visit.state)
	n, before := k.child(move{tape: &buttons}), k.visit.held()
	n.cost += int32(buttons.clutter(k.prices) - len(buttons))
	for _, held := range buttons[:min(len(buttons), longestWait)] {
		events := k.step(before, held)
		if events.Has(fatal | player.Hurt) {
			break
		}
		if k.advance(&n, events); n.due {
			p := k.world.Player()
			status := p.Status(&k.tuning)
			n.last = true
			n = k.describe(n, p, &status, unmarked).node
			return n, k.hasArrived() || !k.world.Finished()
		}
		before = held
	}
	return n, false
}

// nudges gives tapes that differ from this one at a single change of buttons. Each runs on a
// little, for a flight that now lasts longer.
func (t tape) nudges() (nudged []tape) {
	const overrun = 30
	t = slices.Concat(t, slices.Repeat(t[len(t)-1:], overrun))
	for tick := 1; tick < len(t)-overrun; tick++ {
		for _, buttons := range [...]player.Buttons{sideways, ^sideways} {
			if t[tick]&buttons == t[tick-1]&buttons {
				continue
			}
			for _, by := range [...]int{t.endOfRun(tick, buttons) - tick, 6, 2} {
				nudged = append(nudged,
					t.with(tick, min(len(t), tick+by), buttons, t[tick-1]), t.with(max(0, tick-by), tick, buttons, t[tick]))
			}
		}
		if t[tick] != t[tick-1] {
			const by = 4
			nudged = append(nudged,
				slices.Concat(t[:tick], slices.Repeat(t[tick-1:tick], by), t[tick:]), slices.Concat(t[:max(0, tick-by)], t[tick:]))
		}
	}
	return nudged
}
