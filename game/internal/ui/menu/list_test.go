package menu

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/settings"
)

func TestFocusStaysInViewAndGoesRound(t *testing.T) {
	for _, device := range []input.Device{input.Keyboard, input.Pad} {
		r := newRig(t, device)
		r.show(append([]Row{Heading("All")}, r.everySetting()...)...)
		for range len(r.List.Rows) - 1 {
			same(r, "event", r.key(ebiten.KeyDown), Moved)
			row := r.List.RowArea(r.List.Focused())
			same(r, "the part in view", paint.Intersect(row, r.List.scroll.view), row)
		}
		same(r, "round to the first", r.List.Focused(), 1)
		same(r, "with its heading in view", r.List.scroll.offset, 0)
		same(r, "a held key stops at the end", r.List.stepFocus(-1, true), None)
	}
}

func TestAListOfWordsScrollsByKey(t *testing.T) {
	r := newRig(t, input.Keyboard)
	r.show(Note(strings.Repeat("line\n", 60)))
	for range 30 {
		r.key(ebiten.KeyDown)
	}
	same(r, "at the end", r.List.RowArea(0).Bottom, r.List.scroll.view.Bottom)
}

func TestMouseHoversWheelsAndDragsTheBar(t *testing.T) {
	r := newRig(t, input.Mouse)
	r.show(r.everySetting()...)
	over := centre(r.List.RowArea(2))
	same(r, "hover", r.update(input.Raw{Mouse: input.RawMouse{At: over}}), Moved)
	same(r, "focus", r.List.Focused(), 2)
	r.update(input.Raw{Mouse: input.RawMouse{At: over, WheelNotches: 2}})
	same(r, "wheel", r.List.scroll.offset, 2*pxPerNotch)
	r.drag(centre(r.List.scroll.thumb()), input.Vec{Y: 359})
	same(r, "bar", r.List.scroll.offset, r.List.scroll.limit())
	same(r, "settings", r.values, settings.Defaults())
}

func TestAShakyFingerTapsAndALongerMoveScrolls(t *testing.T) {
	r := newRig(t, input.Touch)
	r.show(r.everySetting()...)
	more := centre(r.sliderParts(2).more)
	same(r, "39 px", r.drag(more, input.Vec{X: more.X, Y: more.Y - 39}), Changed)
	same(r, "the row where it began", r.values.Get(settings.RunBrakeMs), 100)
	same(r, "scrolled", r.List.scroll.offset, 0)

	before, track := r.values, centre(r.sliderParts(2).track)
	same(r, "41 px up a track", r.drag(track, input.Vec{X: track.X, Y: track.Y - 41}), None)
	released := r.List.scroll.offset
	r.update(input.Raw{})
	same(r, "it scrolls and glides", released >= 41 && r.List.scroll.offset > released, true)
	same(r, "a touch that stops the glide", r.drag(track), None)
	same(r, "settings", r.values, before)
}

func TestTheFirstTouchHitsTheRowThatWasUnderIt(t *testing.T) {
	r := newRig(t, input.Keyboard)
	r.show(&Button{}, &Button{}, &Button{}, &Button{}, r.setting(settings.Invincible))
	r.device = input.Touch
	same(r, "tap", r.drag(centre(r.List.RowArea(4))), Changed)
	r.update(input.Raw{})
	same(r, "rows then grow", height(r.List.RowArea(4)), 36)
}

func TestRowsMayChangeUnderTheFocus(t *testing.T) {
	onEachDevice(t, func(r *rig) {
		r.show(&Button{}, &Button{Press: func() { r.List.Rows = nil }})
		r.key(ebiten.KeyDown)
		r.use(ebiten.KeyEnter, r.List.RowArea(1))
		same(r, "focus", r.List.Focused(), -1)
		r.Draw(r.brush(new(quadCount)))
		same(r, "an empty list", r.key(ebiten.KeyDown), None)
		r.show(&Grid{})
		same(r, "an empty grid", r.use(ebiten.KeyEnter, r.List.RowArea(0)), None)
	})
}
