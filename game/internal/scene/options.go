package scene

import (
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

func newOptions(app *App) Scene {
	s := NewSheet(app, "Options", 540)
	s.Add(menu.Heading("Controls"), &menu.Grid{Cells: []menu.Row{
		s.Opens("Keyboard", "Choose the keys.", newKeyboardControls),
		s.Opens("Pad", "Choose the buttons, and the stick's dead zone.", newPadControls),
		s.Opens("Touch", "Resize and mirror the on-screen buttons.", newTouchControls),
	}})
	s.Add(menu.Heading("Sound"))
	s.AddSettings(settings.EffectsVolume, settings.MusicVolume)
	s.Add(menu.Heading("Display"))
	s.AddSettings(settings.ReduceFlashing, settings.Fullscreen, settings.WholePixels, settings.Interpolation)
	s.Add(menu.Heading("Effects"))
	s.AddRest(settings.Effects)
	s.Add(menu.Heading("Your play"))
	s.AddRest(settings.Presentation)
	s.Add(s.Opens("Erase presses", "Forgets what has been kept about your jumps.", newErase))
	s.Add(menu.Heading("Start afresh"), s.Resets("Reset these options", "Controls, assists, records and your choice about jump timing stay as they are.", settings.Telemetry))
	s.Follow(func() { dimEffects(s) })
	return s
}

// dimEffects shows that the master switch has the last word.
func dimEffects(s *Sheet) {
	off := !s.app.Values().On(settings.Juice)
	for _, key := range keysOf(settings.Effects) {
		switch row := s.settings[key].(type) {
		case *menu.Slider:
			row.Dim = off
		case *menu.Switch:
			row.Dim = off && key != settings.Juice
		}
	}
}
