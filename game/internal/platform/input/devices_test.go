package input

import (
	"image"
	"math"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestDefaultControls(t *testing.T) {
	for key, move := range map[ebiten.Key]player.Buttons{
		ebiten.KeyArrowLeft: player.Left, ebiten.KeyA: player.Left, ebiten.KeyD: player.Right, ebiten.KeyW: player.Up,
		ebiten.KeyS: player.Down, ebiten.KeySpace: player.Jump, ebiten.KeyC: player.Jump, ebiten.KeyX: player.Dash,
		ebiten.KeyShiftLeft: player.Dash, ebiten.KeyShiftRight: player.Dash, ebiten.KeyZ: player.Attack,
		ebiten.KeyJ: player.Attack, ebiten.KeyR: player.Retry,
	} {
		r := newRig(t)
		r.want(key.String(), r.press(key), move, move)
		r.want(key.String()+" held", r.update(), move, 0)
	}
	r := newRig(t)
	for button, move := range map[PadButton]player.Buttons{
		PadSouth: player.Jump, PadWest: player.Dash, PadEast: player.Attack, PadBack: player.Retry, PadLeft: player.Left,
	} {
		r.want(Button(button).String(), r.buttons(button), move, move)
	}
	r.check("Start and Esc pause", r.buttons(PadStart).Pause && r.tap(ebiten.KeyEscape).Pause)
	r.check("north and V hop", r.buttons(PadNorth).ShortHopPressed && r.press(ebiten.KeyV).ShortHopPressed)
}

func TestOneTapIsOnePressHoweverSeldomTicksRun(t *testing.T) {
	for phase := range 9 {
		r := newRig(t)
		var latch player.Latch
		jumps := 0
		for update := range 27 {
			if update == phase {
				r.raw.KeysPressed = []ebiten.Key{ebiten.KeySpace}
			}
			frame := r.update()
			r.check("a tap is never held", frame.Held == 0)
			latch.Sample(frame.Held, frame.Pressed)
			if update%9 == 8 && latch.Take().Pressed.Has(player.Jump) {
				jumps++
			}
		}
		r.check("one tap is one jump", jumps == 1)
	}
}

func TestLosingFocusReleasesEverything(t *testing.T) {
	r := newRig(t)
	r.press(ebiten.KeyArrowRight)
	r.touch(r.button(Dash))
	r.raw.Pads = []RawPad{{Down: PadButtons(0).With(PadSouth), Stick: Vec{Y: -1}}}
	r.want("all held", r.update(), player.Right|player.Dash|player.Jump|player.Up, player.Jump|player.Up)

	r.raw.Unfocused = true
	r.check("it interrupts, once", r.update().Interrupted && !r.update().Interrupted)
	r.raw.Pads[0].Down = r.raw.Pads[0].Down.With(PadEast)
	r.want("a pad used elsewhere", r.update(), 0, 0)
	r.raw.Unfocused = false
	r.want("back, with all still reported down", r.update(), 0, 0)
	r.want("pressed anew", r.press(ebiten.KeyArrowRight), player.Right, player.Right)
}

func TestAWindowThatNeverHadFocusStillPlays(t *testing.T) {
	r := newRig(t)
	r.Devices, r.raw.Unfocused = New(DefaultBindings()), true
	r.want("pad", r.buttons(PadSouth), player.Jump, player.Jump)
}

func TestDeadZoneIsRadialAdjustableAndHasHysteresis(t *testing.T) {
	r := newRig(t)
	frame := r.stick(Vec{0.2, 0.2})
	r.check("a resting stick does nothing", frame.Held == 0 && frame.Step == image.Point{} && frame.Device == Keyboard)
	r.want("past the zone", r.stick(Vec{X: 0.31}), player.Right, player.Right)
	r.want("trembling at its edge", r.stick(Vec{X: 0.27}), player.Right, 0)
	r.want("back inside", r.stick(Vec{X: 0.2}), 0, 0)
	r.want("at the edge again", r.stick(Vec{X: 0.27}), 0, 0)
	r.want("a diagonal", r.stick(Vec{0.25, -0.25}), player.Right|player.Up, player.Right|player.Up)
	r.config.Settings.Set(settings.StickDeadZone, 70)
	r.want("a wider zone", r.stick(Vec{X: 0.5}), 0, 0)
}

func TestDownIsSlantedBeyondThirtyDegrees(t *testing.T) {
	for degrees := -66; degrees <= 66; degrees++ {
		x, y := math.Sincos(float64(degrees) * math.Pi / 180)
		held := newRig(t).stick(Vec{x, y}).Held
		if slanted := degrees < -30 || degrees > 30; !held.Has(player.Down) || held.Has(player.Slant) != slanted {
			t.Errorf("%d° from straight down gives %09b", degrees, held)
		}
	}
	r := newRig(t)
	r.check("keys never slant", !r.press(ebiten.KeyArrowDown, ebiten.KeyArrowRight).Held.Has(player.Slant))
}

func TestPadsComeAndGo(t *testing.T) {
	r := newRig(t)
	r.buttons(PadSouth)
	r.raw.Pads = append(r.raw.Pads, RawPad{ID: 5})
	r.update()
	r.raw.Pads = r.raw.Pads[:1]
	r.check("an idle pad leaves unnoticed", !r.update().Interrupted)
	r.raw.Pads = nil
	r.check("the pad in use interrupts, once", r.update().Interrupted && !r.update().Interrupted)

	r.raw.Pads = []RawPad{{ID: 9, Unmapped: true, Down: 1, Stick: Vec{Y: -1}}}
	r.want("an unknown pad, with an axis that rests at its end", r.update(), player.Jump, player.Jump)
	r.check("its buttons go by number", r.Prompt(Jump) == "Button 1")
	r.raw.Pads[0].Stick = Vec{}
	r.update()
	r.raw.Pads[0].Stick = Vec{X: -1}
	r.want("its stick", r.update(), player.Jump|player.Left, player.Left)
}

func TestMenuStepsRepeat(t *testing.T) {
	for name, hold := range map[string]func(*rig) Frame{
		"arrow": func(r *rig) Frame { return r.press(ebiten.KeyArrowDown) },
		"bound": func(r *rig) Frame { return r.press(ebiten.KeyS) },
		"d-pad": func(r *rig) Frame { return r.buttons(PadDown) },
		"stick": func(r *rig) Frame { return r.stick(Vec{0.5, 0.7}) },
	} {
		r := newRig(t)
		r.check(name+" steps at once", hold(r).Step == image.Pt(0, 1))
		for update := 1; update <= 30; update++ {
			r.check(name+" repeats after a pause", r.update().Repeated == (update == 20 || update == 25 || update == 30))
		}
		r.ScreenChanged()
		for range 30 {
			r.check(name+" does not run on into the next menu", r.update().Step == image.Point{})
		}
	}
}

func TestResumingDoesNotJumpButStillRuns(t *testing.T) {
	r := newRig(t)
	r.check("jump confirms", r.press(ebiten.KeySpace, ebiten.KeyD).Confirm && r.buttons(PadSouth).Confirm)
	r.ScreenChanged()
	r.want("after the menu", r.update(), player.Right|player.Jump, 0)
	r.buttons()
	r.want("pressed anew", r.buttons(PadSouth), player.Right|player.Jump, player.Jump)
}

func TestShortcuts(t *testing.T) {
	r := newRig(t)
	frame := r.tap(ebiten.KeyF5)
	r.check("only that key is pressed", frame.KeyPressed(ebiten.KeyF5) && !frame.KeyPressed(ebiten.KeyF6))
	frame = r.buttons(4)
	r.check("a bumper is pressed", frame.PadPressed(4) && frame.PadHeld(4))
	frame = r.press(ebiten.KeyAltLeft, ebiten.KeyEnter)
	r.check("Alt+Enter does not confirm", frame.ToggleFullscreen && !frame.Confirm && frame.KeyHeld(ebiten.KeyAltLeft))
	r.check("F11 fills the display", r.tap(ebiten.KeyF11).ToggleFullscreen)
}

func TestRumbleFollowsItsSettingsAndTheDevice(t *testing.T) {
	r := newRig(t)
	strength := func() float64 { return r.vibration(0.8, time.Second).StrongMagnitude }
	r.check("a keyboard player's pad lies still", strength() == 0)
	r.config.Settings.Set(settings.Rumble, 50)
	r.buttons(PadSouth)
	r.check("the setting scales it", strength() == 0.4)
	r.config.Settings.Set(settings.Juice, 0)
	r.update()
	r.check("the master switch stops it", strength() == 0)
}

func TestMouse(t *testing.T) {
	r := newRig(t)
	r.raw.Mouse.At = Vec{300, 150}
	p := r.update().Pointer
	r.check("it hovers, while it moves", p.Hovered && p.At == image.Pt(100, 50) && !r.update().Pointer.Hovered)
	r.raw.Mouse.Pressed = true
	frame := r.update()
	r.check("a click within one update is a tap", frame.Pointer.Tap && frame.Device == Mouse)
	r.raw.Mouse.Pressed, r.raw.Mouse.Down = true, true
	r.update()
	r.raw.Mouse.At.X += 30
	r.check("it drags", r.update().Pointer.Drag == image.Pt(10, 0))
	r.raw.Mouse.Down = false
	r.check("a drag is no tap", !r.update().Pointer.Tap)
}
