package options

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/timingchart"
	"github.com/coyote/coyote/settings"
)

// NewFit gives the page that suggests timing from the player's own presses.
func NewFit(app *scene.App) scene.Scene {
	s := dialog.New(app, "Fit it to me", 440)
	recent := app.Telemetry.Recent()
	fit := recent.Fit()
	apply := func() scene.Transition {
		values := *app.Values()
		fit.Apply(&values)
		app.Settings.SetKeys(values, settings.CoyoteMs, settings.JumpBufferMs)
		app.Toast.Show("Fitted")
		return scene.Pop()
	}
	use := s.Link("Use the suggestion", "You can change or reset it at any time.", func() scene.Transition {
		return dialog.AskToRetime(app, app.Values(), "the suggestion", apply)
	})
	course := s.Link("Run the calibration course", "Under a minute of jumps, with nothing that can hurt.", func() scene.Transition { return app.PlayBuiltIn(catalog.CalibrationID) })
	s.Add(
		timingchart.FitRow(recent, app.Values()),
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
