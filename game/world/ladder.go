package world

import "github.com/coyote/coyote/physics"

type ladder struct {
	*Thing
	whole physics.Box // with the pieces above and below it
}

func init() {
	kinds["ladder"] = kind{turn: platformTurn, place: func(l *layout, t *Thing) behaviour {
		whole := l.wholeLadder(t)
		l.has.ladders, t.Area = true, t.Area.Grow(physics.Pixel)
		if t.Traits = (Traits{Holds: true, Restores: true, Lasting: true, Footing: whole.Top == t.Box.Top}); t.Traits.Footing {
			l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(t.Box, physics.OneWay)})
		}
		return &ladder{t, whole}
	}}
}

func (l *layout) wholeLadder(t *Thing) physics.Box {
	whole, x := t.Box, t.Box.Center().X
	for grown := true; grown; {
		grown = false
		for i := range l.things {
			piece := l.things[i].Box
			touches := piece.Left < x && x < piece.Right && piece.Top <= whole.Bottom && whole.Top <= piece.Bottom
			if touches && l.things[i].Class == t.Class && (piece.Top < whole.Top || piece.Bottom > whole.Bottom) {
				whole.Top, whole.Bottom, grown = min(whole.Top, piece.Top), max(whole.Bottom, piece.Bottom), true
			}
		}
	}
	return whole
}

// Ladder gives the nearest that the middle of a body is on or just beside, its top included.
func (s *surroundings) Ladder(body physics.Box) (nearest physics.Box, found bool) {
	const margin = 3 * physics.Pixel
	w := (*World)(s)
	if !w.has.ladders {
		return nearest, false
	}
	x := body.Center().X
	grasp := physics.Box{Left: x - margin, Top: body.Top + margin, Right: x + margin, Bottom: body.Bottom + 1}
	for _, i := range w.thingsNear(grasp) {
		la, ok := w.behaviours[i].(*ladder)
		if ok && la.Box.Overlaps(grasp) && (!found || physics.Abs(la.Box.Center().X-x) < physics.Abs(nearest.Center().X-x)) {
			nearest, found = la.whole, true
		}
	}
	return nearest, found
}
