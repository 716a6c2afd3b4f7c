package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// enemy hurts to touch. Like a platform's, its place is a function of the clock.
type enemy struct {
	*Thing
	bit  int             // in the state's defeated
	head physics.Ticks   // how far along its path it starts
	ride physics.MoverID // the platform that it walks on
}

func init() {
	kinds["cactus"] = kind{turn: cactusTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits.Lasting = true
		return newEnemy(l, t)
	}}
	kinds["vulture"] = kind{turn: vultureTurn, place: func(l *layout, t *Thing) behaviour { return newEnemy(l, t) }}
}

func newEnemy(l *layout, t *Thing) *enemy {
	t.Traits.Harms, t.Traits.Target = true, true
	return &enemy{Thing: t, bit: claim(&l.counts.enemies)}
}

func (e *enemy) at(w *World, clock physics.Ticks) physics.Box {
	own, carried := e.Path.Offset(clock+e.head), physics.Point{}
	if e.ride != 0 {
		carried = w.moverOffset(e.ride, clock)
	}
	return e.Box.Shift(own.X+carried.X, own.Y+carried.Y)
}

func (e *enemy) meet(w *World) {
	if w.canBeWounded() && e.bites(w, w.move) {
		w.wound(e.Thing, e.at(w, w.space.Tick()))
	}
}

func (w *World) canBeWounded() bool {
	return !w.events.Has(player.Hurt) && w.state.player.Vulnerable(w.tuning)
}

func (w *World) wound(by *Thing, at physics.Box) {
	wound := w.state.player.Wound(at.Center(), w.tuning)
	w.events.Set, w.events.Contact = w.events.Set|wound.Set, wound.Contact
	w.raise("hurt", by, wound.Contact)
}

func (e *enemy) bites(w *World, move physics.Sweep) bool {
	return !w.state.defeated.has(e.bit) && !w.state.braced && meets(hurtboxes(move), e.at(w, w.space.Tick()-1), e.at(w, w.space.Tick()))
}

// meets takes a move relative to a moving box, so that two fast things cannot pass through each other.
func meets(move physics.Sweep, before, now physics.Box) bool {
	move.From = move.From.Shift(now.Left-before.Left, now.Top-before.Top)
	return touches(move, now)
}

func (e *enemy) strike(w *World, arc player.Arc) (contact physics.Point, hit bool) {
	if w.state.defeated.has(e.bit) {
		return contact, false
	}
	if contact, hit = arc.Touches(e.at(w, w.space.Tick())); hit && !e.Traits.Lasting {
		w.state.defeated.add(e.bit)
		w.raise("defeat", e.Thing, contact)
	}
	return contact, hit
}

func (e *enemy) target(w *World, arc player.Arc) bool {
	_, hit := arc.Touches(e.at(w, w.space.Tick()))
	return hit && !w.state.defeated.has(e.bit)
}

func (e *enemy) interrupts(w *World, move physics.Sweep, vulnerable bool) bool {
	return vulnerable && e.bites(w, move)
}

func (e *enemy) status(w *World) *Status {
	clock, status := w.state.clock, e.still(w, !w.state.defeated.has(e.bit))
	status.Box, status.Before = e.at(w, clock), e.at(w, max(0, clock-1))
	if e.Path.Velocity(clock+e.head+1).X <= 0 {
		status.Facing = -1
	}
	return status
}

// HasEnemies reports whether anything in the level can cost a heart.
func (w *World) HasEnemies() bool { return w.counts.enemies > 0 }
