package world

import "github.com/coyote/coyote/physics"

type platform struct {
	*Thing
	trip  *trip
	mover physics.MoverID
}

func init() {
	kinds["platform"] = kind{turn: platformTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits = Traits{Footing: true, Solid: !t.Flag("oneway"), Lasting: true}
		material, trip := physics.OneWay, l.newTrip(t)
		if t.Traits.Solid {
			material = physics.Solid
		}
		l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(t.Box, material), Path: t.Path, Start: trip.start + 1})
		return &platform{t, trip, physics.MoverID(len(l.movers))}
	}}
}

func (p *platform) meet(w *World) { p.trip.touch(w, w.state.player.Ground().Mover == p.mover) }

func (p *platform) status(w *World) *Status { return p.trip.status(w) }
