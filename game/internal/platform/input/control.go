package input

import (
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
)

// Device is a kind of thing to play with.
type Device uint8

// The devices. Only the first two have bindings.
const (
	Keyboard Device = iota
	Pad
	Mouse
	Touch
)

// Control is one physical key or pad button.
type Control struct {
	device Device
	code   int
}

// Key is the control for a key.
func Key(key ebiten.Key) Control { return Control{Keyboard, int(key)} }

// Button is the control for a pad's button.
func Button(button PadButton) Control { return Control{Pad, int(button)} }

// physical is false for the engine's stand-ins for either Shift, Alt, Control or Meta, which never
// report a press.
func physical(key ebiten.Key) bool {
	return key != ebiten.KeyShift && key != ebiten.KeyAlt && key != ebiten.KeyControl && key != ebiten.KeyMeta
}

// reserved keys keep their meaning: Esc pauses and F11 fills the display.
func (c Control) reserved() bool { return c == Key(ebiten.KeyEscape) || c == Key(ebiten.KeyF11) }

// standardButtons is in the order of the standard layout.
var standardButtons = [...]struct{ name, label string }{
	{"south", "A"}, {"east", "B"}, {"west", "X"}, {"north", "Y"},
	{"left_bumper", "LB"}, {"right_bumper", "RB"}, {"left_trigger", "LT"}, {"right_trigger", "RT"},
	{"back", "Back"}, {"start", "Start"}, {"left_stick", "L3"}, {"right_stick", "R3"},
	{"up", "↑"}, {"down", "↓"}, {"left", "←"}, {"right", "→"}, {"home", "Home"},
}

// String is the control's name in files, which no keyboard layout changes.
func (c Control) String() string {
	switch {
	case c.device == Keyboard:
		return ebiten.Key(c.code).String()
	case c.code < len(standardButtons):
		return standardButtons[c.code].name
	}
	return "button_" + strconv.Itoa(c.code+1)
}

func parseControl(device Device, name string) (Control, bool) {
	name = strings.TrimSpace(name)
	if device == Keyboard {
		var key ebiten.Key
		err := key.UnmarshalText([]byte(name))
		return Key(key), err == nil && physical(key)
	}
	for button := range PadButton(padButtonCount) {
		if strings.EqualFold(Button(button).String(), name) {
			return Button(button), true
		}
	}
	return Control{}, false
}
