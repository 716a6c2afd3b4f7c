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
		t.Traits.Needs, t.Traits.Touched, t.Area = keySignal(t), true, t.Area.Grow(player.Width)
		return &door{l.newObstacle(t), l.channel(t)}
	}}
}

// meet opens it for a player who would run into it on the next tick, so that it costs no speed.
func (d *door) meet(w *World) {
	p := &w.state.player
	stride := max(-player.Width, min(player.Width, p.Velocity().X.PerTick()))
	ahead, around := p.Box().Shift(stride, 0), p.Box().Grow(1)
	touched := around.Overlaps(d.Box) || ahead.Overlaps(d.Box) && d.nothingBetween(w, p.Box())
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

func (d *door) nothingBetween(w *World, body physics.Box) bool {
	return w.space.Free(body.Union(body.Shift(max(0, d.Box.Left-body.Right)+min(0, d.Box.Right-body.Left), 0)))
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
