package options

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/demo"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

const recordNoteHeight = paint.LineHeight + 6

// assist is the menu of forgiveness and assists, beside a demonstration of the one in focus.
type assist struct {
	*dialog.Dialog
	demo *demo.Demo
	// records says which kind the settings keep, and byTouch the same with what touch adds.
	records, byTouch string
}

// NewAssist gives the assist menu. With skip, it offers to skip the level in play.
func NewAssist(app *scene.App, skip func() scene.Transition) scene.Scene {
	s := dialog.New(app, "Assist", 780)
	a := &assist{Dialog: s, demo: demo.New()}
	s.Page.AsideWidth, s.Page.AsideHeight = demo.Width, demo.Height+recordNoteHeight
	s.Add(presetRow(s), s.Opens("Fit it to me", "Suggests coyote time and a jump buffer from your own presses.", NewFit))
	s.Add(menu.Heading("Timing"))
	s.AddSettings(dialog.KeysOf(settings.Leniency)...)
	s.Add(menu.Heading("Pace and safety"))
	s.AddSettings(settings.GameSpeed)
	s.AddSettings(dialog.KeysOf(settings.Assists)...)
	if skip != nil {
		s.Add(s.Link("Skip this level", "Goes on to what comes next. This one stays open for whenever you like.", skip))
	}
	s.Add(menu.Heading("Buttons"))
	s.AddRest(settings.InputAssists)
	s.Add(
		menu.Heading("Good to know"),
		menu.Note("Every level, sun-stone and ending is open whatever you choose here. Strict, standard and assisted times each keep a record of their own."),
		s.ResetButton("Reset everything here", "Goes back to Standard, with every assist off."),
	)
	s.OnSettingsChange(a.noteRecords)
	a.demo.Show(settings.CoyoteMs, app.Values())
	return a
}

func (a *assist) noteRecords() {
	values, standard := a.App.Values(), settings.Defaults()
	a.records = "Records: " + progress.Classify(*values).String()
	a.byTouch = a.records
	touch := values.ForTouch()
	added := max(touch.Get(settings.CoyoteMs)-values.Get(settings.CoyoteMs), touch.Get(settings.JumpBufferMs)-values.Get(settings.JumpBufferMs))
	if !values.Matches(&standard, settings.Movement) { // nothing on this page would explain it
		a.records += " · changed movement"
		a.byTouch = a.records
	} else if added > 0 {
		a.byTouch += fmt.Sprintf(" · touch adds %.0f ms", added)
	}
}

func presetRow(s *dialog.Dialog) menu.Row {
	presets, chosen := settings.Presets(), -1
	row := &menu.Choice{
		Label: "Preset", Other: "Your own", Get: func() int { return chosen },
		Set: func(index int) { _ = s.App.Settings.ApplyPreset(presets[index]) }, // a listed preset is never unknown
	}
	for _, preset := range presets {
		row.Options = append(row.Options, strings.ToUpper(string(preset[:1]))+string(preset[1:]))
	}
	s.OnSettingsChange(func() {
		preset, _ := s.App.Values().Preset()
		chosen, row.Help = slices.Index(presets, preset), presetHelp(preset)
	})
	return row
}

func presetHelp(preset settings.Preset) string {
	switch preset {
	case settings.Strict:
		return "No forgiveness: a press counts only on its own frame."
	case "fighter":
		return "Tight at ledges, with a short buffer."
	case "precision":
		return "A little tighter than Standard."
	case settings.Standard:
		return "The timing that the game starts with. A preset sets every Timing slider."
	case "adventure":
		return "A little more room at ledges and landings."
	case "assist":
		return "Plenty of room at ledges and landings."
	}
	return "Timing as you have set it. A preset sets every Timing slider."
}

func (a *assist) Update() scene.Transition {
	next := a.Dialog.Update()
	key, ok := a.FocusedSetting()
	if !ok {
		key = settings.CoyoteMs
	}
	a.demo.Show(key, a.App.Values())
	a.demo.Update()
	return next
}

func (a *assist) PaintInterface(b paint.Brush) {
	a.Dialog.PaintInterface(b)
	aside := a.Page.Aside()
	a.demo.Paint(b, a.App.Stage, aside)
	y := aside.Top + demo.Height + 2
	b.Icon("icon-clock", aside.Left+7, y+7)
	note := a.records
	if a.App.Input.Device == input.Touch {
		note = a.byTouch
	}
	b.Text(note, aside.Left+16, y, paint.Bone)
}
