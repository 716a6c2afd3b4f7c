// Package replay records runs, reads and writes them as files, checks them against the simulation,
// and goes back in time.
package replay

import (
	"errors"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player/script"
)

const (
	// Extension ends the name of a replay's file.
	Extension = ".replay"
	// MaxTicks is the length of the longest replay or script: 24 hours.
	MaxTicks = script.MaxTicks

	hashEvery physics.Ticks = 30
)

// Replay is a recorded run. Callers only read it.
type Replay struct {
	LevelID   string // empty unless the level is built in
	LevelName string
	LevelHash uint64
	Rules     physics.Rules // that it was played under, and runs under
	Solid     []string      // layers that were made to collide
	As        []string      // names that were given a class, as in level.Options
	Finished  bool          // its last tick reached the goal
	// Splits gives, for each of the level's sections, the tick that first ended in it, or 0.
	Splits []physics.Ticks
	// Conditions is what bears on its class, beyond its settings.
	Conditions Conditions

	start  *physics.Point // nil for the level's own spawn
	tape   tape
	hashes []uint64 // after every hashEvery ticks, and after the last
	path   []step   // from before the first tick
	// foreign is why this version cannot apply the settings, if it cannot.
	foreign error
}

// Ticks is the length of the run.
func (r *Replay) Ticks() physics.Ticks { return r.tape.ticks() }

// Reasons why a replay's inputs may no longer give its run. Its path can be watched all the same.
var (
	errLevelChanged = errors.New("the map has changed since the replay was recorded")
	errRulesChanged = errors.New("the replay was recorded under newer rules than this Coyote has")
)

// Outdated gives the reason, if there is one, not to expect the same run on a level.
func (r *Replay) Outdated(lv *level.Level) error {
	switch {
	case r.foreign != nil:
		return r.foreign
	case r.Rules > physics.NewestRules:
		return errRulesChanged
	case r.LevelHash != lv.Hash:
		return errLevelChanged
	}
	return nil
}

// Play restarts a world as the replay began, and gives a history whose future is the replay.
func (r *Replay) Play(w *world.World) *History {
	w.Restart(min(r.Rules, physics.NewestRules))
	if r.start != nil {
		w.StartAt(*r.start)
	}
	var own tape
	own.copyFrom(&r.tape)
	return newHistory(w, own)
}

func hashCount(ticks physics.Ticks) int { return int((ticks + hashEvery - 1) / hashEvery) }
