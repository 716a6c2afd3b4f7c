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

const recordNoteHeight = 2*paint.LineHeight + 6

// assist is the menu of forgiveness and assists, beside a demonstration of the one in focus.
type assist struct {
	*dialog.Dialog
	demo *demo.Demo
	over scene.LevelInPlay // or nil
	// records says which kind the run or the settings keep. The remark below it is another by touch.
	records, remark, touchRemark string
}

// NewAssist gives the assist menu. It is over a level in play, or else nil.
func NewAssist(app *scene.App, over scene.LevelInPlay) scene.Scene {
	s := dialog.New(app, "Assist", 780)
	a := &assist{Dialog: s, demo: demo.New(), over: over}
	s.Page.AsideWidth, s.Page.AsideHeight = demo.Width, demo.Height+recordNoteHeight
	s.Add(presetRow(s), s.Opens("Fit it to me", "Suggests coyote time and a jump buffer from your own presses.", NewFit))
	s.Add(menu.Heading("Timing"))
	s.AddSettings(dialog.KeysOf(settings.Leniency)...)
	s.Add(menu.Heading("Pace and safety"))
	s.AddSettings(settings.GameSpeed)
	s.AddSettings(dialog.KeysOf(settings.Assists)...)
	if over != nil && over.Skipper() != nil {
		s.Add(s.Asks("Skip this level", "Goes on to what comes next. This one stays open for whenever you like.", dialog.Question{
			Title: "Skip this level?", Loss: "This run ends. The level stays open for whenever you like.", No: "Keep the run", Yes: "Skip it",
		}, over.Skipper()))
	}
	s.Add(menu.Heading("Buttons"))
	s.AddRest(settings.InputAssists)
	s.Add(
		menu.Heading("Good to know"),
		menu.Note("Every level, sun-stone and ending is open whatever you choose here. Strict, standard and assisted times each keep a record of their own."),
		s.ResetButton("Reset everything here", "Goes back to Standard, with every assist off."),
	)
	s.OnSettingsChange(a.noteRecords)
	a.demo.Show(settings.CoyoteMs, app.PlayValues())
	return a
}

func (a *assist) noteRecords() {
	values, standard := a.App.Values(), settings.Defaults()
	if a.records = "Records: " + progress.Classify(*values).String(); a.over != nil {
		a.records = a.over.RecordNote()
	}
	touch := values.ForTouch()
	added := max(touch.Get(settings.CoyoteMs)-values.Get(settings.CoyoteMs), touch.Get(settings.JumpBufferMs)-values.Get(settings.JumpBufferMs))
	a.remark, a.touchRemark = "", ""
	if !values.Matches(&standard, settings.Movement) { // nothing on this page would explain it
		a.remark, a.touchRemark = "The movement is changed.", "The movement is changed."
	} else if added > 0 {
		a.touchRemark = fmt.Sprintf("Touch adds %.0f ms, as shown above.", added)
	}
}

func presetRow(s *dialog.Dialog) menu.Row {
	presets, chosen := settings.Presets(), -1
	row := &menu.Choice{
		Label: "Preset", Other: "Your own", Get: func() int { return chosen },
	}
	row.Set = func(index int) {
		s.Choose(dialog.AskToRetime(s.App, s.App.Values(), row.Options[index], func() scene.Transition {
			_ = s.App.Settings.ApplyPreset(presets[index]) // a listed preset is never unknown
			return scene.Transition{}
		}))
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
	a.demo.Show(key, a.App.PlayValues())
	a.demo.Update()
	return next
}

func (a *assist) PaintInterface(b paint.Brush) {
	a.Dialog.PaintInterface(b)
	aside := a.Page.Aside()
	a.demo.Paint(b, a.App.Stage, aside)
	y := aside.Top + demo.Height + 2
	b.Icon("icon-clock", aside.Left+7, y+7)
	remark := a.remark
	if a.App.Input.Device == input.Touch {
		remark = a.touchRemark
	}
	b.Text(a.records, aside.Left+16, y, paint.Bone)
	b.Text(remark, aside.Left+16, y+paint.LineHeight, paint.Bone)
}
