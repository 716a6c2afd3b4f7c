package inplay

import (
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

type pause struct {
	overLevel
	quit *menu.Button
}

func newPause(l *Level) scene.Scene {
	s := dialog.New(l.app, "Paused", 340)
	quit := s.Link("Quit to title", l.app.SavesState(), func() scene.Transition { return scene.Go(l.app.Screens.Title(l.app)) })
	s.Add(&menu.Grid{Columns: 2, Cells: []menu.Row{
		s.Link("Resume", "Back to where you were.", scene.Pop),
		s.Opens("Assist", "Timing, game speed, skipping this level and more.", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, l) }),
	}})
	s.AddSettings(settings.CoyoteMs, settings.JumpBufferMs)
	s.Add(&menu.Grid{Columns: 2, Cells: []menu.Row{
		s.Opens("Options", "Controls, sound, display and effects.", l.app.Screens.Options),
		s.Link("Restart level", "From the beginning, with the clock at zero.", l.again),
		s.Opens("Levels", "Choose another level.", l.app.Screens.LevelList),
		quit,
		l.practiceButton(s),
	}})
	if !l.source.IsBuiltIn() && !l.app.Exported {
		s.Add(l.mapButton(s))
	}
	s.AddLiveNote(l.RecordNote)
	s.Avoid = l.app.Devices.PauseButton()
	return pause{overLevel{s, l}, quit}
}

func (pause) IsPauseMenu() {}

func (p pause) Update() scene.Transition {
	p.quit.Help = p.App.SavesState()
	if p.App.Input.Resumes() {
		return scene.Pop()
	}
	p.Avoid = p.App.Devices.PauseButton()
	return p.Dialog.Update()
}
