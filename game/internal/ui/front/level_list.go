package front

import (
	"image"
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/internal/ui/mountain"
	"github.com/coyote/coyote/juice"
)

const sidePanelPx = 236

// levelList is the mountain, and a panel about the selected place. Keys and pads work one of the two at a time.
type levelList struct {
	*dialog.Dialog
	picture  *mountain.Picture
	coyote   mountain.Walker
	selected int
	card     card
	prompt   prompt
	// unread lists the places whose maps are still to be read, one in each update: all at once would stall a phone.
	unread   []int
	arrivals uint64 // of the progress that is shown

	eye       juice.Vec // the point of the mountain in the middle of the view
	following bool      // the eye keeps to the selection, until the player scrolls
	pressedAt juice.Vec // on the mountain, which a shaky tap moves
	chosen    scene.Transition
}

// NewLevelList gives the mountain, with the coyote at the level last played.
func NewLevelList(app *scene.App) scene.Scene {
	s := &levelList{Dialog: dialog.New(app, "", 0), picture: mountain.NewPicture(mountain.Lay(app.Campaign)), following: true}
	s.Page.List.Inactive, s.Page.AtTop = true, true
	entries := app.Campaign.Levels()
	s.selected = app.Progress.Continue(entries)
	if last := slices.IndexFunc(entries, func(entry pack.Level) bool { return entry.ID == app.Progress.LastPlayed() }); last >= 0 {
		s.selected = last
	}
	s.coyote = s.picture.WalkerAt(s.selected)
	s.markAll()
	s.eye = s.picture.Places[s.selected].At
	s.scroll()
	return s
}

func (s *levelList) markAll() {
	app, entries := s.App, s.App.Campaign.Levels()
	s.arrivals, s.unread = app.Progress.Arrivals(), nil
	for i, entry := range entries {
		open := app.Progress.Unlocked(entries, i)
		s.picture.Mark(i, mountain.Mark{Open: open, Passed: app.Progress.Level(entry.ID).Passed()})
		begun := slices.ContainsFunc(app.Campaign.ChapterOf(entry).Levels, func(other pack.Level) bool { return app.Progress.Level(other.ID).Played() })
		if open || entry.Secret && begun {
			s.unread = append(s.unread, i)
		}
	}
	away := func(place int) int { return max(place-s.selected, s.selected-place) }
	slices.SortStableFunc(s.unread, func(a, b int) int { return away(a) - away(b) })
	atSummit := app.Progress.EndingOpen(entries)
	s.picture.Mark(len(entries), mountain.Mark{Open: atSummit, Passed: atSummit})
	s.choose(s.selected)
}

// readOn marks places until one has taken the reading of a map.
func (s *levelList) readOn() {
	for known := true; known && len(s.unread) > 0; s.unread = s.unread[1:] {
		known = s.App.Journey().Surveyed(s.picture.Places[s.unread[0]].Level)
		s.read(s.unread[0])
	}
}

func (s *levelList) read(index int) {
	if place := s.picture.Places[index]; !place.Summit() {
		s.picture.Mark(index, markOf(s.App.Journey(), place.Level))
	}
}

// choose selects a place, and sends the coyote there if the trail goes that far.
func (s *levelList) choose(place int) {
	s.selected, s.following = place, true
	if s.read(place); s.picture.Marks[place].Open {
		s.coyote.HeadFor(place)
	}
	s.fillPanel()
}

func (s *levelList) upright() bool {
	return s.App.Layout.Interface.Bottom > s.App.Layout.Interface.Right
}

// areas gives the part of the screen that shows the mountain, and the panel's.
func (s *levelList) areas() (view, panel paint.Rect) {
	const margin = 4
	view = paint.At(0, 0, math.Floor(s.App.Layout.Interface.Right), math.Floor(s.App.Layout.Interface.Bottom))
	panel = paint.Inset(view, margin)
	touch := s.App.Input.TouchSized
	if !s.upright() {
		panel.Left = panel.Right - sidePanelPx
		view.Right = panel.Left
		return view, panel
	}
	panel.Top = panel.Bottom - s.Page.Panel.Chrome(touch) - s.Page.List.Height(panel.Right-panel.Left-20, touch)
	view.Bottom = panel.Top
	return view, panel
}

// origin is where the mountain's own origin lies on the screen.
func (s *levelList) origin() juice.Vec {
	view, _ := s.areas()
	return juice.Vec{X: math.Floor(view.Right / 2), Y: math.Round(view.Bottom/2 - s.eye.Y)}
}

