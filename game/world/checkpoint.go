package world

type checkpoint struct{ *Thing }

func init() {
	kinds["checkpoint"] = kind{turn: checkpointTurn, place: func(_ *layout, t *Thing) behaviour { return checkpoint{t} }}
}

func (c checkpoint) meet(w *World) {
	s := &w.state
	// Standing in two that overlap must not trade them back and forth.
	if touches(w.move, c.Box) && (s.checkpoint < 0 || !touches(w.move, w.Level.Checkpoints[s.checkpoint].Box)) {
		s.checkpoint, s.respawnAt = int32(c.Index), c.Box.Feet()
		w.raise("checkpoint", c.Thing, s.respawnAt)
	}
}

func (c checkpoint) status(w *World) Status { return c.still(w.Checkpoint() == c.Index) }

// Checkpoint is the index of the checkpoint that the player would respawn at, or -1.
func (w *World) Checkpoint() int { return int(w.state.checkpoint) }
