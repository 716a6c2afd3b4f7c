package world

import "github.com/coyote/coyote/physics"

// refill gives back the moves that the air has used up.
type refill struct {
	*Thing
	backAt int           // the timer that holds the tick of its return
	away   physics.Ticks // 0 is for good
}

func init() {
	kinds["refill"] = kind{turn: pickupTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits.Restores = true
		return &refill{t, claim(&l.counts.timers), t.Ticks("return_ms")}
	}}
}

func (r *refill) meet(w *World) {
	backAt, now := &w.state.timers[r.backAt], w.space.Tick()
	if now < *backAt || !touches(w.move, r.Box) || !w.state.player.Restore() {
		return
	}
	if *backAt = physics.Never; r.away > 0 {
		*backAt = now + r.away
	}
	w.raise("refill", r.Thing, r.Box.Center())
}

func (r *refill) status(w *World) *Status {
	backAt := w.state.timers[r.backAt]
	status := r.still(w, w.state.clock >= backAt)
	if !status.On && r.away > 0 {
		status.Left, status.Span = backAt-w.state.clock, r.away
	}
	return status
}
