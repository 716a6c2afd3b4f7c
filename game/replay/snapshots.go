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
// over the whole run.
type snapshots struct {
	origin world.State
	slots  []slot // near, then far
	near   []slot
	far    []slot // far[i] is for tick i × spread
	spread physics.Ticks
}

type slot struct {
	world.State
	filled bool
	tick   physics.Ticks
}

func (s *slot) fill(w *world.World) {
	w.Snapshot(&s.State)
	s.filled, s.tick = true, w.Tick()
}

func (s *snapshots) start(w *world.World) {
	s.spread = farEvery
	w.Snapshot(&s.origin)
	s.slots = make([]slot, nearCount+farCount)
	s.near, s.far = s.slots[:nearCount], s.slots[nearCount:]
	for i := range s.slots {
		w.Snapshot(&s.slots[i].State) // gives it its storage now
	}
}

func (s *snapshots) keep(w *world.World) {
	tick := w.Tick()
	if tick%nearEvery == 0 {
		s.near[tick/nearEvery%nearCount].fill(w)
	}
	for tick/s.spread >= farCount {
		s.thin()
	}
	if tick%s.spread == 0 {
		s.far[tick/s.spread].fill(w)
	}
}

// thin keeps every other far snapshot. Slots are swapped, since each owns its storage.
func (s *snapshots) thin() {
	for i := range farCount / 2 {
		s.far[i], s.far[2*i] = s.far[2*i], s.far[i]
	}
	for i := farCount / 2; i < farCount; i++ {
		s.far[i].filled = false
	}
	s.spread *= 2
}

// dropFrom forgets the states that a tick's input had a part in.
func (s *snapshots) dropFrom(tick physics.Ticks) {
	for i := range s.slots {
		if kept := &s.slots[i]; kept.tick >= tick {
			kept.filled = false
		}
	}
}

// latest gives the last state that is not after a tick.
func (s *snapshots) latest(tick physics.Ticks) *world.State {
	best, bestTick := &s.origin, s.origin.Tick()
	for i := range s.slots {
		if kept := &s.slots[i]; kept.filled && bestTick < kept.tick && kept.tick <= tick {
			best, bestTick = &kept.State, kept.tick
		}
	}
	return best
}
