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
// over the whole run. A slot whose Tick is 0 is free.
type snapshots struct {
	origin world.State
	near   [nearCount]world.State
	far    [farCount]world.State // far[i] is for tick i × spread
	spread physics.Ticks
}

func (s *snapshots) start(w *world.World) {
	s.spread = farEvery
	w.Snapshot(&s.origin)
	s.each(w.Snapshot) // gives every slot its storage now
}

func (s *snapshots) each(visit func(*world.State)) {
	for _, slots := range [...][]world.State{s.near[:], s.far[:]} {
		for i := range slots {
			visit(&slots[i])
		}
	}
}

func (s *snapshots) keep(w *world.World) {
	tick := w.Tick()
	if tick%nearEvery == 0 {
		w.Snapshot(&s.near[tick/nearEvery%nearCount])
	}
	for tick/s.spread >= farCount {
		s.thin()
	}
	if tick%s.spread == 0 {
		w.Snapshot(&s.far[tick/s.spread])
	}
}

// thin keeps every other far snapshot. Slots are swapped, since each owns its storage.
func (s *snapshots) thin() {
	for i := range farCount / 2 {
		s.far[i], s.far[2*i] = s.far[2*i], s.far[i]
	}
	for i := farCount / 2; i < farCount; i++ {
		s.far[i].Tick = 0
	}
	s.spread *= 2
}

// dropFrom forgets the states that a tick's input had a part in.
func (s *snapshots) dropFrom(tick physics.Ticks) {
	s.each(func(state *world.State) {
		if state.Tick >= tick {
			state.Tick = 0
		}
	})
}

// latest gives the last state that is not after a tick.
func (s *snapshots) latest(tick physics.Ticks) *world.State {
	best := &s.origin
	s.each(func(state *world.State) {
		if best.Tick < state.Tick && state.Tick <= tick {
			best = state
		}
	})
	return best
}
