package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// maxRings is how many howls can be out at once. A refill or an assist allows more than one, and
// a further one replaces the oldest.
const maxRings = 4

// ring is a howl on its way out. The zero ring is none.
type ring struct {
	center physics.Point
	radius physics.Px
	age    physics.Ticks
}

// hearer is a thing that a ring can strike.
type hearer interface {
	at(*World) physics.Box
	hear(*World)
}

type listener struct {
	hearer
	area  physics.Box
	heard int // a timer with a bit for each ring that has struck it
}

func (l *layout) listen(t *Thing, h hearer) {
	t.Traits.StruckBy |= player.Howl
	l.listeners = append(l.listeners, listener{h, t.Area, claim(&l.counts.timers)})
}

// spreadRings runs after the player's move.
func (w *World) spreadRings() {
	rings := &w.state.rings
	fresh := -1
	if w.events.Has(player.Howled) {
		fresh = w.startRing()
	}
	for i := range rings {
		if r := &rings[i]; r.age > 0 || i == fresh {
			speed, reach := w.tuning.Howl()
			r.age++
			r.radius = min(reach, (speed * physics.Speed(r.age)).PerTick())
			w.strikeWithin(r, 1<<i)
			if r.radius == reach {
				*r = ring{}
			}
		}
	}
}

func (w *World) startRing() (slot int) {
	s := &w.state
	for i, r := range s.rings {
		if s.rings[slot].age != 0 && (r.age == 0 || r.age > s.rings[slot].age) {
			slot = i
		}
	}
	s.rings[slot] = ring{center: s.player.Box().Center()}
	for _, l := range w.listeners {
		s.timers[l.heard] &^= 1 << slot
	}
	return slot
}

func (w *World) strikeWithin(r *ring, bit physics.Ticks) {
	bounds := physics.Box{Left: r.center.X, Top: r.center.Y, Right: r.center.X, Bottom: r.center.Y}.Grow(r.radius + 1)
	for i := range w.listeners {
		l := &w.listeners[i]
		if !l.area.Overlaps(bounds) || w.state.timers[l.heard]&bit != 0 {
			continue
		}
		box := l.at(w)
		dx, dy := max(0, box.Left-r.center.X, r.center.X-box.Right), max(0, box.Top-r.center.Y, r.center.Y-box.Bottom)
		if max(dx, dy) <= r.radius && dx*dx+dy*dy <= r.radius*r.radius {
			w.state.timers[l.heard] |= bit
			l.hear(w)
		}
	}
}

// EachRing yields the middle and the radius of each howl that is on its way out.
func (w *World) EachRing(yield func(center physics.Point, radius physics.Px) bool) {
	for i := range w.state.rings {
		if r := &w.state.rings[i]; r.age > 0 && !yield(r.center, r.radius) {
			return
		}
	}
}
