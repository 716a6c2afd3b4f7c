package input

import (
	"image"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	repeatDelayUpdates = 20
	repeatEveryUpdates = 5
	// captureUpdates lets someone with only a pad give up a capture, by waiting.
	captureUpdates = 5 * 60
)

// Devices remembers what must be known between updates. Make it with New.
type Devices struct {
	// Bindings may be changed at any time, and act from the next update.
	Bindings Bindings

	device     Device
	touchSized bool
	started    bool
	claims     KeyClaims
	// liveKeys went down since the last interruption. Any other key that seems down is stale.
	liveKeys  keySet
	pads      []padState
	padInUse  padState
	rumble    float64
	touch     touchControls
	pointer   pointerState
	prompts   prompts
	focused   bool
	away      bool
	playing   bool
	paused    bool
	repeating actions
	repeatIn  int

	captureDevice Device
	captureLeft   int
}

// New starts with the keyboard in use.
func New(bindings Bindings) *Devices { return &Devices{Bindings: bindings} }

// Update reads one snapshot.
func (d *Devices) Update(raw *Raw, config Config) Frame {
	var r reading
	d.prompts.followLayout(raw)
	d.rumble = config.Settings.Get(settings.Rumble) / 100 * config.Settings.Get(settings.Juice)
	if config.Playing != d.playing {
		d.playing, d.repeating = config.Playing, 0
	}
	if !d.started && raw.TouchScreen {
		d.device = Touch
	}
	d.started, d.paused = true, config.Paused
	d.claims = d.claimKeys(&config)
	lostFocus := d.followFocus(raw)
	lostPad := d.device == Pad && !slices.ContainsFunc(raw.Pads, func(pad RawPad) bool { return pad.ID == d.padInUse.id })

	d.readKeys(raw, &r)
	d.readPads(raw, config.Settings.Get(settings.StickDeadZone)/100, &r)
	d.readTouches(raw, &config, &r)
	d.readMouse(raw.Mouse, &config, &r)

	if !r.Pointer.Down && !r.Pointer.Tap {
		d.touchSized = d.device == Touch
	}

	if lostFocus || lostPad || raw.LeftFullscreen {
		if lostPad && d.device == Pad {
			d.device = Keyboard
		}
		d.captureLeft = 0
		d.release(0)
		return Frame{Device: d.device, TouchSized: d.touchSized, Interrupted: true}
	}
	if d.captureLeft > 0 {
		return d.capture(&r)
	}
	r.Text = raw.Text
	return d.interpret(&r)
}

// followFocus reports the moment at which the focus is lost. A window that never had it is not away:
// without a window manager, or in a frame of a page, it may be played all the same.
func (d *Devices) followFocus(raw *Raw) (lost bool) {
	lost = d.focused && raw.Unfocused
	if d.away && !raw.Unfocused {
		d.prompts.forget() // the keyboard's layout may have changed
	}
	d.away, d.focused = raw.Unfocused && (d.away || lost), !raw.Unfocused
	return lost
}

func (d *Devices) readKeys(raw *Raw, r *reading) {
	for _, key := range raw.KeysPressed {
		switch {
		case key == ebiten.KeyF11, d.isAltEnter(key, raw.KeysDown):
			r.ToggleFullscreen = true
		case key == ebiten.KeyF3 && d.bound(Key(key)) == 0 && d.captureLeft == 0:
			r.ToggleFrameTimes = true
		case physical(key):
			d.device = Keyboard
			d.liveKeys.add(key)
			r.keysPressed.add(key)
			d.noteControl(Key(key), false, true, r)
		}
	}
	for _, key := range raw.KeysDown {
		if d.liveKeys.has(key) {
			r.keysDown.add(key)
			d.noteControl(Key(key), true, false, r)
		}
	}
	d.liveKeys = r.keysDown
}

// isAltEnter is false if the player has bound both keys, and so may well press them together in play.
func (d *Devices) isAltEnter(key ebiten.Key, down []ebiten.Key) bool {
	return (key == ebiten.KeyEnter || key == ebiten.KeyNumpadEnter) && slices.ContainsFunc(down, func(alt ebiten.Key) bool {
		return (alt == ebiten.KeyAltLeft || alt == ebiten.KeyAltRight) && (d.bound(Key(alt)) == 0 || d.bound(Key(key)) == 0)
	})
}

