// Package options holds the menus that change settings: options, assists, controls and Fit it to me.
package options

import (
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// NewOptions gives the options menu.
func NewOptions(app *scene.App) scene.Scene {
	s := dialog.New(app, "Options", 540)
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
	s.Add(s.Opens("Messages", "Read again what has popped up since the game started, the latest first.", newMessages))
	s.Add(eraseRow(s), s.Opens("Saves", "Export them to keep or to move, or import some.", newSaves))
	s.Add(menu.Heading("Start afresh"), s.ResetButton("Reset these options", "Controls, assists, records and your choice about press timing stay as they are.", settings.Telemetry))
	s.OnSettingsChange(func() { dimEffects(s) })
	return s
}

// dimEffects shows that the master switch has the last word.
func dimEffects(s *dialog.Dialog) {
	off := !s.App.Values().On(settings.Juice)
	for _, key := range dialog.KeysOf(settings.Effects) {
		switch row := s.SettingRow(key).(type) {
		case *menu.Slider:
			row.Dim = off
		case *menu.Switch:
			row.Dim = off && key != settings.Juice
		}
	}
}

func eraseRow(s *dialog.Dialog) menu.Row {
	question := dialog.Question{
		Title: "Erase presses", No: "Keep them", Yes: "Erase them",
		Loss: "This forgets the timing of every press, which Fit it to me and the report are made from. Records and replays stay.",
	}
	return s.Asks("Erase presses", "Forgets what has been kept about your jumps.", question, func() scene.Transition {
		s.App.Telemetry.Erase()
		s.App.ShowDone("Erased")
		return scene.Transition{}
	})
}
