package world

import (
	"slices"

	"github.com/coyote/coyote/player"
)

// CarryOver goes on from a run on another version of the map, in a world that has not yet stepped.
// The player keeps their place and their respawn wherever there is still room, and each thing that is
// still there keeps what a checkpoint would store. It reports whether anything was carried.
func (w *World) CarryOver(old *World) bool {
	s, from := &w.state, &old.state
	feet := from.player.Box().Feet()
	untouched := feet == w.Player().Box().Feet() && from.respawnAt == old.Level.Spawn && slices.Equal(from.facts, old.firstFacts)
	if from.finished || untouched {
		return false
	}
	facts := slices.Clone(s.facts)
	w.eachKept(old, func(t, was *Thing) {
		copy(facts[t.firstFact:][:t.facts], from.facts[was.firstFact:])
		copy(s.stored[t.firstFact:][:t.facts], from.stored[was.firstFact:])
		if was.Class == "checkpoint" && was.Index == old.Checkpoint() {
			s.checkpoint = int32(t.Index)
		}
	})
	if w.respawn(); from.respawnAt != old.Level.Spawn && w.fits(from.respawnAt) {
		w.StartAt(from.respawnAt)
	}
	if from.player.State() == player.Dead {
		return true
	}
	var respawned State
	w.Snapshot(&respawned)
	copy(s.facts, facts)
	s.clock = from.clock
	w.run(atRespawn)
	w.resetShutters(bodyOn(feet))
	if w.space.SetTick(s.clock); w.fits(feet) {
		w.MovePlayer(feet)
		return true
	}
	w.Restore(&respawned)
	return s.respawnAt != w.Level.Spawn || s.checkpoint >= 0
}

// eachKept visits the things that have the id, the class and the kind of state that they had in an old world.
func (w *World) eachKept(old *World, visit func(now, was *Thing)) {
	earlier := map[int]*Thing{}
	for i := range old.things {
		earlier[old.things[i].ID] = &old.things[i]
	}
	for i := range w.things {
		t := &w.things[i]
		if was := earlier[t.ID]; was != nil && was.Class == t.Class && was.facts == t.facts && was.Text("start") == t.Text("start") {
			visit(t, was)
		}
	}
}
