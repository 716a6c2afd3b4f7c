package world

import "github.com/coyote/coyote/physics"

func init() {
	kinds["gate"] = kind{turn: blockTurn, place: func(l *layout, t *Thing) behaviour {
		wire := l.channel(t)
		t.Traits.Needs = switchSignal(t)
		return l.addShutter(&shutter{
			Thing: t, solidWhenPowered: t.Flag("invert"), appears: "gate_close", goes: "gate_open",
			poweredUntil: func(s *State) physics.Ticks { return wire.onUntil(s.facts) },
			span:         func() physics.Ticks { return wire.longest },
		})
	}}
}
