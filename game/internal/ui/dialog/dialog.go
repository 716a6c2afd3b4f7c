// Package dialog is the screen that most menus are: one page of rows over a dimmed picture.
package dialog

import (
	"maps"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// Margin is the least room between a dialog and the edge of the screen, in px.
const Margin = 8

// Dialog is a scene that is one page of rows over a dimmed picture.
type Dialog struct {
	App   *scene.App
	Page  *menu.Page
	width float64
	// OnBack is what the back button and key do. It is Pop unless changed.
	OnBack scene.Transition
	// Avoid is a place in the lower half of the screen that the page keeps above.
	Avoid  paint.Rect
	chosen scene.Transition

	remake   func(*scene.App) scene.Scene
	arrivals uint64 // of the progress that the rows show

	settings   map[settings.Key]menu.Row
	refreshers []func()
	revision   uint64 // of the settings that the refreshers have seen
}

// New gives a dialog with no rows yet, as wide as asked where there is room.
func New(app *scene.App, title string, width float64) *Dialog {
	return &Dialog{App: app, Page: menu.NewPage(title), width: width, OnBack: scene.Pop(), settings: map[settings.Key]menu.Row{}}
}

// Add appends rows.
func (d *Dialog) Add(rows ...menu.Row) { d.Page.List.Rows = append(d.Page.List.Rows, rows...) }

// AddSettings appends the rows of the player's settings with those keys.
func (d *Dialog) AddSettings(keys ...settings.Key) {
	for _, key := range keys {
		d.settings[key] = menu.Setting(key, d.App.Settings.Get, d.App.Settings.Set)
		d.Add(d.settings[key])
	}
}

// AddLiveNote appends a paragraph whose text follows the settings.
func (d *Dialog) AddLiveNote(text func() string) {
	at := len(d.Page.List.Rows)
	d.Add(menu.Note(""))
	d.OnSettingsChange(func() { d.Page.List.Rows[at] = menu.Note(text()) })
}

// AddRest appends the settings of a group that the dialog does not have yet.
func (d *Dialog) AddRest(group settings.Group) {
	d.AddSettings(slices.DeleteFunc(KeysOf(group), func(key settings.Key) bool { return d.settings[key] != nil })...)
}

// SettingRow gives the row that was added for a setting, or nil.
func (d *Dialog) SettingRow(key settings.Key) menu.Row { return d.settings[key] }

// FocusedSetting gives the setting whose row has the focus.
func (d *Dialog) FocusedSetting() (settings.Key, bool) {
	list := &d.Page.List
	for key, row := range d.settings {
		if row == list.Rows[list.Focused()] {
			return key, true
		}
	}
	return 0, false
}

// OnSettingsChange calls refresh now, and again whenever the settings or the bindings have changed.
func (d *Dialog) OnSettingsChange(refresh func()) {
	d.refreshers = append(d.refreshers, refresh)
	refresh()
}

// FollowProgress has the dialog give way to a new one when another copy's progress, or an import, arrives.
func (d *Dialog) FollowProgress(remake func(*scene.App) scene.Scene) {
	d.remake, d.arrivals = remake, d.App.Progress.Arrivals()
}

func (d *Dialog) refreshIfChanged() {
	if revision := d.App.Settings.Revision(); revision != d.revision {
		d.revision = revision
		for _, refresh := range d.refreshers {
			refresh()
		}
	}
}

// ResetButton gives a button that returns the settings added so far to their defaults, but for those to
// keep. Until something else changes, a second press undoes that.
func (d *Dialog) ResetButton(label, help string, keep ...settings.Key) *menu.Button {
	chosen := d.App.Settings
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(d.settings)), func(key settings.Key) bool { return slices.Contains(keep, key) })
	var before settings.Values
	return d.Undoable(label, help, func() {
		before = chosen.Values()
		chosen.SetKeys(settings.Defaults(), keys...)
	}, func() { chosen.SetKeys(before, keys...) })
}

// Undoable gives a button that resets something. Until a setting changes, a second press undoes that.
func (d *Dialog) Undoable(label, help string, reset, undo func()) *menu.Button {
	chosen, button := d.App.Settings, &menu.Button{Help: help}
	var resetAt uint64
	button.Press = func() {
		if before := chosen.Revision(); before == resetAt {
			undo()
		} else if reset(); chosen.Revision() != before {
			resetAt = chosen.Revision()
		}
	}
	d.OnSettingsChange(func() {
		if button.Label = label; chosen.Revision() == resetAt {
			button.Label = "Undo the reset"
		}
	})
	return button
}

// Link gives a button that leads somewhere.
func (d *Dialog) Link(label, help string, to func() scene.Transition) *menu.Button {
	return &menu.Button{Label: label, Help: help, Press: func() { d.chosen = to() }}
}

// Choose makes a transition the outcome of this update. It is for the rows to call.
func (d *Dialog) Choose(to scene.Transition) { d.chosen = to }

// Opens gives a button that covers this scene with another.
func (d *Dialog) Opens(label, help string, open func(*scene.App) scene.Scene) *menu.Button {
	return d.Link(label, help, func() scene.Transition { return scene.Push(open(d.App)) })
}

func (d *Dialog) area() paint.Rect {
	screen := paint.Inset(d.App.Layout.Interface, Margin)
	if d.Avoid.Top > screen.Bottom/2 {
		screen.Bottom = d.Avoid.Top
	}
	width := math.Floor(min(d.width, screen.Right-screen.Left))
	return paint.At(math.Floor((screen.Left+screen.Right-width)/2), screen.Top, width, math.Floor(screen.Bottom-screen.Top))
}

// Update works the page.
func (d *Dialog) Update() scene.Transition {
	if d.remake != nil && d.arrivals != d.App.Progress.Arrivals() {
		return scene.Transition{Leave: 1, Enter: d.remake(d.App)}
	}
	d.chosen = scene.Transition{}
	event := d.Page.Update(&d.App.Input, d.area())
	d.refreshIfChanged()
	if d.App.PlayMenuSound(event); event == menu.Back {
		return d.OnBack
	}
	return d.chosen
}

// UpdateRows works the rows alone, in an area, for a screen that shows no panel and has no way back.
func (d *Dialog) UpdateRows(area paint.Rect) scene.Transition {
	d.chosen = scene.Transition{}
	if event := d.Page.List.Update(&d.App.Input, area); event != menu.Back {
		d.App.PlayMenuSound(event)
	}
	return d.chosen
}

// PaintInterface paints the page.
func (d *Dialog) PaintInterface(b paint.Brush) {
	b.Fill(b.Area(), paint.Ink.Faded(0.5))
	d.PaintPage(b)
}

// PaintPage paints the page, and leaves the picture undimmed.
func (d *Dialog) PaintPage(b paint.Brush) {
	d.Page.Layout(d.area(), d.App.Input.TouchSized)
	d.Page.Draw(b)
}

// KeysOf lists the groups' settings.
func KeysOf(groups ...settings.Group) (keys []settings.Key) {
	for key := range settings.Keys() {
		if slices.Contains(groups, key.Info().Group) {
			keys = append(keys, key)
		}
	}
	return keys
}
