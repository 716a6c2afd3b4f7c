package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// lever is a switch, which is a word that Go keeps for itself.
type lever struct {
	*Thing
	trip    *trip
	channel *channel
	onUntil int           // a fact
	hold    physics.Ticks // 0 is for good
	toggles bool
	// Timers that hold the tick after the latest contact, so that a long one is one strike.
	touched, swungAt int
}

func init() {
	kinds["switch"] = kind{turn: switchTurn, hooks: hooks{atCheckpoint: storeLevers, atRespawn: steadyLevers}, place: func(l *layout, t *Thing) behaviour {
		t.Traits = Traits{Gives: switchSignal(t), StruckBy: player.Attack | player.Dash, Touched: t.Flag("touch")}
		t.Area = t.Area.Grow(1) // so that one set flush in a floor or a wall works too
		s := &lever{t, l.newTrip(t), l.channel(t), l.claimFact(0), t.Ticks("hold_ms"), t.Flag("toggle"), claim(&l.counts.timers), claim(&l.counts.timers)}
		t.Traits.Lasts, t.Traits.Toggles = s.hold, s.toggles
		s.channel.switches, s.channel.longest = append(s.channel.switches, s.onUntil), max(s.channel.longest, s.hold)
		if !t.Flag("deaf") {
			l.listen(t, s)
		}
		return s
	}}
}

func (s *lever) at(w *World) physics.Box { return s.trip.at(w, w.space.Tick()) }

func (s *lever) meet(w *World) {
	if (s.Traits.Touched || w.state.player.State() == player.Dashing) && meets(w.move, s.trip.at(w, w.space.Tick()-1).Grow(1), s.at(w).Grow(1)) {
		s.contact(w, s.touched)
	}
}

// strike gives no recoil, so that a switch can be hit in passing.
func (s *lever) strike(w *World, arc player.Arc) (physics.Point, bool) {
	if _, hit := arc.Touches(s.at(w)); hit {
		s.contact(w, s.swungAt)
	}
	return physics.Point{}, false
}

func (s *lever) contact(w *World, timer int) {
	now := w.space.Tick()
	if w.state.timers[timer] < now {
		s.hear(w)
	} else if timer == s.touched && s.Traits.Touched && !s.toggles {
		s.turnOn(w) // a plate's time runs from stepping off it
	}
	w.state.timers[timer] = now + 1
}

// hear is any strike.
func (s *lever) hear(w *World) {
	until := &w.state.facts[s.onUntil]
	was := *until
	if s.toggles && was > w.space.Tick() {
		*until, w.state.shuttersDueAt = 0, 0
	} else {
		s.turnOn(w)
		for _, trip := range s.channel.trips {
			trip.setOff(w)
		}
	}
	if *until != was {
		w.state.unstored = w.state.unstored || s.hold == 0
		w.raise("switch", s.Thing, s.at(w).Center())
	}
}

func (s *lever) turnOn(w *World) {
	w.state.facts[s.onUntil], w.state.shuttersDueAt = w.heldUntil(s.hold), 0
}

// heldUntil is the first tick after a hold that begins with the next. A hold of 0 is for good.
func (w *World) heldUntil(hold physics.Ticks) physics.Ticks {
	if hold == 0 {
		return physics.Never
	}
	return w.space.Tick() + 1 + hold
}

func (s *lever) status(w *World) *Status {
	status, until := s.trip.status(w), w.state.facts[s.onUntil]
	if status.On = until > w.state.clock; status.On && s.hold > 0 {
		status.Left, status.Span = min(s.hold, until-w.state.clock), s.hold
	}
	return status
}

// storeLevers leaves the timed switches off.
func storeLevers(w *World, all []behaviour) {
	for _, each := range all {
		if s := each.(*lever); s.hold > 0 {
			w.state.stored[s.onUntil] = 0
		}
	}
}

// steadyLevers keeps a respawn inside a switch from flipping what the checkpoint stored.
func steadyLevers(w *World, all []behaviour) {
	for _, each := range all {
		if s := each.(*lever); s.toggles && w.state.checkpoint >= 0 {
			w.state.timers[s.touched] = 1
		}
	}
}
