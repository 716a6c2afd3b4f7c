package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// hazard is one that moves, or comes and goes. One that does neither is terrain.
type hazard struct {
	*Thing
	trip           *trip
	on, off, phase physics.Ticks // off is 0 for one that is always there
}

func init() {
	kinds["hazard"] = kind{turn: hazardTurn, place: func(l *layout, t *Thing) behaviour {
		h := &hazard{Thing: t, on: t.Ticks("on_ms"), phase: t.Ticks("phase_ms")}
		if h.on > 0 {
			h.off = t.Ticks("off_ms")
		}
		t.Traits = Traits{Harms: true, Target: true, Lasting: h.off == 0}
		h.trip = l.newTrip(t)
		return h
	}}
}

// cycle says whether it is there on a tick, and for how many ticks that holds, this one included.
func (h *hazard) cycle(tick physics.Ticks) (there bool, left physics.Ticks) {
	if h.off == 0 {
		return true, 0
	}
	at := (max(0, tick-1) + h.phase) % (h.on + h.off)
	if at < h.on {
		return true, h.on - at
	}
	return false, h.on + h.off - at
}

// hits takes the move relative to the hazard, so that neither can pass through the other.
func (h *hazard) hits(w *World, move physics.Sweep) bool {
	now := w.space.Tick()
	if there, _ := h.cycle(now); !there {
		return false
	}
	move = hurtboxes(move)
	before, at := h.trip.at(w, now-1), h.trip.at(w, now)
	move.From, move.To = move.From.Shift(h.Box.Left-before.Left, h.Box.Top-before.Top), move.To.Shift(h.Box.Left-at.Left, h.Box.Top-at.Top)
	for _, shape := range h.Shapes {
		if move.Hits(shape) {
			return true
		}
	}
	return false
}

func (h *hazard) meet(w *World) {
	h.trip.touch(w, true)
	if w.tuning.Invincible() {
		// Once touched, one that comes back is among the thorns all along its way.
		w.amongThorns = w.amongThorns || w.state.thornTicks > 0 && !h.trip.once || h.hits(w, w.move)
	} else if h.hits(w, w.move) {
		w.events.Set |= w.state.player.Kill().Set
		w.raise("death", h.Thing, w.state.player.Box().Feet())
	}
}

func (h *hazard) strike(w *World, arc player.Arc) (physics.Point, bool) {
	if there, _ := h.cycle(w.space.Tick()); !there || arc.Aim != player.AimDown {
		return physics.Point{}, false
	}
	at := h.trip.at(w, w.space.Tick())
	for _, shape := range h.Shapes {
		if contact, hit := arc.Touches(shape.Shift(at.Left-h.Box.Left, at.Top-h.Box.Top)); hit {
			return contact, true
		}
	}
	return physics.Point{}, false
}

func (h *hazard) target(w *World, arc player.Arc) bool {
	_, hit := h.strike(w, arc)
	return hit
}

func (h *hazard) interrupts(w *World, move physics.Sweep, _ bool) bool {
	return !w.tuning.Invincible() && h.hits(w, move)
}

func (h *hazard) status(w *World) *Status {
	status := h.trip.status(w)
	if status.On, status.Left = h.cycle(w.state.clock); status.Left > 0 {
		if status.Span = h.off; status.On {
			status.Span = h.on
		}
	}
	return status
}
