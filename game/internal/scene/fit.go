package scene

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

const calibrationID = "calibration"

func newFit(app *App) Scene {
	s := NewSheet(app, "Fit it to me", 440)
	fit := app.Telemetry.Fit()
	var tally telemetry.Tally
	for _, played := range app.Telemetry.Levels() {
		sum := played.Tally()
		tally.Merge(&sum)
	}
	use := s.Link("Use the suggestion", "You can change or reset it at any time.", func() Transition {
		values := *app.Values()
		fit.Apply(&values)
		app.Settings.SetKeys(values, settings.CoyoteMs, settings.JumpBufferMs)
		app.Toast.Show("Fitted")
		return Pop()
	})
	course := s.Link("Run the calibration course", "Under a minute of jumps, with nothing that can hurt.", func() Transition { return playBuiltIn(app, calibrationID) })
	s.Add(
		histogramRow(&tally, app.Values()),
		menu.Note(advice("Coyote time", "late", fit.Coyote)),
		menu.Note(advice("Jump buffer", "early", fit.Buffer)),
	)
	if !app.Values().On(settings.Telemetry) {
		s.Add(menu.Note("Your presses are not being kept. Switch that on to get a suggestion."))
		s.AddSettings(settings.Telemetry)
	}
	first := len(s.Page.List.Rows)
	if fit.Coyote.Enough() || fit.Buffer.Enough() {
		s.Add(use)
	}
	s.Add(course)
	s.Page.List.Focus(first)
	return s
}

func advice(window, side string, suggestion telemetry.Suggestion) string {
	if !suggestion.Enough() {
		return fmt.Sprintf("%s: no suggestion yet. It takes %d %s presses, and there are %d so far.", window, telemetry.MinPresses, side, suggestion.Presses)
	}
	return fmt.Sprintf("%s: %d ms would have caught nine in ten of your %d %s presses.", window, suggestion.Ms(), suggestion.Presses, side)
}

func newErase(app *App) Scene {
	s := NewSheet(app, "Erase presses", 340)
	s.Add(
		menu.Note("This forgets the timing of every press, which Fit it to me and the report are made from. Records and replays stay."),
		s.Link("Keep them", "", Pop),
		s.Link("Erase them", "", func() Transition {
			app.Telemetry.Erase()
			app.Toast.Show("Erased")
			return Pop()
		}),
	)
	return s
}
