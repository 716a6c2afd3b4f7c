package world

import (
	"github.com/coyote/coyote/physics"
)

type platform struct{ *Thing }

func init() {
	kinds["platform"] = kind{turn: platformTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits = Traits{Footing: true, Solid: !t.Flag("oneway"), Lasting: true}
		material := physics.OneWay
		if t.Traits.Solid {
			material = physics.Solid
		}
		l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(t.Box, material), Path: t.Path})
		return platform{t}
	}}
}

func (p platform) status(w *World) Status {
	now, before := p.Path.Offset(w.state.clock), p.Path.Offset(w.state.clock-1)
	return Status{Box: p.Box.Shift(now.X, now.Y), Before: p.Box.Shift(before.X, before.Y), Facing: 1, On: true}
}
