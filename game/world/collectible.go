package world

import (
	"math/bits"
)

type collectible struct{ *Thing }

func init() {
	kinds["collectible"] = kind{turn: pickupTurn, place: func(l *layout, t *Thing) behaviour {
		l.counts.collectibles++
		return collectible{t}
	}}
}

func (c collectible) meet(w *World) {
	if !w.HasCollected(c.Index) && touches(w.move, c.Box) {
		w.state.collected.add(c.Index)
		w.raise("collect", c.Thing, c.Box.Center())
	}
}

func (c collectible) status(w *World) Status { return c.still(!w.HasCollected(c.Index)) }

// HasCollected reports whether the level's collectible with that index has been taken.
func (w *World) HasCollected(index int) bool { return w.state.collected.has(index) }

// CollectedCount is the number of collectibles taken.
func (w *World) CollectedCount() (count int) {
	for _, word := range w.state.collected {
		count += bits.OnesCount64(word)
	}
	return count
}
