package inplay

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/timingchart"
	"github.com/coyote/coyote/player"
)

// Jump also chooses, so a player who is still jumping must rest before the results listen to it, or
// keep on for so long that they mean it.
const (
	restUpdates   = 30
	insistUpdates = 90
)

// results sums up a finished run, over its level.
type results struct {
	overLevel
	run     *attempt
	outcome *outcome
	age     int
}

func newResults(l *Level) scene.Scene {
	app, lv := l.app, l.session.World.Level
	s := dialog.New(app, lv.Name, 460)
	s.Page.Panel.NoBack, s.OnBack = true, scene.Transition{}
	var onward, more []*menu.Button
	if next, ok := l.next(); ok {
		onward = append(onward, s.Link("Continue", "", next))
	} else if l.source.Key() == catalog.CalibrationID {
		onward = append(onward, s.Opens("Fit it to me", "", app.Screens.Fit))
	}
	onward = append(onward, s.Link("Play again", "", l.again))
	outcome := newOutcome(l)
	if outcome.hasMedals {
		onward = append(onward, s.Link("Race the jackrabbit", "", func() scene.Transition { return app.RaceJackrabbit(l.source) }))
	}
	if l.run.recorder != nil && (l.run.whole || l.run.visit) {
		onward = append(onward, l.challengeButton(s))
	}
	if l.ghost.run != nil && !l.run.visit {
		more = append(more, s.Link("No ghost", "", func() scene.Transition { return app.PlayMap(l.source) }))
	}
	if best, ok := app.Progress.Level(l.run.key).Best(l.run.class, telemetry.HashOf(lv)); ok && best.Replay != "" {
		more = append(more, s.Link("Race your best", "", func() scene.Transition {
			rival, err := replaystore.Load(app.Store, best.Replay)
			if err != nil {
				app.Toast.Warn(err.Error())
				return scene.Transition{}
			}
			return app.Race(l.source, rival)
		}))
	}
	if l.run.recorder != nil {
		more = append(more, s.Opens("Watch", "", func(app *scene.App) scene.Scene {
			return app.Screens.ReplayViewer(app, lv, l.run.recorder.Replay(), scene.Pop)
		}))
	}
	more = append(more, s.Opens("Timing", "", func(*scene.App) scene.Scene { return newTiming(l) }))
	more = append(more, s.Opens("Levels", "", app.Screens.LevelList), s.Link("Title", "", func() scene.Transition { return scene.Go(app.Screens.Title(app)) }))
	s.Add(outcome.rows()...)
	s.Add(menu.ButtonBar(onward), menu.ButtonBar(more))
	s.Page.List.Focus(len(s.Page.List.Rows) - 2)
	return &results{overLevel: overLevel{s, l}, run: l.run, outcome: outcome}
}

func (r *results) Update() scene.Transition {
	if r.level.run != r.run { // the map was saved, and has begun again
		return scene.Pop()
	}
	r.outcome.update()
	if r.age++; r.age <= insistUpdates && r.level.restLeft > 0 && r.level.noteJumping() {
		return scene.Transition{}
	}
	return r.Dialog.Update()
}

// noteJumping counts the rest after a jump, and reports whether jump, or a thumb where its button was, is at work.
func (l *Level) noteJumping() bool {
	in := &l.app.Input
	if in.Pressed.Has(player.Jump) || in.Device == input.Touch && (in.Pointer.Down || in.Pointer.Tap) {
		l.restLeft = restUpdates
		return true
	}
	l.restLeft = max(0, l.restLeft-1)
	return false
}

// newTiming charts the presses of a finished run.
func newTiming(l *Level) scene.Scene {
	s := dialog.New(l.app, "Your timing", 420)
	s.Add(timingchart.Rows(l.run.presses.Tally(), l.session.Settings())...)
	s.Add(menu.ButtonBar([]*menu.Button{s.Link("Back to the results", "", scene.Pop)}))
	return s
}
