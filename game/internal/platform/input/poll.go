package input

import (
	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"
)

// Poller reads the devices from Ebitengine. Its zero value is ready.
type Poller struct {
	raw     Raw
	pads    padPoller
	touches []ebiten.TouchID
	missed  betweenUpdates
}

// Poll takes a snapshot, which is valid until the next. Call it once in each Update. Until the next,
// a browser keeps the keys that are not claimed.
func (p *Poller) Poll(claims KeyClaims) *Raw {
	raw := &p.raw
	if raw.KeyName == nil {
		raw.KeyName = ebiten.KeyName
		p.missed.watch()
	}
	raw.Unfocused = !ebiten.IsFocused()
	raw.KeysDown = inpututil.AppendPressedKeys(raw.KeysDown[:0])
	raw.KeysPressed = inpututil.AppendJustPressedKeys(raw.KeysPressed[:0])
	raw.Text = ebiten.AppendInputChars(raw.Text[:0])

	_, wheel := ebiten.Wheel()
	raw.Mouse = RawMouse{
		Down:         ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft),
		Pressed:      inpututil.IsMouseButtonJustPressed(ebiten.MouseButtonLeft),
		WheelNotches: -wheel / wheelUnitsPerNotch,
	}
	raw.Mouse.At.X, raw.Mouse.At.Y = ebiten.CursorPositionF()

	p.touches, raw.Touches = ebiten.AppendTouchIDs(p.touches[:0]), raw.Touches[:0]
	for _, id := range p.touches {
		x, y := ebiten.TouchPositionF(id)
		raw.Touches = append(raw.Touches, RawTouch{id, Vec{x, y}})
	}
	raw.Pads = p.pads.appendPads(raw.Pads[:0])
	p.missed.addTo(raw, claims)
	return raw
}
