package scene

import (
	"image"

	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

type pause struct{ overLevel }

func newPause(l *Level) Scene {
	s := NewSheet(l.app, "Paused", 340)
	s.Add(&menu.Grid{Columns: 2, Cells: []menu.Row{
		s.Link("Resume", "Back to where you were.", Pop),
		s.Opens("Assist", "Timing, game speed, skipping this level and more.", func(app *App) Scene { return newAssist(app, l) }),
	}})
	s.AddSettings(settings.CoyoteMs, settings.JumpBufferMs)
	s.Add(&menu.Grid{Columns: 2, Cells: []menu.Row{
		s.Opens("Options", "Controls, sound, display and effects.", newOptions),
		s.Link("Restart level", "From the beginning, with the clock at zero.", func() Transition { return Play(l.app, l.source) }),
		s.Opens("Levels", "Choose another level.", newLevelSelect),
		s.Link("Quit to title", "Your records and finds are saved.", func() Transition { return Go(NewTitle(l.app)) }),
	}})
	return pause{overLevel{s, l}}
}

func (p pause) Update() Transition {
	// A pause button that also works menus must not close this one at every press.
	if in := &p.app.Input; in.Pause && !in.Confirm && !in.Reset && in.Step == (image.Point{}) {
		return Pop()
	}
	return p.Sheet.Update()
}
