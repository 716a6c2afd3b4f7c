package scene

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/level"
)

// StartSpeedrun gives the transition to a new run of a course. It asks nothing, as runners restart all the time.
func (a *App) StartSpeedrun(course *speedrun.Course) Transition {
	next := a.ContinueSpeedrun(a.Speedruns.NewAttempt(course, progress.Classify(*a.Values())))
	next.Wipe = false
	return next
}

// ContinueSpeedrun gives the transition to the level that a run is at, with no story. If that cannot be
// loaded, or is no longer the one that the run's times are of, it says why and gives none.
func (a *App) ContinueSpeedrun(run *speedrun.Attempt) Transition {
	segment := run.Current()
	source := catalog.InPack(run.Pack, segment.Level)
	lv, err := a.load(source)
	switch {
	case err != nil:
		a.Toast.Warn(err.Error())
		return Transition{}
	case telemetry.HashOf(lv) != segment.Hash:
		a.ForgetMaps()
		a.Toast.Warn(lv.Name + " has changed. Choose the run again, under Speedrun.")
		return Transition{}
	}
	next := Go(a.Screens.SpeedrunLevel(a, run, source, lv))
	next.Confirmed = true
	return next
}

// Practise is PlayMap for practice, from a checkpoint or with -1 from the start.
func (a *App) Practise(source catalog.Source, checkpoint int) Transition {
	return a.enter(source, func(lv *level.Level) Scene { return a.Screens.Practice(a, source, lv, checkpoint) })
}
