package world

import "github.com/coyote/coyote/physics"

type key struct {
	*Thing
	place int // a fact
}

// Where a key is.
const (
	keyLying physics.Ticks = iota
	keyHeld
	keySpent
)

func init() {
	kinds["key"] = kind{turn: pickupTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits = Traits{Gives: keySignal(t), Touched: true}
		k, wire := &key{t, l.claimFact(keyLying)}, l.channel(t)
		wire.keys = append(wire.keys, k.place)
		return k
	}}
}

func (k *key) meet(w *World) {
	if s := &w.state; s.facts[k.place] == keyLying && touches(w.move, k.Box) {
		s.facts[k.place], s.unstored = keyHeld, true
		w.raise("key", k.Thing, k.Box.Center())
	}
}

func (k *key) status(w *World) *Status {
	status := k.still(w, w.state.facts[k.place] == keyLying)
	status.Follows = w.state.facts[k.place] == keyHeld
	return status
}
