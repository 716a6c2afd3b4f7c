package game

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Where the touch controls lie on the phone.
var (
	padRight   = input.Vec{X: 110, Y: 618}
	jumpButton = input.Vec{X: 310, Y: 636}
)

func (r *rig) cancelFingers() {
	for _, touch := range r.raw.Touches {
		r.raw.TouchesCancelled = append(r.raw.TouchesCancelled, touch.ID)
	}
	r.fingers()
	r.raw.TouchesCancelled = nil
}

func TestACancelledTouchStopsTheCoyoteAndChoosesNothing(t *testing.T) {
	r := newRig(t, nil, playingMap(t, "canyon-1")).onPhone()
	for range 20 {
		r.fingers(padRight)
	}
	ran := r.session().World.Player().Velocity().X
	r.cancelFingers()
	if r.wait(15); ran == 0 || r.session().World.Player().Velocity().X != 0 {
		t.Errorf("it ran at %v, and then at %v", ran, r.session().World.Player().Velocity().X)
	}
	r.touch(middleOf(r.app.Devices.PauseButton()))
	resume := middleOf(r.list().RowArea(0))
	resume.X -= 80
	r.fingers(resume)
	r.cancelFingers()
	if r.touch(input.Vec{X: 5, Y: 730}); r.title() != "Paused" {
		t.Fatal("a cancelled touch chose its row")
	}
	if r.touch(resume); r.title() != "" {
		t.Error("a tap in the same place did not")
	}
}

func TestTappingPauseTwiceLeavesTheRunPausedOrResumed(t *testing.T) {
	for _, size := range [][2]int{{360, 740}, {360, 600}, {412, 915}, {740, 360}} {
		for gap, want := range map[int]string{0: "Paused", 10: "Paused", 25: "", 90: ""} {
			r := newRig(t, nil, playingMap(t, "canyon-1")).onPhone()
			r.app.Layout = draw.Fit(size[0], size[1], false)
			r.wait(1)
			run, button := r.session(), r.app.Devices.PauseButton()
			r.touch(middleOf(button))
			if page := r.menus().Dialog().Page.Area(); !paint.Empty(paint.Intersect(page, button)) {
				t.Errorf("%v: the menu at %v lies under the pause button at %v", size, page, button)
			}
			r.wait(gap)
			r.touch(middleOf(button))
			if r.wait(2 * wipeUpdates); r.title() != want || r.session() != run {
				t.Errorf("%v, %d updates apart: the screen is %q, want %q over the same run", size, gap, r.title(), want)
			}
		}
	}
}

func TestADoubleTapDoesNotReachTheNextScreen(t *testing.T) {
	r := newRig(t, nil, playingMap(t, "canyon-1")).onPhone()
	r.touch(middleOf(r.app.Devices.PauseButton()))
	r.wait(30)
	r.keep("phone-pause")
	r.choose("Options", "Touch")
	back := func(gap int) {
		page := r.menus().Dialog().Page.Area()
		r.wait(gap)
		r.touch(input.Vec{X: max(page.Left+20, 50), Y: page.Top + 20})
	}
	back(30)
	if back(5); r.title() != "Options" {
		t.Errorf("a double tap on Back led to %q", r.title())
	}
	if back(30); r.title() != "Paused" {
		t.Errorf("a later tap led to %q", r.title())
	}
}

// heights gives where the feet are after each of a jump's first ticks. After the third, it calls interrupt.
func (r *rig) heights(hold, interrupt func()) (feet []physics.Px) {
	r.wait(30)
	began := r.session().World.Tick()
	r.session().OnTick = func(player.Input, player.Events) { feet = append(feet, r.session().World.Player().Box().Bottom) }
	for r.session().World.Tick() < began+3 {
		hold()
	}
	interrupt()
	for range 30 {
		hold()
	}
	return feet[:25]
}

func TestAJumpGoesOnThroughAPause(t *testing.T) {
	const space, esc = ebiten.KeySpace, ebiten.KeyEscape
	holdSpace := func(r *rig) { r.holdKeys(space) }
	pad := func(r *rig, buttons ...input.PadButton) {
		r.raw.Pads = []input.RawPad{{}}
		for _, button := range buttons {
			r.raw.Pads[0].Down = r.raw.Pads[0].Down.With(button)
		}
		r.wait(1)
	}
	for name, c := range map[string]struct {
		chosen              choices
		hold, pause, resume func(*rig)
	}{
		"keys held throughout": {nil, holdSpace, func(r *rig) { r.holdKeys(space, esc); holdSpace(r) }, func(r *rig) { r.holdKeys(space, esc) }},
		"resumed with jump":    {nil, holdSpace, func(r *rig) { r.tap(esc) }, holdSpace},
		"a pad": {
			nil, func(r *rig) { pad(r, input.PadSouth) },
			func(r *rig) { pad(r, input.PadSouth, input.PadStart); pad(r, input.PadSouth) }, func(r *rig) { pad(r, input.PadSouth, input.PadStart) },
		},
		"touch": {
			nil, func(r *rig) { r.fingers(jumpButton) },
			func(r *rig) {
				r.fingers(jumpButton, middleOf(r.app.Devices.PauseButton()))
				r.fingers(jumpButton)
				r.wait(30)
			},
			func(r *rig) { r.fingers(jumpButton, middleOf(r.app.Devices.PauseButton())) },
		},
		"a full jump, only tapped": {
			choices{settings.AlwaysFullJump: 1}, func(r *rig) {
				if r.session().World.Player().Ground().Standing {
					r.flick(space)
				}
				r.wait(1)
			}, func(r *rig) { r.tap(esc) }, func(r *rig) { r.flick(ebiten.KeyEnter) },
		},
	} {
		r := newRig(t, c.chosen, playingMap(t, "canyon-1")).onPhone()
		want := r.heights(func() { c.hold(r) }, func() {})
		r = newRig(t, c.chosen, playingMap(t, "canyon-1")).onPhone()
		got := r.heights(func() { c.hold(r) }, func() {
			if c.pause(r); r.title() != "Paused" {
				t.Fatalf("%s: it did not pause", name)
			}
			c.resume(r)
		})
		if !slices.Equal(got, want) || want[0]-slices.Min(want) < 45*physics.Pixel {
			t.Errorf("%s: the feet were at %v, and with no pause at %v", name, got, want)
		}
	}
}

