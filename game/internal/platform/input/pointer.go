package input

import (
	"image"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// How far a press may wander, in screen px, and still be a tap.
const (
	touchSlopPx = 40
	mouseSlopPx = 4
)

// Pointer is the mouse, or the first finger that is not on a touch control, in interface px.
type Pointer struct {
	// At is where it is. A tap is reported where it began.
	At image.Point
	// Origin is where the press began.
	Origin image.Point
	// Hovered is set when the mouse has moved with its button up.
	Hovered bool
	// Pressed is set in the first update of a press, and Down for as long as it lasts.
	Pressed, Down bool
	// Tap is set when a press ends that never became a drag.
	Tap bool
	// Dragging is set from when a press has moved too far for a tap. Drag is this update's movement.
	Dragging bool
	Drag     image.Point
	// WheelNotches is positive towards the end of a list.
	WheelNotches float64
}

// Over reports whether the pointer is inside the area.
func (p Pointer) Over(area paint.Rect) bool {
	return paint.Contains(area, float64(p.At.X), float64(p.At.Y))
}

// BeganIn reports whether the latest press began inside the area.
func (p Pointer) BeganIn(area paint.Rect) bool {
	return paint.Contains(area, float64(p.Origin.X), float64(p.Origin.Y))
}

// Tapped reports a tap inside the area.
func (p Pointer) Tapped(area paint.Rect) bool { return p.Tap && p.Over(area) }

type pointerState struct {
	// at, origin and mouseAt are in device px.
	at, origin, mouseAt Vec
	mouseSeen           bool
	down, dragging      bool
	byTouch             bool
}

func (p *pointerState) release() { p.down, p.dragging = false, false }

func (p *pointerState) press(at Vec, byTouch bool, out *Pointer) {
	p.at, p.origin, p.down, p.dragging, p.byTouch = at, at, true, false, byTouch
	out.Pressed = true
}

func (p *pointerState) move(to Vec, config *Config, out *Pointer) {
	slop := float64(mouseSlopPx)
	if p.byTouch {
		slop = touchSlopPx
	}
	p.dragging = p.dragging || to.minus(p.origin).length() >= slop*config.DevicePxPerScreenPx
	if p.dragging {
		out.Drag = config.toInterface(to).point().Sub(config.toInterface(p.at).point())
	}
	p.at = to
}

func (p *pointerState) lift(out *Pointer) {
	if out.Tap = !p.dragging; out.Tap {
		p.at = p.origin
	}
	p.release()
}

func (c *Config) toInterface(devicePx Vec) Vec {
	return Vec{devicePx.X / c.DevicePxPerInterfacePx, devicePx.Y / c.DevicePxPerInterfacePx}
}

// readMouse runs after the touches, and completes the frame's pointer.
func (d *Devices) readMouse(mouse RawMouse, config *Config, r *reading) {
	p, out := &d.pointer, &r.Pointer
	moved := p.mouseSeen && mouse.At != p.mouseAt
	p.mouseAt, p.mouseSeen = mouse.At, true
	if touching := p.byTouch && (p.down || out.Tap); !touching {
		if mouse.Pressed || mouse.WheelNotches != 0 {
			d.device, p.at = Mouse, mouse.At
		}
		if mouse.Pressed {
			p.press(mouse.At, false, out)
		}
		switch {
		case p.down:
			if p.move(mouse.At, config, out); !mouse.Down {
				p.lift(out)
			}
		case moved:
			p.at, out.Hovered = mouse.At, true
		}
		out.WheelNotches = mouse.WheelNotches
	}
	out.At, out.Origin = config.toInterface(p.at).point(), config.toInterface(p.origin).point()
	out.Down, out.Dragging = p.down, p.dragging
}
