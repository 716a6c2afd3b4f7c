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
	near   [nearCount]slot
	far    [farCount]slot // far[i] is for tick i × spread
	spread physics.Ticks
}

type slot struct {
	world.State
	filled bool
}

func (s *slot) fill(w *world.World) {
	w.Snapshot(&s.State)
	s.filled = true
}

func (s *snapshots) start(w *world.World) {
	s.spread = farEvery
	w.Snapshot(&s.origin)
	s.each(func(free *slot) { w.Snapshot(&free.State) }) // gives every slot its storage now
}

func (s *snapshots) each(visit func(*slot)) {
	for _, slots := range [...][]slot{s.near[:], s.far[:]} {
		for i := range slots {
			visit(&slots[i])
		}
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
	s.each(func(kept *slot) { kept.filled = kept.filled && kept.Tick() < tick })
}

// latest gives the last state that is not after a tick.
func (s *snapshots) latest(tick physics.Ticks) *world.State {
	best := &s.origin
	s.each(func(kept *slot) {
		if kept.filled && best.Tick() < kept.Tick() && kept.Tick() <= tick {
			best = &kept.State
		}
	})
	return best
}
