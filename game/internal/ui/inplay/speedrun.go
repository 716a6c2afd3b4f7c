package inplay

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	// splitUpdates is how long a run rests at a goal.
	splitUpdates = 20
	// restartHoldUpdates is how long retry must be held to restart the run.
	restartHoldUpdates = 50
)

// speedrunLevel is one try at a level within a chapter or whole-game run.
type speedrunLevel struct {
	*Level
	whole *speedrun.Attempt
	// added says that the run has taken this try in.
	added     bool
	index     int // of the level in the run
	age       int
	retryHeld int
}

// NewSpeedrunLevel starts the level that a run is at. It does not follow a map's saves, as the run is of the map as it is.
func NewSpeedrunLevel(app *scene.App, whole *speedrun.Attempt, source catalog.Source, lv *level.Level) scene.Scene {
	l := &Level{app: app, source: source}
	l.begin(lv, nil)
	return &speedrunLevel{Level: l, whole: whole, index: len(whole.SegmentTicks)}
}

func (s *speedrunLevel) Update() scene.Transition {
	in, w := &s.app.Input, s.session.World
	if s.retryHeld++; !in.Held.Has(player.Retry) {
		s.retryHeld = 0
	}
	if s.retryHeld == restartHoldUpdates || s.app.Devices.Used(input.Restart, in) {
		return s.app.StartSpeedrun(s.whole.Course)
	}
	if !s.added && (in.Pause || in.Interrupted) {
		s.session.Pause()
		s.run.presses.Save()
		return scene.Push(s.newPause())
	}
	s.running, s.age = true, s.age+1
	// A level waits for its first press, so that neither the wipe nor the loading costs time.
	if w.Tick() == 0 && (in.Held|in.Pressed)&^player.Retry == 0 && !in.ShortHopPressed {
		s.session.Animate()
	} else {
		s.session.Update(s.app.Controls())
	}
	s.hud.Update(s.session)
	if w.Tick() > 0 {
		s.whole.Playing(s.run.class)
	}
	if w.Finished() && !s.added {
		s.addTry()
	}
	if !s.added {
		return scene.Transition{}
	}
	if s.cheered++; s.whole.Finished() && s.cheered >= cheerUpdates {
		return scene.Push(s.app.Screens.SpeedrunSplits(s.app, s.whole))
	} else if !s.whole.Finished() && s.cheered >= splitUpdates {
		return s.goOn()
	}
	return scene.Transition{}
}

func (s *speedrunLevel) addTry() {
	w := s.session.World
	met := s.whole.Goal.MetIn(w)
	s.whole.Add(s.run.recorder.Replay(), met)
	s.added = true
	switch {
	case met && s.whole.Split(s.index).Gold:
		s.app.Play(sound.Medal, 1)
	case !met && w.Finished():
		s.app.Toast.Show(fmt.Sprintf("%d of %d sun-stones. This level again, with the clock running.", w.CollectedCount(), len(w.Level.Collectibles)))
	}
}

// goOn leads to the level that the run is at, or if that cannot be played to the title.
func (s *speedrunLevel) goOn() scene.Transition {
	next := s.app.ContinueSpeedrun(s.whole)
	if next.Enter == nil {
		next = scene.Go(s.app.Screens.Title(s.app))
	}
	next.Confirmed = true
	return next
}

// clock is the run's time.
func (s *speedrunLevel) clock() physics.Ticks {
	if s.added {
		return s.whole.Ticks
	}
	return s.whole.Ticks + s.session.World.Tick()
}

func (s *speedrunLevel) RunAtStake() string {
	if !s.whole.Begun() || s.whole.Finished() {
		return ""
	}
	return fmt.Sprintf("You are %s into %s. Its best segments are kept.", hud.TimeText(int(s.clock())), s.whole.Title(s.whole.Pack))
}

func (s *speedrunLevel) RecordNote() string {
	values := *s.app.Values()
	if class, fresh := s.whole.Class.With(values), progress.Classify(values); s.whole.Begun() && class != fresh {
		return fmt.Sprintf("This run: %s · a restart: %s", class, fresh)
	}
	return "This run: " + progress.Classify(values).String()
}

// Skipper is nil: a run skips no level.
func (*speedrunLevel) Skipper() func() scene.Transition { return nil }

func (s *speedrunLevel) newPause() scene.Scene {
	app := s.app
	d := dialog.New(app, s.whole.Title(s.whole.Pack), 340)
	quit := d.Link("Quit to title", app.SavesState(), func() scene.Transition { return scene.Go(app.Screens.Title(app)) })
	d.Add(&menu.Grid{Columns: 2, Cells: []menu.Row{
		d.Link("Resume", "The clock stands while you pause.", scene.Pop),
		d.Link("Restart run", "From the first level, with the clock at zero.", func() scene.Transition { return app.StartSpeedrun(s.whole.Course) }),
		d.Opens("Splits", "This run so far, against your best.", func(app *scene.App) scene.Scene { return app.Screens.SpeedrunSplits(app, s.whole) }),
		d.Link("Restart level", "From its beginning. The clock runs on.", func() scene.Transition {
			s.addTry()
			return s.goOn()
		}),
		d.Opens("Options", "Controls, sound, display and effects.", app.Screens.Options),
		d.Opens("Assist", "Timing, game speed and more.", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, s) }),
		s.practiceButton(d),
		quit,
	}})
	d.AddLiveNote(s.RecordNote)
	d.Avoid = app.Devices.PauseButton()
	return pause{overLevel{d, s.Level}, quit}
}

func (l *Level) practiceButton(d *dialog.Dialog) *menu.Button {
	if l.run.visit {
		return &menu.Button{Label: "Practice", Help: "It opens when you have reached this level.", Disabled: true}
	}
	return d.Link("Practice", "From any checkpoint, with saved states. It sets no record.", func() scene.Transition {
		return l.app.Practise(l.source, l.session.World.Checkpoint())
	})
}
