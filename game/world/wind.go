package world

import (
	"github.com/coyote/coyote/physics"
)

func init() {
	kinds["wind"] = kind{turn: airTurn, place: func(l *layout, t *Thing) behaviour {
		l.has.wind, t.Traits.Flow = true, physics.Velocity{X: t.Speed("x"), Y: t.Speed("y")}
		return t
	}}
}

// Wind is the velocity of the air that touches a box.
func (w *World) Wind(box physics.Box) (total physics.Velocity) {
	for _, b := range w.gusts {
		total.X = combine(total.X, b.gustOn(w, box))
	}
	if !w.has.wind {
		return total
	}
	for _, i := range w.thingsNear(box) {
		if i >= w.firstAfter[airTurn] {
			break
		}
		if w.areas[i].Overlaps(box) && !w.things[i].Traits.Holds {
			// The strongest each way counts, so that zones which touch or overlap blow as one.
			flow := w.things[i].Traits.Flow
			total = physics.Velocity{X: combine(total.X, flow.X), Y: combine(total.Y, flow.Y)}
		}
	}
	return total
}

func combine(a, b physics.Speed) physics.Speed { return max(a, b, 0) + min(a, b, 0) }
