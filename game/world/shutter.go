package world

import "github.com/coyote/coyote/physics"

// shutter is a block that is solid either while it is powered or while it is not: a gate or an echo block.
type shutter struct {
	*Thing
	absence          int
	solidWhenPowered bool
	poweredUntil     func(*State) physics.Ticks
	span             func() physics.Ticks
	appears, goes    string // events
}

func (l *layout) addShutter(s *shutter) *shutter {
	s.absence, l.shutters = l.addBlock(s.Thing), append(l.shutters, s)
	return s
}

var gone = physics.Absence{Until: physics.Never}

// update makes the block as it should be on a tick, unless it would close on a body. It gives the
// next tick on which it may change.
func (s *shutter) update(state *State, tick physics.Ticks, wasSolid bool, body physics.Box) physics.Ticks {
	until := s.poweredUntil(state)
	powered := tick < until
	if !powered {
		until = physics.Never
	}
	switch away := &state.absences[s.absence]; {
	case powered != s.solidWhenPowered:
		*away = gone
	case !wasSolid && s.Box.Overlaps(body):
		*away = gone
		return tick + 1
	default:
		*away = physics.Absence{From: until, Until: physics.Never}
	}
	return until
}

// updateShutters runs before the player moves.
func (w *World) updateShutters() {
	state := &w.state
	next := state.clock + 1
	if len(w.shutters) == 0 || next < state.shuttersDueAt {
		return
	}
	state.shuttersDueAt = physics.Never
	for _, s := range w.shutters {
		wasSolid := s.solid(state, state.clock)
		state.shuttersDueAt = min(state.shuttersDueAt, s.update(state, next, wasSolid, state.player.Box()))
		switch solid := s.solid(state, next); {
		case solid && !wasSolid:
			w.raise(s.appears, s.Thing, s.Box.Center())
		case !solid && wasSolid:
			w.raise(s.goes, s.Thing, s.Box.Center())
		}
	}
}

func (w *World) resetShutters(body physics.Box) {
	w.state.shuttersDueAt = 0
	for _, s := range w.shutters {
		s.update(&w.state, w.state.clock, false, body)
	}
}

func (s *shutter) solid(state *State, tick physics.Ticks) bool {
	return !state.absences[s.absence].Covers(tick)
}

func (s *shutter) status(w *World) *Status {
	clock := w.state.clock
	status := s.still(w, s.solid(&w.state, clock))
	if until := s.poweredUntil(&w.state); clock < until && until != physics.Never {
		status.Left, status.Span = min(until-clock, s.span()), s.span()
	}
	return status
}
