package input

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Config is what the devices need to know of the game in one update.
type Config struct {
	// DevicePxPerInterfacePx and DevicePxPerScreenPx must be above zero. A screen px is a CSS px.
	DevicePxPerInterfacePx, DevicePxPerScreenPx float64
	// Size is the interface's, in its own px.
	Size     image.Point
	Settings *settings.Values
	// Playing makes the touch controls live.
	Playing bool
	// Paused keeps the pause button live, and no other touch control.
	Paused bool
	// UsesTab keeps Tab from a browser.
	UsesTab bool
	// Abilities are the level's. An assist that adds dashes adds their button by itself.
	Abilities player.Abilities
	// PointerArea is where a touch goes to the pointer even while playing, such as an open panel.
	PointerArea paint.Rect
}

// Frame is what the player did in one update.
type Frame struct {
	// Held and Pressed go to a player.Latch. A tap within the update is pressed and not held.
	Held, Pressed   player.Buttons
	ShortHopPressed bool
	Pause           bool

	// Step is a move through a menu, by -1, 0 or 1 along one axis. Repeated marks one that comes
	// from holding on.
	Step                 image.Point
	Repeated             bool
	Confirm, Back, Reset bool
	Pointer              Pointer
	// Text is what was typed. It is valid until the next update.
	Text []rune

	// Device is the one that was used last.
	Device Device
	// TouchSized asks for a layout that suits fingers. It follows Device only between presses, so that
	// nothing moves away from under the first touch.
	TouchSized bool
	// Interrupted is set once when the focus is lost, the pad in use is unplugged or a browser leaves full screen.
	Interrupted bool
	// ToggleFullscreen is F11 or Alt+Enter.
	ToggleFullscreen bool
	// ToggleFrameTimes is F3, unless the player has bound it.
	ToggleFrameTimes bool
	// Captured is set when a capture has ended with a control; see Devices.Capture.
	Captured bool
	Control  Control

	keysDown, keysPressed keySet
	padDown, padPressed   PadButtons
}

// Resumes reports a press of pause that closes a pause menu. A pause button that also works menus must not do so at every press.
func (f *Frame) Resumes() bool { return f.Pause && !f.Confirm && !f.Reset && f.Step == (image.Point{}) }

// KeyPressed reports whether a key went down in this update, whatever it is bound to.
func (f *Frame) KeyPressed(key ebiten.Key) bool { return f.keysPressed.has(key) }

// KeyHeld reports whether a key is down, whatever it is bound to.
func (f *Frame) KeyHeld(key ebiten.Key) bool { return f.keysDown.has(key) }

// PadPressed reports whether a button went down on any pad in this update.
func (f *Frame) PadPressed(button PadButton) bool { return f.padPressed.has(button) }

// PadHeld reports whether a button is down on any pad.
func (f *Frame) PadHeld(button PadButton) bool { return f.padDown.has(button) }

type keySet [ebiten.KeyMax/64 + 1]uint64

func (s *keySet) add(key ebiten.Key)      { s[key/64] |= 1 << (key % 64) }
func (s *keySet) remove(key ebiten.Key)   { s[key/64] &^= 1 << (key % 64) }
func (s *keySet) has(key ebiten.Key) bool { return s[key/64]>>(key%64)&1 != 0 }

// activity is what is down, and what went down in this update.
type activity struct{ held, pressed actions }

func (a *activity) note(meaning actions, held, pressed bool) {
	if held {
		a.held |= meaning
	}
	if pressed {
		a.pressed |= meaning
	}
}

// reading gathers one update from all the devices.
type reading struct {
	Frame
	game, menu activity
	// straightDown is set when some device's down is not slanted.
	straightDown bool
}

// steer notes the directions of a stick or of the touch pad.
func (r *reading) steer(before, now actions, slanted bool) {
	r.game.held |= now
	r.game.pressed |= now &^ before
	r.straightDown = r.straightDown || now.has(Down) && !slanted
}
