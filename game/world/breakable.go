package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

type breakable struct{ *obstacle }

func init() {
	kinds["breakable"] = kind{turn: blockTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits.StruckBy = player.Attack | player.Dash
		return &breakable{l.newObstacle(t)}
	}}
}

// strike gives no recoil, since nothing is left to push against.
func (b *breakable) strike(w *World, arc player.Arc) (physics.Point, bool) {
	// A swing along the floor spares the floor.
	underfoot := arc.Aim != player.AimDown && b.Box.Top >= w.state.player.Box().Bottom
	if _, hit := arc.Touches(b.Box); hit && !underfoot && b.stands(w) {
		b.remove(w, "break")
	}
	return physics.Point{}, false
}

func (s *surroundings) Smash(area physics.Box) (broke bool) {
	w := (*World)(s)
	for _, i := range w.thingsNear(area) {
		if b, ok := w.behaviours[i].(*breakable); ok && b.stands(w) && b.Box.Overlaps(area) {
			b.remove(w, "break")
			broke = true
		}
	}
	return broke
}
