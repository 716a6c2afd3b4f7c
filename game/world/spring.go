package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

type spring struct{ *Thing }

func init() {
	kinds["spring"] = kind{turn: springTurn, place: func(l *layout, t *Thing) behaviour {
		l.springs = append(l.springs, t)
		t.Traits = Traits{Restores: true, LaunchPx: physics.ToPx(t.Number("height")), Lasting: true}
		t.Area.Top-- // so that one sunk level with the floor works too
		return spring{t}
	}}
}

func (s spring) meet(w *World) {
	p := &w.state.player
	if touches(w.move, s.Area) && p.Spring(w.move, s.Box, s.Traits.LaunchPx, w.tuning, w.space).Has(player.Sprang) {
		w.events.Set |= player.Sprang
		w.raise("spring", s.Thing, p.Box().Feet())
	}
}

func (s spring) interrupts(_ *World, move physics.Sweep, _ bool) bool { return touches(move, s.Area) }

func (s *surroundings) Spring(move physics.Sweep) (box physics.Box, height physics.Px, found bool) {
	// It is asked of large areas, which would swell the window of things near the player.
	bounds := move.Bounds()
	for _, t := range s.springs {
		if t.Area.Overlaps(bounds) && touches(move, t.Area) {
			return t.Box, t.Traits.LaunchPx, true
		}
	}
	return box, 0, false
}
