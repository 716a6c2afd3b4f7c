package world

type secret struct{ *Thing }

func init() {
	kinds["secret"] = kind{turn: zoneTurn, place: func(l *layout, t *Thing) behaviour {
		l.counts.secrets++
		return secret{t}
	}}
}

func (s secret) meet(w *World) {
	if !w.HasFound(s.Index) && touches(w.move, s.Box) {
		w.state.found.add(s.Index)
		w.raise("secret", s.Thing, w.state.player.Box().Center())
	}
}

func (s secret) status(w *World) *Status { return s.still(w, !w.HasFound(s.Index)) }

// HasFound reports whether the player has been inside the level's secret with that index.
func (w *World) HasFound(index int) bool { return w.state.found.has(index) }
