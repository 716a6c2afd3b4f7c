package world

// checkpoint stores the world, and a safe place to come back to.
type checkpoint struct {
	*Thing
	taken int // a fact
	again bool
}

func init() {
	kinds["checkpoint"] = kind{turn: checkpointTurn, place: func(l *layout, t *Thing) behaviour {
		if checkpointsAreAsDrawn(l.rules) {
			return drawnCheckpoint{checkpoint{Thing: t}}
		}
		return checkpoint{t, l.claimFact(0), t.Flag("again")}
	}}
}

func (c checkpoint) meet(w *World) {
	s := &w.state
	switch {
	case s.facts[c.taken] != 0 && !c.again || !touches(w.move, c.Box):
	case w.Checkpoint() == c.Index:
		if s.unstored && !w.move.From.Overlaps(c.Box) {
			c.take(w)
		}
	case !w.touchesCheckpoint():
		c.take(w)
	}
}

// touchesCheckpoint keeps two that overlap from being traded back and forth.
func (w *World) touchesCheckpoint() bool {
	return w.state.checkpoint >= 0 && touches(w.move, w.Level.Checkpoints[w.state.checkpoint].Box)
}

func (c checkpoint) take(w *World) {
	s := &w.state
	feet, found := w.safeGround.AtCheckpoint(w.space, c.Box, s.player.Box(), s.player.Facing())
	if !found {
		feet = w.safeNear(s.foothold)
	}
	s.checkpoint, s.respawnAt, s.refuge = int32(c.Index), feet, feet
	s.facts[c.taken], s.unstored = 1, false
	copy(s.stored, s.facts)
	w.run(atCheckpoint)
	for _, trip := range w.trips {
		trip.store(w)
	}
	w.raise("checkpoint", c.Thing, c.Box.Feet())
}

func (c checkpoint) status(w *World) *Status { return c.still(w, w.Checkpoint() == c.Index) }

// Checkpoint is the index of the checkpoint that the player would respawn at, or -1.
func (w *World) Checkpoint() int { return int(w.state.checkpoint) }
