package world

type goal struct{ *Thing }

func init() {
	kinds["goal"] = kind{turn: goalTurn, place: func(_ *layout, t *Thing) behaviour { return goal{t} }}
}

func (g goal) meet(w *World) {
	if touches(w.move, g.Box) {
		w.state.finished, w.state.exit = true, g.number
		w.events.Set |= ReachedGoal
		w.raise("goal", g.Thing, w.state.player.Box().Center())
	}
}

// Exit is the goal that was reached, or nil.
func (w *World) Exit() *Thing {
	if !w.state.finished {
		return nil
	}
	return &w.things[w.state.exit]
}
