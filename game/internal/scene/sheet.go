package scene

import (
	"maps"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/menu"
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

	settings  map[settings.Key]menu.Row
	followers []func()
	revision  uint64 // of the settings that the followers have seen
}

// NewSheet gives a sheet with no rows yet, as wide as asked where there is room.
func NewSheet(app *App, title string, width float64) *Sheet {
	return &Sheet{app: app, Page: menu.NewPage(title), width: width, OnBack: Pop(), settings: map[settings.Key]menu.Row{}}
}

// Add appends rows.
func (s *Sheet) Add(rows ...menu.Row) { s.Page.List.Rows = append(s.Page.List.Rows, rows...) }

// AddSettings appends the rows of the player's settings with those keys.
func (s *Sheet) AddSettings(keys ...settings.Key) {
	for _, key := range keys {
		s.settings[key] = menu.Setting(key, s.app.Settings.Get, s.app.Settings.Set)
		s.Add(s.settings[key])
	}
}

// AddRest appends the settings of a group that the sheet does not have yet.
func (s *Sheet) AddRest(group settings.Group) {
	s.AddSettings(slices.DeleteFunc(keysOf(group), func(key settings.Key) bool { return s.settings[key] != nil })...)
}

// focusedSetting gives the setting whose row has the focus.
func (s *Sheet) focusedSetting() (settings.Key, bool) {
	list := &s.Page.List
	for key, row := range s.settings {
		if row == list.Rows[list.Focused()] {
			return key, true
		}
	}
	return 0, false
}

// Follow calls refresh now, and again whenever the settings or the bindings have changed.
func (s *Sheet) Follow(refresh func()) {
	s.followers = append(s.followers, refresh)
	refresh()
}

func (s *Sheet) catchUp() {
	if revision := s.app.Settings.Revision(); revision != s.revision {
		s.revision = revision
		for _, refresh := range s.followers {
			refresh()
		}
	}
}

// Resets gives a button that returns the settings added so far to their defaults, but for those to
// keep. Until something else changes, a second press undoes that.
func (s *Sheet) Resets(label, help string, keep ...settings.Key) *menu.Button {
	chosen := s.app.Settings
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(s.settings)), func(key settings.Key) bool { return slices.Contains(keep, key) })
	var before settings.Values
	return s.undoable(label, help, func() {
		before = chosen.Values()
		chosen.SetKeys(settings.Defaults(), keys...)
	}, func() { chosen.SetKeys(before, keys...) })
}

func (s *Sheet) undoable(label, help string, reset, undo func()) *menu.Button {
	chosen, button := s.app.Settings, &menu.Button{Help: help}
	var resetAt uint64
	button.Press = func() {
		if before := chosen.Revision(); before == resetAt {
			undo()
		} else if reset(); chosen.Revision() != before {
			resetAt = chosen.Revision()
		}
	}
	s.Follow(func() {
		if button.Label = label; chosen.Revision() == resetAt {
			button.Label = "Undo the reset"
		}
	})
	return button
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
	s.catchUp()
	if s.app.Voice(event); event == menu.Back {
		return s.OnBack
	}
	return s.chosen
}

// PaintInterface paints the page.
func (s *Sheet) PaintInterface(b paint.Brush) {
	b.Fill(b.Area(), paint.Ink.Faded(0.5))
	s.paintPage(b)
}

func (s *Sheet) paintPage(b paint.Brush) {
	s.Page.Layout(s.area(), s.app.Input.TouchSized)
	s.Page.Draw(b)
}

// keysOf lists the groups' settings.
func keysOf(groups ...settings.Group) (keys []settings.Key) {
	for key := range settings.Keys() {
		if slices.Contains(groups, key.Info().Group) {
			keys = append(keys, key)
		}
	}
	return keys
}
