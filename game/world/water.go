package world

import "github.com/coyote/coyote/physics"

type water struct {
	*Thing
	trip *trip
}

func init() {
	kinds["water"] = kind{turn: airTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits = Traits{Holds: true, Restores: true, Lasting: true, Flow: physics.Velocity{X: t.Speed("x"), Y: t.Speed("y")}}
		if !l.has.water {
			l.has.water, l.hooks[afterMove] = true, append(l.hooks[afterMove], splashes(claim(&l.counts.timers)))
		}
		return &water{t, l.newTrip(t)}
	}}
}

func (wa *water) meet(w *World) {
	wa.trip.touch(w, w.state.player.Box().Overlaps(wa.trip.at(w, w.space.Tick())))
}

func (wa *water) status(w *World) *Status { return wa.trip.status(w) }

// splashes gives the hook that notices the player going under. Its timer is 1 while they are.
func splashes(wet int) func(*World) {
	return func(w *World) {
		middle, was := w.state.player.Box().Center(), w.state.timers[wet]
		in, box := w.waterAt(middle)
		if w.state.timers[wet] = 0; in == nil {
			return
		}
		if w.state.timers[wet] = 1; was == 0 {
			if middle.Y-box.Top < 16*physics.Pixel {
				middle.Y = box.Top
			}
			w.raise("splash", in.Thing, middle)
		}
	}
}

// waterAt gives the water that holds a point, and its box. Of several, it is the one that reaches highest.
func (w *World) waterAt(at physics.Point) (found *water, highest physics.Box) {
	spot := physics.Box{Left: at.X - 1, Top: at.Y, Right: at.X + 1, Bottom: at.Y + 1}
	for _, i := range w.thingsNear(spot) {
		if i >= w.firstAfter[airTurn] {
			break
		}
		if wa, ok := w.behaviours[i].(*water); ok && w.areas[i].Overlaps(spot) {
			if box := wa.trip.at(w, w.space.Tick()); box.Overlaps(spot) && (found == nil || box.Top < highest.Top) {
				found, highest = wa, box
			}
		}
	}
	return found, highest
}

func (s *surroundings) Water(at physics.Point) (surfaceY physics.Px, flow physics.Velocity, found bool) {
	w := (*World)(s)
	if !w.has.water || w.state.braced {
		return 0, flow, false
	}
	in, box := w.waterAt(at)
	if in == nil {
		return 0, flow, false
	}
	carry := in.Path.Velocity(in.trip.pathTick(w, w.space.Tick()))
	flow = physics.Velocity{X: in.Traits.Flow.X + carry.X, Y: in.Traits.Flow.Y + carry.Y}
	// Water may be drawn in pieces, one on another. A surface further off than this makes no difference.
	for surfaceY = box.Top; at.Y-surfaceY < 32*physics.Pixel; surfaceY = box.Top {
		if in, box = w.waterAt(physics.Point{X: at.X, Y: surfaceY - 1}); in == nil {
			break
		}
	}
	return surfaceY, flow, true
}
