package world

type collectible struct {
	*Thing
	carried int // a timer that is 1 while it follows the player; -1 for one that counts at once
}

func init() {
	kinds["collectible"] = kind{turn: pickupTurn, place: func(l *layout, t *Thing) behaviour {
		l.counts.collectibles++
		c := &collectible{t, -1}
		if t.Flag("carry") {
			c.carried = claim(&l.counts.timers)
			l.hooks[afterHarm] = append(l.hooks[afterHarm], c.deliver)
		}
		return c
	}}
}

func (c *collectible) follows(w *World) bool { return c.carried >= 0 && w.state.timers[c.carried] != 0 }

func (c *collectible) meet(w *World) {
	switch {
	case w.HasCollected(c.Index) || c.follows(w) || !touches(w.move, c.Box):
	case c.carried >= 0:
		w.state.timers[c.carried] = 1
		w.raise("carry", c.Thing, c.Box.Center())
	default:
		w.state.collected.add(c.Index)
		w.raise("collect", c.Thing, c.Box.Center())
	}
}

// deliver counts a carried one at ground that lasts, or at the goal.
func (c *collectible) deliver(w *World) {
	if s := &w.state; c.follows(w) && (s.player.Ground().Lasting || s.finished) {
		s.timers[c.carried] = 0
		s.collected.add(c.Index)
		w.raise("collect", c.Thing, s.player.Box().Center())
	}
}

func (c *collectible) status(w *World) *Status {
	status := c.still(w, !w.HasCollected(c.Index) && !c.follows(w))
	status.Follows = c.follows(w)
	return status
}

// HasCollected reports whether the level's collectible with that index has been taken.
func (w *World) HasCollected(index int) bool { return w.state.collected.has(index) }

// CollectedCount is the number of collectibles taken.
func (w *World) CollectedCount() int { return w.state.collected.count() }