func (d *Devices) noteControl(control Control, held, pressed bool, r *reading) {
	bound := d.bound(control)
	r.game.note(bound, held, pressed)
	r.menu.note(menuMeaning(control, bound), held, pressed)
	r.straightDown = r.straightDown || bound.has(Down)
	if pressed && d.captureLeft > 0 && control.device == d.captureDevice {
		r.Captured, r.Control = true, control
	}
}

func (d *Devices) bound(control Control) actions {
	if action, ok := d.Bindings.ActionOf(control); ok {
		return action.set()
	}
	return 0
}

func (d *Devices) interpret(r *reading) Frame {
	r.Device, r.TouchSized = d.device, d.touchSized
	r.Held, r.Pressed = r.game.held.buttons(), r.game.pressed.buttons()
	if r.game.held.has(Down) && !r.straightDown {
		r.Held |= player.Slant
	}
	r.ShortHopPressed = r.game.pressed.has(ShortHop)
	r.Pause = r.game.pressed.has(Pause)
	r.Confirm, r.Back, r.Reset = r.menu.pressed&menuConfirm != 0, r.menu.pressed&menuBack != 0, r.menu.pressed&menuReset != 0
	r.Step, r.Repeated = d.step(r.menu)
	return r.Frame
}

// step gives a menu's move: at once for a press, and then again and again while it is held.
func (d *Devices) step(menu activity) (step image.Point, repeated bool) {
	if fresh := menu.pressed & directions; fresh != 0 {
		d.repeating, d.repeatIn = fresh&-fresh, repeatDelayUpdates
		return stepOf(d.repeating), false
	}
	d.repeating &= menu.held
	if d.repeatIn--; d.repeating == 0 || d.repeatIn > 0 {
		return image.Point{}, false
	}
	d.repeatIn = repeatEveryUpdates
	return stepOf(d.repeating), true
}

func stepOf(direction actions) image.Point {
	switch direction {
	case goLeft:
		return image.Pt(-1, 0)
	case goRight:
		return image.Pt(1, 0)
	case goUp:
		return image.Pt(0, -1)
	}
	return image.Pt(0, 1)
}

// ScreenChanged keeps what was meant for one screen from acting on the next: a direction stops moving
// menus, and the second half of a double tap is dropped. Moves stay held, though they are not pressed
// anew, so that a player can pause and resume in the middle of a jump.
func (d *Devices) ScreenChanged() {
	d.pointer.expectDoubleTap()
	d.release(moves)
	d.prompts.forget() // a browser tells the keyboard's layout only some time after the start
}

// ReleaseAll makes whatever is held count as released until it is pressed anew.
func (d *Devices) ReleaseAll() { d.release(0) }

func (d *Devices) release(except actions) {
	d.repeating = 0
	for key := range ebiten.KeyMax + 1 {
		if d.liveKeys.has(key) && d.bound(Key(key))&except == 0 {
			d.liveKeys.remove(key)
		}
	}
	for i := range d.pads {
		pad := &d.pads[i]
		pad.stickStale = pad.stickStale || except == 0
		for button := range PadButton(padButtonCount) {
			if pad.down.has(button) && d.bound(Button(button))&except == 0 {
				pad.stale = pad.stale.With(button)
			}
		}
	}
	d.touch.release(except != 0)
	d.pointer.release()
}

// Capture waits for the next press on Keyboard or Pad, which arrives as Frame.Captured. Until then
// frames are empty. Esc, a tap, an interruption or five seconds end it with nothing.
func (d *Devices) Capture(device Device) { d.captureDevice, d.captureLeft = device, captureUpdates }

// CaptureSecondsLeft counts down while a capture is under way, and is otherwise 0.
func (d *Devices) CaptureSecondsLeft() int { return (d.captureLeft + 59) / 60 }

func (d *Devices) capture(r *reading) Frame {
	d.captureLeft--
	cancelled := r.KeyPressed(ebiten.KeyEscape) || r.Pointer.Tap || !r.Captured && r.menu.pressed&menuBack != 0
	if cancelled || r.Captured || d.captureLeft == 0 {
		d.captureLeft = 0
		d.release(0)
	}
	return Frame{Device: d.device, TouchSized: d.touchSized, ToggleFullscreen: r.ToggleFullscreen, Captured: r.Captured && !cancelled, Control: r.Control}
}
