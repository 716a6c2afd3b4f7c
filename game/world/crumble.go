package world

import (
	"github.com/coyote/coyote/physics"
)

// crumble is a block that gives way after it is stood on.
type crumble struct {
	*Thing
	absence     int
	delay, away physics.Ticks // an away of 0 is for good
}

func init() {
	kinds["crumble"] = kind{turn: blockTurn, hooks: hooks{beforeMove: keepCrumblesOffPlayer, afterMove: noteCrumbled, atRescue: mendCrumbles}, place: func(l *layout, t *Thing) behaviour {
		return &crumble{t, l.addBlock(t), max(1, t.Ticks("delay_ms")), t.Ticks("return_ms")}
	}}
}

// meet sets off a whole block that the player stands on.
func (c *crumble) meet(w *World) {
	s, now := &w.state, w.space.Tick()
	box := s.player.Box()
	underfoot := box.Bottom == c.Box.Top && box.Shift(0, 1).Overlaps(c.Box)
	if !underfoot || !s.player.Ground().Standing || now < s.absences[c.absence].Until {
		return
	}
	away := physics.Absence{From: now + c.delay, Until: physics.Never}
	if c.away > 0 {
		away.Until = away.From + c.away
	}
	s.absences[c.absence] = away
	s.crumblesBusyUntil = max(s.crumblesBusyUntil, away.From)
	w.raise("crumble", c.Thing, c.Box.Center())
}

// interrupts holds for a block that is due back where the player is: it will wait, so it is nothing to land on.
func (c *crumble) interrupts(w *World, move physics.Sweep, _ bool) bool {
	return w.state.absences[c.absence].Until == w.space.Tick() && c.Box.Overlaps(move.From)
}

func (c *crumble) status(w *World) *Status {
	away, clock := w.state.absences[c.absence], w.state.clock
	status := c.still(w, !away.Covers(clock))
	if clock < away.From {
		status.Left, status.Span = away.From-clock, c.delay
	} else if !status.On && away.Until != physics.Never {
		status.Left, status.Span = away.Until-clock, c.away
	}
	return status
}

func noteCrumbled(w *World, all []behaviour) {
	now := w.space.Tick()
	if now > w.state.crumblesBusyUntil {
		return
	}
	for _, each := range all {
		if c := each.(*crumble); w.state.absences[c.absence].From == now {
			w.raise("crumbled", c.Thing, c.Box.Center())
		}
	}
}

// keepCrumblesOffPlayer holds back a block that is due to return where the player is.
func keepCrumblesOffPlayer(w *World, _ []behaviour) {
	s := &w.state
	box := s.player.Box()
	for _, i := range w.thingsNear(box) {
		if i >= w.firstAfter[blockTurn] {
			break
		}
		if c, ok := w.behaviours[i].(*crumble); ok && s.absences[c.absence].Until == s.clock+1 && c.Box.Overlaps(box) {
			s.absences[c.absence].Until++
		}
	}
}

// mendCrumbles brings back the blocks that fell for good, which may have been the only way on.
func mendCrumbles(w *World, all []behaviour) {
	for _, each := range all {
		if away := &w.state.absences[each.(*crumble).absence]; away.Until == physics.Never {
			away.Until = max(away.From, w.space.Tick()) + 1
		}
	}
}
