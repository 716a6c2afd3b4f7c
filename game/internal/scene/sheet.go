package scene

import (
	"math"

	"github.com/coyote/coyote/game/internal/menu"
	"github.com/coyote/coyote/game/internal/paint"
	"github.com/coyote/coyote/settings"
)

const sheetMargin = 8

// Sheet is a scene that is one page of rows over a dimmed picture.
type Sheet struct {
	app   *App
	Page  *menu.Page
	width float64
	// OnBack is what the back button and key do. It is Pop unless changed.
	OnBack Transition
	chosen Transition
}

// NewSheet gives a sheet with no rows yet, as wide as asked where there is room.
func NewSheet(app *App, title string, width float64) *Sheet {
	return &Sheet{app: app, Page: menu.NewPage(title), width: width, OnBack: Pop()}
}

// Add appends rows.
func (s *Sheet) Add(rows ...menu.Row) { s.Page.List.Rows = append(s.Page.List.Rows, rows...) }

// AddSettings appends the rows of the player's settings with those keys.
func (s *Sheet) AddSettings(keys ...settings.Key) {
	for _, key := range keys {
		s.Add(menu.Setting(key, s.app.Settings.Get, s.app.Settings.Set))
	}
}

// Link gives a button that leads somewhere.
func (s *Sheet) Link(label, help string, to func() Transition) *menu.Button {
	return &menu.Button{Label: label, Help: help, Press: func() { s.chosen = to() }}
}

// Opens gives a button that covers this scene with another.
func (s *Sheet) Opens(label, help string, open func(*App) Scene) *menu.Button {
	return s.Link(label, help, func() Transition { return Push(open(s.app)) })
}

func (s *Sheet) area() paint.Rect {
	screen := paint.Inset(s.app.Layout.Interface, sheetMargin)
	width := math.Floor(min(s.width, screen.Right-screen.Left))
	return paint.At(math.Floor((screen.Left+screen.Right-width)/2), screen.Top, width, math.Floor(screen.Bottom-screen.Top))
}

// Update works the page.
func (s *Sheet) Update() Transition {
	s.chosen = Transition{}
	event := s.Page.Update(&s.app.Input, s.area())
	if s.app.Voice(event); event == menu.Back {
		return s.OnBack
	}
	return s.chosen
}

// PaintInterface paints the page.
func (s *Sheet) PaintInterface(b paint.Brush) {
	b.Fill(b.Area(), paint.Ink.Faded(0.5))
	s.Page.Layout(s.area(), s.app.Input.TouchSized)
	s.Page.Draw(b)
}

// keysOf lists a group's settings.
func keysOf(group settings.Group) (keys []settings.Key) {
	for key := range settings.Keys() {
		if key.Info().Group == group {
			keys = append(keys, key)
		}
	}
	return keys
}
