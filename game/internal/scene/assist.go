package scene

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/ui/demo"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

const recordNoteHeight = paint.LineHeight + 6

// assist is the menu of forgiveness and assists, beside a demonstration of the one in focus.
type assist struct {
	*Sheet
	demo *demo.Demo
	// records says which kind the settings keep, and byTouch the same with what touch adds.
	records, byTouch string
}

// newAssist gives the assist menu. It is over a level, or else nil.
func newAssist(app *App, over *Level) Scene {
	s := NewSheet(app, "Assist", 780)
	a := &assist{Sheet: s, demo: demo.New()}
	s.Page.AsideWidth, s.Page.AsideHeight = demo.Width, demo.Height+recordNoteHeight
	s.Add(presetRow(s), s.Opens("Fit it to me", "Suggests coyote time and a jump buffer from your own presses.", newFit))
	s.Add(menu.Heading("Timing"))
	s.AddSettings(keysOf(settings.Leniency)...)
	s.Add(menu.Heading("Pace and safety"))
	s.AddSettings(settings.GameSpeed)
	s.AddSettings(keysOf(settings.Assists)...)
	if over != nil {
		s.Add(skipRows(s, over)...)
	}
	s.Add(menu.Heading("Buttons"))
	s.AddRest(settings.InputAssists)
	s.Add(
		menu.Heading("Good to know"),
		menu.Note("Every level, sun-stone and ending is open whatever you choose here. Strict, standard and assisted times each keep a record of their own."),
		s.Resets("Reset everything here", "Goes back to Standard, with every assist off."),
	)
	s.Follow(a.noteRecords)
	a.demo.Show(settings.CoyoteMs, app.Values())
	return a
}

func (a *assist) noteRecords() {
	values, standard := a.app.Values(), settings.Defaults()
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

func presetRow(s *Sheet) menu.Row {
	presets, chosen := settings.Presets(), -1
	row := &menu.Choice{
		Label: "Preset", Other: "Your own", Get: func() int { return chosen },
		Set: func(index int) { _ = s.app.Settings.ApplyPreset(presets[index]) }, // a listed preset is never unknown
	}
	for _, preset := range presets {
		row.Options = append(row.Options, strings.ToUpper(string(preset[:1]))+string(preset[1:]))
	}
	s.Follow(func() {
		preset, _ := s.app.Values().Preset()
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

// skipRows offers the way past a level that leads anywhere.
func skipRows(s *Sheet, l *Level) []menu.Row {
	onward, ok := l.onward()
	if !ok {
		return nil
	}
	return []menu.Row{s.Link("Skip this level", "Goes on to what comes next. This one stays open for whenever you like.", func() Transition {
		s.app.Progress.Skip(l.source.Key())
		return onward()
	})}
}

func (a *assist) Update() Transition {
	next := a.Sheet.Update()
	key, ok := a.focusedSetting()
	if !ok {
		key = settings.CoyoteMs
	}
	a.demo.Show(key, a.app.Values())
	a.demo.Update()
	return next
}

func (a *assist) PaintInterface(b paint.Brush) {
	a.Sheet.PaintInterface(b)
	aside := a.Page.Aside()
	a.demo.Paint(b, a.app.Stage, aside)
	y := aside.Top + demo.Height + 2
	b.Icon("icon-clock", aside.Left+7, y+7)
	note := a.records
	if a.app.Input.Device == input.Touch {
		note = a.byTouch
	}
	b.Text(note, aside.Left+16, y, paint.Bone)
}