func TestResumingStartsNoMove(t *testing.T) {
	r := newRig(t, choices{settings.DashAimPause: 1}, playingMap(t, "playground"))
	r.wait(30)
	var events player.Event
	r.session().OnTick = func(_ player.Input, e player.Events) { events |= e.Set }
	r.holdKeys(ebiten.KeyX) // aiming
	r.tap(ebiten.KeyEscape)
	r.holdKeys(ebiten.KeyZ, ebiten.KeyR)
	for range 20 {
		r.holdKeys(ebiten.KeyZ, ebiten.KeyR, ebiten.KeySpace)
	}
	if r.title() != "" || events != 0 || r.session().World.Tick() < 45 {
		t.Errorf("on %q at tick %d, these happened: %v", r.title(), r.session().World.Tick(), events)
	}
}

func TestAFingerOnASliderDragsItOrScrollsAtOnce(t *testing.T) {
	r := newRig(t, nil, func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) }).onPhone()
	// The track runs from 74 to 252, and 100 ms is a third of the way.
	row := r.rowOf(settings.CoyoteMs)
	knob := input.Vec{X: 133, Y: row.Bottom - 18}
	r.keep("phone-assist")
	if r.swipe(knob, 34, 2); r.app.Settings.Get(settings.CoyoteMs) != 150 {
		t.Errorf("a drag of 34 px gave %g ms", r.app.Settings.Get(settings.CoyoteMs))
	}
	r.swipe(input.Vec{X: 230, Y: knob.Y}, 3, -33)
	if moved := row.Top - r.list().RowArea(r.list().Focused()).Top; r.app.Settings.Get(settings.CoyoteMs) != 150 || moved < 20 {
		t.Errorf("a scroll of 33 px gave %g ms, and moved the list by %g px", r.app.Settings.Get(settings.CoyoteMs), moved)
	}
	r.wait(60)
	if r.swipe(input.Vec{X: 76, Y: r.rowOf(settings.CoyoteMs).Bottom - 18}, 2, 3); r.app.Settings.Get(settings.CoyoteMs) != 0 {
		t.Errorf("a shaky tap at the track's start gave %g ms", r.app.Settings.Get(settings.CoyoteMs))
	}
	if r.swipe(input.Vec{X: 64, Y: r.rowOf(settings.CoyoteMs).Bottom - 18}, 34, 0); r.app.Settings.Get(settings.CoyoteMs) == 0 {
		t.Error("the knob at the track's end cannot be taken by its outer edge")
	}
}

func TestAShortcutGivesWayToThePlayersBindings(t *testing.T) {
	r := newRig(t, nil, playingMap(t, "canyon-1"))
	if r.tap(ebiten.KeyF3); !r.app.Values().On(settings.ShowFrameTime) {
		t.Error("F3 does not show the graph")
	}
	r.tap(ebiten.KeyF3, ebiten.KeyEscape)
	r.choose("Options", "Keyboard")
	r.list().Focus(int(input.Jump))
	r.tap(ebiten.KeyEnter, ebiten.KeyF3, ebiten.KeyEscape, ebiten.KeyEscape, ebiten.KeyEscape)
	r.wait(30)
	if r.holdKeys(ebiten.KeyF3); r.app.Values().On(settings.ShowFrameTime) || r.session().World.Player().State() != player.Jumping {
		t.Errorf("bound to jump, F3 gave %v, and the graph: %t", r.session().World.Player().State(), r.app.Values().On(settings.ShowFrameTime))
	}
	r.app.Devices.Bindings.Bind(input.Dash, 0, input.Key(ebiten.KeyAltLeft))
	r.app.Devices.Bindings.Bind(input.Jump, 0, input.Key(ebiten.KeyEnter))
	if r.holdKeys(ebiten.KeyAltLeft, ebiten.KeyEnter); r.app.Values().On(settings.Fullscreen) {
		t.Error("a dash and a jump filled the display")
	}
}

func TestAPhoneHasButtonsForFingersBeforeTheFirstTouch(t *testing.T) {
	r := newRig(t, nil, playingMap(t, "canyon-1")).onPhone()
	if !r.app.Input.TouchSized || paint.Empty(r.app.Devices.PauseButton()) {
		t.Error("the layout is a keyboard's")
	}
	if r.tap(ebiten.KeySpace); r.app.Input.TouchSized {
		t.Error("it stays so after a key")
	}
}
