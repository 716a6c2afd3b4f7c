package replay

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

const (
	nearCount, nearEvery = 64, 4
	farCount, farEvery   = 128, 64
)

// snapshots is a fixed stock of states: close together where the world has lately been, and spread
// over the whole run. Far slot i is for tick i × spread, and the near ones follow those.
type snapshots struct {
	origin world.State
	slots  []world.State
	// ticks are those of the slots, or 0 for an empty one. They lie apart, since every rollback reads them all.
	ticks  [farCount + nearCount]physics.Ticks
	spread physics.Ticks
}

func (s *snapshots) start(w *world.World) {
	s.spread = farEvery
	w.Snapshot(&s.origin)
	s.slots = make([]world.State, len(s.ticks))
	for i := range s.slots {
		w.Snapshot(&s.slots[i]) // gives it its storage now
	}
}

func (s *snapshots) keep(w *world.World) {
	tick := w.Tick()
	if tick%nearEvery == 0 {
		s.fill(farCount+tick/nearEvery%nearCount, w)
	}
	for tick/s.spread >= farCount {
		s.thin()
	}
	if tick%s.spread == 0 {
		s.fill(tick/s.spread, w)
	}
}

func (s *snapshots) fill(slot physics.Ticks, w *world.World) {
	w.Snapshot(&s.slots[slot])
	s.ticks[slot] = w.Tick()
}

// thin keeps every other far snapshot. Slots are swapped, since each owns its storage.
func (s *snapshots) thin() {
	for i := range farCount / 2 {
		s.slots[i], s.slots[2*i], s.ticks[i] = s.slots[2*i], s.slots[i], s.ticks[2*i]
	}
	clear(s.ticks[farCount/2 : farCount])
	s.spread *= 2
}

// dropFrom forgets the states that a tick's input had a part in.
func (s *snapshots) dropFrom(tick physics.Ticks) {
	for i, kept := range &s.ticks {
		if kept >= tick {
			s.ticks[i] = 0
		}
	}
}

// latest gives the last state that is not after a tick.
func (s *snapshots) latest(tick physics.Ticks) *world.State {
	best, bestTick := &s.origin, s.origin.Tick()
	for i, kept := range &s.ticks {
		if bestTick < kept && kept <= tick {
			best, bestTick = &s.slots[i], kept
		}
	}
	return best
}
