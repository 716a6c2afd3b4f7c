package world

// obstacle is a block that is there until it is removed, which checkpoints store: a door or a breakable.
type obstacle struct {
	*Thing
	absence int
	removed int // a fact
}

func (l *layout) newObstacle(t *Thing) *obstacle {
	o := &obstacle{t, l.addBlock(t), l.claimFact(0)}
	l.hooks[atRespawn] = append(l.hooks[atRespawn], o.restore)
	return o
}

func (o *obstacle) stands(w *World) bool { return w.state.facts[o.removed] == 0 }

// remove takes effect at once, even in the middle of the player's move.
func (o *obstacle) remove(w *World, event string) {
	s := &w.state
	s.facts[o.removed], s.absences[o.absence], s.unstored = 1, gone, true
	w.space.SetTick(w.space.Tick())
	w.raise(event, o.Thing, o.Box.Center())
}

func (o *obstacle) restore(w *World) {
	if !o.stands(w) {
		w.state.absences[o.absence] = gone
	}
}

func (o *obstacle) status(w *World) *Status { return o.still(w, o.stands(w)) }
