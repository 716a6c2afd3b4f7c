package menu

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/settings"
)

// rig works a page through the real devices.
type rig struct {
	*Page
	t       *testing.T
	device  input.Device
	devices *input.Devices
	values  settings.Values
	area    paint.Rect
	frame   input.Frame
}

var deviceNames = [...]string{input.Keyboard: "keyboard", input.Pad: "pad", input.Mouse: "mouse", input.Touch: "touch"}

func newRig(t *testing.T, device input.Device) *rig {
	r := &rig{Page: NewPage("Title"), t: t, device: device, devices: input.New(input.DefaultBindings()), values: settings.Defaults(), area: paint.At(20, 10, 400, 340)}
	if device == input.Touch {
		r.drag(input.Vec{})
	}
	return r
}

func onEachDevice(t *testing.T, test func(r *rig)) {
	for device, name := range deviceNames {
		t.Run(name, func(t *testing.T) { test(newRig(t, input.Device(device))) })
	}
}

func (r *rig) show(rows ...Row) {
	r.List.Rows = rows
	r.update(input.Raw{})
}

func (r *rig) setting(key settings.Key) Row { return Setting(key, r.values.Get, r.values.Set) }

func (r *rig) update(raw input.Raw) Event {
	if r.device == input.Pad && raw.Pads == nil {
		raw.Pads = []input.RawPad{{}}
	}
	r.frame = r.devices.Update(&raw, input.Config{DevicePxPerInterfacePx: 1, DevicePxPerScreenPx: 1, Size: image.Pt(640, 360), Settings: &r.values})
	return r.Update(&r.frame, r.area)
}

func (r *rig) points() bool { return r.device >= input.Mouse }

func centre(area paint.Rect) input.Vec { return input.Vec{X: middleX(area), Y: middleY(area)} }

// drag presses at the first place, moves through the others and lets go.
func (r *rig) drag(path ...input.Vec) (event Event) {
	var raw input.Raw
	for i, at := range path {
		if r.device == input.Touch {
			raw.Touches = []input.RawTouch{{At: at}}
		} else {
			raw.Mouse = input.RawMouse{At: at, Down: true, Pressed: i == 0}
		}
		event = max(event, r.update(raw))
	}
	raw.Touches, raw.Mouse.Down, raw.Mouse.Pressed = nil, false, false
	return max(event, r.update(raw))
}

// use presses the pad's match for a key, or taps the target, as the rig's device allows.
func (r *rig) use(key ebiten.Key, target paint.Rect) Event {
	switch r.device {
	case input.Keyboard:
		return r.update(input.Raw{KeysPressed: []ebiten.Key{key}})
	case input.Pad:
		button := map[ebiten.Key]input.PadButton{
			ebiten.KeyUp: input.PadUp, ebiten.KeyDown: input.PadDown, ebiten.KeyLeft: input.PadLeft, ebiten.KeyRight: input.PadRight,
			ebiten.KeyEnter: input.PadSouth, ebiten.KeyEscape: input.PadEast, ebiten.KeyBackspace: input.PadNorth,
		}[key]
		return max(r.update(input.Raw{Pads: []input.RawPad{{Down: input.PadButtons(0).With(button)}}}), r.update(input.Raw{}))
	}
	return r.drag(centre(target))
}

func (r *rig) key(key ebiten.Key) Event { return r.use(key, paint.Rect{}) }

func (r *rig) sliderParts(row int) sliderParts {
	return r.List.Rows[row].(*Slider).parts(r.List.RowArea(row), r.List.size)
}

func (r *rig) everySetting() (rows []Row) {
	for key := range settings.Keys() {
		rows = append(rows, r.setting(key))
	}
	return rows
}

func same[T comparable](r *rig, what string, got, want T) {
	r.t.Helper()
	if got != want {
		r.t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
