package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

type door struct {
	*obstacle
	channel *channel
}

func init() {
	kinds["door"] = kind{turn: blockTurn, place: func(l *layout, t *Thing) behaviour {
		t.Traits.Needs, t.Traits.Touched, t.Area = keySignal(t), true, t.Area.Grow(2*player.Width)
		return &door{l.newObstacle(t), l.channel(t)}
	}}
}

// meet opens it for a player who would run into it on the next tick, so that it costs no speed.
func (d *door) meet(w *World) {
	p := &w.state.player
	moved := w.move.To.Feet().Minus(w.move.From.Feet()) // a lift's carry is part of it
	own := physics.Point{X: p.Velocity().X.PerTick()}
	touched := p.Box().Grow(1).Overlaps(d.Box) || d.isNext(w, p.Box(), own) || d.isNext(w, p.Box(), moved)
	if !touched || !d.stands(w) {
		return
	}
	for _, place := range d.channel.keys {
		if w.state.facts[place] == keyHeld {
			w.state.facts[place] = keySpent
			d.open(w)
			return
		}
	}
}

// isNext reports whether a stride would take a body into the door, with nothing in between.
func (d *door) isNext(w *World, body physics.Box, stride physics.Point) bool {
	gapX, gapY := max(0, d.Box.Left-body.Right)+min(0, d.Box.Right-body.Left), max(0, d.Box.Top-body.Bottom)+min(0, d.Box.Bottom-body.Top)
	reach := body.Union(body.Shift(stride.X+physics.Sign(stride.X), stride.Y+physics.Sign(stride.Y)))
	return reach.Overlaps(d.Box) && w.space.Free(body.Shift(gapX, gapY))
}

// open also opens the pieces that continue it, or the key would be spent on half a door.
func (d *door) open(w *World) {
	d.remove(w, "door")
	for _, each := range w.behaviours {
		if other, ok := each.(*door); ok && other.channel == d.channel && other.stands(w) && continues(d.Box, other.Box) {
			other.open(w)
		}
	}
}

// continues reports whether two boxes overlap, or meet end to end.
func continues(a, b physics.Box) bool {
	width, height := a.Right-a.Left, a.Bottom-a.Top
	if height >= width {
		a.Top, a.Bottom = a.Top-physics.Pixel, a.Bottom+physics.Pixel
	}
	if width >= height {
		a.Left, a.Right = a.Left-physics.Pixel, a.Right+physics.Pixel
	}
	return a.Overlaps(b)
}