func (s *levelList) Update() scene.Transition {
	in, list := &s.App.Input, &s.Page.List
	if s.arrivals != s.App.Progress.Arrivals() {
		s.markAll()
	}
	s.readOn()
	if place := s.picture.Places[s.selected]; s.picture.Marks[s.selected].Open && !place.Summit() {
		s.App.Expect(s.App.Campaign, place.Level)
	}
	s.chosen = scene.Transition{}
	s.arrangePanel()
	view, panel := s.areas()
	onMountain := list.Inactive
	event := s.Page.Update(in, panel)
	switch {
	case onMountain && event != menu.Back:
		event = max(event, s.steer())
	case event == menu.Back && in.Back:
		list.Inactive = true
		s.App.PlayMenuSound(event)
		event = menu.None
	}
	if in.Pointer.Hovered {
		list.Inactive = !in.Pointer.Over(s.Page.Area())
	}
	event = max(event, s.point(view))
	s.coyote.Update()
	s.scroll()
	if s.App.PlayMenuSound(event); event == menu.Back {
		return scene.Pop()
	}
	return s.chosen
}

// steer works the mountain by keys or a pad.
func (s *levelList) steer() menu.Event {
	switch in := &s.App.Input; {
	case in.Back:
		return menu.Back
	case in.Confirm:
		s.Page.List.Inactive = false
		s.focusFirstButton()
		return menu.Confirmed
	case in.Step != (image.Point{}):
		next := s.picture.Neighbour(s.selected, in.Step.X, in.Step.Y)
		if next == s.selected {
			return menu.None
		}
		s.choose(next)
		return menu.Moved
	}
	return menu.None
}

// point works the mountain by mouse or touch: a tap selects a place, and a second one plays it.
func (s *levelList) point(view paint.Rect) menu.Event {
	const notchPx = 40
	pointer := s.App.Input.Pointer
	if pointer.Down && paint.Contains(view, float64(pointer.Origin.X), float64(pointer.Origin.Y)) && pointer.Drag.Y != 0 {
		s.eye.Y, s.following = s.eye.Y-float64(pointer.Drag.Y), false
	}
	if pointer.WheelNotches != 0 && pointer.Over(view) {
		s.eye.Y, s.following = s.eye.Y+pointer.WheelNotches*notchPx, false
	}
	if pointer.Pressed {
		s.pressedAt = juice.Vec{X: float64(pointer.At.X) - s.origin().X, Y: float64(pointer.At.Y) - s.origin().Y}
	}
	if !pointer.Tapped(view) {
		return menu.None
	}
	place, found := s.picture.Near(s.pressedAt)
	switch {
	case !found:
		return menu.None
	case place != s.selected:
		s.choose(place)
		s.Page.List.Inactive, s.following = true, false // it stays under the finger, for the second tap
		return menu.Moved
	case !s.picture.Marks[place].Open:
		return menu.Refused
	}
	s.play()
	return menu.Confirmed
}

func (s *levelList) scroll() {
	view, _ := s.areas()
	if s.following {
		s.eye.Y += (s.picture.Places[s.selected].At.Y - 24 - s.eye.Y) * 0.12
	}
	bounds, half := s.picture.Bounds(), view.Bottom/2
	s.eye.Y = min(bounds.Bottom-half, max(bounds.Top+half, s.eye.Y))
}

// promptTop is just outside the panel.
func (s *levelList) promptTop() float64 {
	if s.upright() {
		return s.Page.Area().Top - promptPx - 2
	}
	return s.Page.Area().Bottom + 2
}

// overMountain is a dialog that the level list has opened.
type overMountain struct {
	*dialog.Dialog
	list *levelList
}

func (o overMountain) PaintInterface(b paint.Brush) {
	o.list.paintMountain(b)
	o.Dialog.PaintInterface(b)
}

func (s *levelList) paintMountain(b paint.Brush) {
	origin := s.origin()
	s.picture.Paint(b.Shifted(origin.X, origin.Y), mountain.Frame{
		Coyote: &s.coyote, Scarf: s.App.Stage.Scarf, Selected: s.selected, EyeY: s.eye.Y, Updates: s.App.Updates,
	})
}

func (s *levelList) PaintInterface(b paint.Brush) {
	s.arrangePanel()
	view, panel := s.areas()
	s.Page.Layout(panel, s.App.Input.TouchSized)
	s.paintMountain(b)
	plate := paint.At(view.Left+4, view.Top+4, paint.Width(s.card.stonesInAll)+28, 20)
	b.NineSlice("button", plate)
	hud.PaintStone(b, true, plate.Left+11, plate.Top+9)
	b.Text(s.card.stonesInAll, plate.Left+21, plate.Top+3, paint.Cream)
	if device := s.App.Input.Device; s.Page.List.Inactive && device != input.Touch && device != input.Mouse {
		paintPrompt(b, s.prompt.text(s.App, "{confirm} Choose"), s.Page.Area().Right, s.promptTop())
	}
	s.Page.Draw(b)
}
