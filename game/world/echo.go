package world

import "github.com/coyote/coyote/physics"

// echo is a block that a howl wakes.
type echo struct {
	*shutter
	wokenUntil int // a timer
	hold       physics.Ticks
}

func init() {
	kinds["echo"] = kind{turn: blockTurn, place: func(l *layout, t *Thing) behaviour {
		e := &echo{wokenUntil: claim(&l.counts.timers), hold: t.Ticks("hold_ms")}
		e.shutter = l.addShutter(&shutter{
			Thing: t, solidWhenPowered: !t.Flag("invert"), appears: "echo_on", goes: "echo_off",
			poweredUntil: func(s *State) physics.Ticks { return s.timers[e.wokenUntil] },
			span:         func() physics.Ticks { return e.hold },
		})
		l.listen(t, e)
		return e
	}}
}

func (e *echo) at(*World) physics.Box { return e.Box }

func (e *echo) hear(w *World) {
	w.state.timers[e.wokenUntil], w.state.shuttersDueAt = w.heldUntil(e.hold), 0
}

// onlyEchoesUnder reports whether all that a standing body has under it is echo blocks.
func (w *World) onlyEchoesUnder(body physics.Box, ground physics.Ground) bool {
	if ground.Lasting || ground.Mover != 0 {
		return false
	}
	sole := physics.Box{Left: body.Left, Top: body.Bottom, Right: body.Right, Bottom: body.Bottom + 1}
	for _, i := range w.thingsNear(sole) {
		t := &w.things[i]
		if _, isEcho := w.behaviours[i].(*echo); !isEcho && t.Traits.Footing && t.Box.Overlaps(sole) && w.Status(t).On {
			return false
		}
	}
	return true
}
