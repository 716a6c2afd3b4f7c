package scene

import (
	"math"
	"runtime"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

type title struct {
	vista
	sheet *Sheet // for its links; the title paints only its list
}

// NewTitle gives the title screen.
func NewTitle(app *App) Scene {
	t := &title{vista: newVista(app, "title.tmx", "title"), sheet: NewSheet(app, "", 0)}
	stops := campaign()
	start, label := stops[app.Progress.Continue(stops)].ID, "Play"
	if app.Progress.Level(stops[0].ID).Passed() {
		label = "Continue"
	}
	s := t.sheet
	buttons := []*menu.Button{
		s.Link(label, "", func() Transition { return playBuiltIn(app, start) }),
		s.Opens("Assist", "", func(app *App) Scene { return newAssist(app, nil) }),
		s.Opens("Levels", "", newLevelSelect),
		s.Opens("Replays", "", newReplayList),
		s.Opens("Options", "", newOptions),
	}
	if app.OpenLab != nil {
		buttons = append(buttons, s.Link("Feel lab", "", func() Transition { return app.OpenLab(nil) }))
	}
	if runtime.GOOS != "js" {
		buttons = append(buttons, s.Link("Quit", "", func() Transition { return Transition{Quit: true} }))
	}
	more := buttonBar(buttons[1:])
	more.Columns, buttons[0].Centered = 2, true
	s.Add(buttons[0], more)
	return t
}

// places gives the middle of the logo, and the menu's area. On a wide screen they leave the cliff in view.
func (t *title) places() (logoX, logoY float64, list paint.Rect) {
	layout := t.app.Layout
	screen, picture := layout.Interface, layout.Picture
	if screen.Bottom > screen.Right {
		middle := math.Floor(screen.Right / 2)
		return middle, math.Floor(picture.Top / 2), paint.Rect{Left: middle - 140, Top: math.Floor(picture.Bottom) + 20, Right: middle + 140, Bottom: screen.Bottom - sheetMargin}
	}
	left, top := math.Floor(picture.Left), math.Floor(picture.Top)
	return left + 200, top + 72, paint.At(left+90, top+132, 220, 220)
}

func (t *title) Update() Transition {
	_, _, area := t.places()
	t.sheet.chosen = Transition{}
	if event := t.sheet.Page.List.Update(&t.app.Input, area); event != menu.Back {
		t.app.Voice(event)
	}
	return t.sheet.chosen
}

func (t *title) PaintInterface(b paint.Brush) {
	x, y, area := t.places()
	b.Icon("logo", x, y)
	t.sheet.Page.List.Layout(area, t.app.Input.TouchSized)
	t.sheet.Page.List.Draw(b)
}
