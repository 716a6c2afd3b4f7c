// Package input turns keyboards, pads, mice and touches into what the player means: moves, menu
// steps and a pointer. Only Poller talks to the engine; everything else works on a Raw snapshot.
package input

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
)

// Raw is the state of every device during one update. Its zero value is an idle, focused window.
type Raw struct {
	// KeysPressed went down during this update, and may be up again.
	KeysDown, KeysPressed []ebiten.Key
	Pads                  []RawPad
	Touches               []RawTouch
	Mouse                 RawMouse
	Unfocused             bool
	// TouchesCancelled are gone without having been lifted, such as when the system takes a gesture.
	TouchesCancelled []ebiten.TouchID
	// TouchScreen says that the machine is mainly worked by touch.
	TouchScreen bool
	// KeyName gives what the keyboard's layout prints on a key, or "". It may be nil.
	KeyName func(ebiten.Key) string
	// KeysTyped say what keys gave in a browser, which may have no KeyName for them.
	KeysTyped []TypedKey
	// Text is what was typed, as the system composed it.
	Text []rune
	// LeftFullscreen is set once when a browser leaves full screen. It keeps the Esc that did so to itself.
	LeftFullscreen bool
}

// Idle reports whether nothing is held, pressed, leaned or turned. It knows nothing of the mouse's moves.
func (r *Raw) Idle() bool {
	const restingLean = 0.2
	for _, pad := range r.Pads {
		if pad.Down|pad.WasDown != 0 || pad.Stick.length() > restingLean && !pad.Unmapped {
			return false
		}
	}
	return len(r.KeysDown)+len(r.KeysPressed)+len(r.Touches) == 0 && r.Mouse == RawMouse{At: r.Mouse.At}
}

// TypedKey is a key, and the character that it gave with no modifier.
type TypedKey struct {
	Key       ebiten.Key
	Character rune
}

// RawPad is one connected pad.
type RawPad struct {
	ID ebiten.GamepadID
	// Unmapped marks a pad with no standard layout, whose buttons, but for the d-pad, are mere numbers.
	Unmapped bool
	Down     PadButtons
	// WasDown and WasUp are the buttons that were seen so at some moment since the update before.
	WasDown, WasUp PadButtons
	// Stick runs from -1 to 1, rightwards and downwards.
	Stick Vec
}

// RawTouch is one finger, in device px.
type RawTouch struct {
	ID ebiten.TouchID
	At Vec
}

// RawMouse is the mouse, in device px, and its main button.
type RawMouse struct {
	At            Vec
	Down, Pressed bool
	// WheelNotches is positive towards the end of a list.
	WheelNotches float64
}

// Vec is a position or a direction.
type Vec struct{ X, Y float64 }

func (v Vec) plus(w Vec) Vec      { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec     { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) times(k float64) Vec { return Vec{v.X * k, v.Y * k} }
func (v Vec) length() float64     { return math.Hypot(v.X, v.Y) }
func (v Vec) point() image.Point  { return image.Pt(int(math.Floor(v.X)), int(math.Floor(v.Y))) }

// PadButton is a button of the standard layout, or on another pad the button with that number.
type PadButton = ebiten.StandardGamepadButton

// The buttons that the game gives a meaning.
const (
	PadSouth         = ebiten.StandardGamepadButtonRightBottom
	PadEast          = ebiten.StandardGamepadButtonRightRight
	PadWest          = ebiten.StandardGamepadButtonRightLeft
	PadNorth         = ebiten.StandardGamepadButtonRightTop
	PadRightShoulder = ebiten.StandardGamepadButtonFrontTopRight
	PadBack          = ebiten.StandardGamepadButtonCenterLeft
	PadStart         = ebiten.StandardGamepadButtonCenterRight
	PadUp            = ebiten.StandardGamepadButtonLeftTop
	PadDown          = ebiten.StandardGamepadButtonLeftBottom
	PadLeft          = ebiten.StandardGamepadButtonLeftLeft
	PadRight         = ebiten.StandardGamepadButtonLeftRight

	padButtonCount = 32
)

// PadButtons is a set of pad buttons.
type PadButtons uint32

// With gives the set with that button in it.
func (s PadButtons) With(button PadButton) PadButtons { return s | 1<<button }

// has reports whether the button is in the set.
func (s PadButtons) has(button PadButton) bool { return s>>button&1 != 0 }
