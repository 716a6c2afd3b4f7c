package input

import (
	"maps"
	"runtime"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// padPoller reads the pads from Ebitengine.
type padPoller struct {
	ids     []ebiten.GamepadID
	axes    []float64
	buttons []bool
	hats    map[ebiten.GamepadID]axisHat
}

func (p *padPoller) appendPads(pads []RawPad) []RawPad {
	p.ids = ebiten.AppendGamepadIDs(p.ids[:0])
	maps.DeleteFunc(p.hats, func(id ebiten.GamepadID, _ axisHat) bool { return !slices.Contains(p.ids, id) })
	for _, id := range p.ids {
		if ebiten.IsStandardGamepadLayoutAvailable(id) {
			pads = append(pads, pollStandardPad(id))
		} else {
			pads = append(pads, p.pollUnmapped(id))
		}
	}
	return pads
}

func pollStandardPad(id ebiten.GamepadID) RawPad {
	pad := RawPad{ID: id}
	pad.Stick.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
	pad.Stick.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		if ebiten.IsStandardGamepadButtonPressed(id, button) {
			pad.Down = pad.Down.With(button)
		}
	}
	return pad
}

func (p *padPoller) pollUnmapped(id ebiten.GamepadID) RawPad {
	p.axes, p.buttons = p.axes[:0], p.buttons[:0]
	for axis := range ebiten.GamepadAxisCount(id) {
		p.axes = append(p.axes, ebiten.GamepadAxisValue(id, axis))
	}
	for button := range ebiten.GamepadButton(ebiten.GamepadButtonCount(id)) {
		p.buttons = append(p.buttons, ebiten.IsGamepadButtonPressed(id, button))
	}
	pad := RawPad{ID: id, Unmapped: true, Stick: Vec{ebiten.GamepadAxisValue(id, 0), ebiten.GamepadAxisValue(id, 1)}}
	if runtime.GOOS != "js" {
		pad.Down = withHatLast(p.buttons, len(p.axes))
		return pad
	}
	if p.hats == nil {
		p.hats = map[ebiten.GamepadID]axisHat{}
	}
	hat := p.hats[id]
	pad.Down = hat.read(p.axes)
	p.hats[id] = hat
	for button, pressed := range p.buttons {
		if pressed {
			pad.Down = pad.Down.With(PadButton(button))
		}
	}
	return pad
}
