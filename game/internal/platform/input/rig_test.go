package input

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// rig is a player's hands on a phone with three device px to one of the interface.
type rig struct {
	*Devices
	t      *testing.T
	raw    Raw
	config Config
}

func newRig(t *testing.T) *rig {
	values := settings.Defaults()
	r := &rig{Devices: New(DefaultBindings()), t: t, config: Config{
		DevicePxPerInterfacePx: 3, DevicePxPerScreenPx: 3, Size: image.Pt(779, 360), Settings: &values,
		Playing: true, Abilities: player.Abilities{Dash: true, Attack: true},
	}}
	r.update()
	return r
}

func (r *rig) update() Frame {
	frame := r.Update(&r.raw, r.config)
	r.raw.KeysPressed, r.raw.Mouse.Pressed, r.raw.Mouse.WheelNotches = nil, false, 0
	return frame
}

func (r *rig) press(keys ...ebiten.Key) Frame {
	r.raw.KeysPressed, r.raw.KeysDown = keys, append(r.raw.KeysDown, keys...)
	return r.update()
}

func (r *rig) tap(key ebiten.Key) Frame {
	r.raw.KeysPressed = []ebiten.Key{key}
	return r.update()
}

func (r *rig) buttons(buttons ...PadButton) Frame {
	var down PadButtons
	for _, button := range buttons {
		down = down.With(button)
	}
	r.raw.Pads = []RawPad{{Down: down}}
	return r.update()
}

func (r *rig) stick(lean Vec) Frame {
	r.raw.Pads = []RawPad{{Stick: lean}}
	return r.update()
}

// touch puts fingers at places in the interface, and lifts all others.
func (r *rig) touch(places ...Vec) Frame {
	r.raw.Touches = nil
	for id, at := range places {
		r.raw.Touches = append(r.raw.Touches, RawTouch{ebiten.TouchID(id), at.times(r.config.DevicePxPerInterfacePx)})
	}
	return r.update()
}

func (r *rig) button(action Action) Vec { return r.Devices.touch.layout.buttons[action].centre }
func (r *rig) pad(lean Vec) Vec         { return r.Devices.touch.layout.pad.centre.plus(lean) }

func (r *rig) want(what string, frame Frame, held, pressed player.Buttons) {
	r.t.Helper()
	if frame.Held != held || frame.Pressed != pressed {
		r.t.Errorf("%s: held %09b and pressed %09b, want %09b and %09b", what, frame.Held, frame.Pressed, held, pressed)
	}
}

func (r *rig) check(what string, holds bool) {
	r.t.Helper()
	if !holds {
		r.t.Errorf("it should be that %s", what)
	}
}
