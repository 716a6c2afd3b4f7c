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

// doubleTapUpdates is how soon after a tap another in the same place is taken for its second half.
const doubleTapUpdates = 18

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
	// Dragging is set from when a press has moved too far for a tap.
	Dragging bool
	// Drag is how far a press has moved in this update, even while it may yet be a tap.
	Drag image.Point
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
	// landedAt is where the latest press began, if that was as the pointer or on a corner button.
	landedAt Vec
	// acted is set for the update of a tap, or of a touch on the pause button.
	acted bool
	// deafFor is how many more updates a press near landedAt is dropped for.
	deafFor int
}

func (p *pointerState) release() { p.down, p.dragging = false, false }

func (p *pointerState) press(at Vec, byTouch bool, out *Pointer) {
	p.at, p.origin, p.down, p.dragging, p.byTouch = at, at, true, false, byTouch
	out.Pressed = true
}

func (p *pointerState) move(to Vec, config *Config, out *Pointer) {
	p.dragging = p.dragging || to.minus(p.origin).length() >= config.slop(p.byTouch)
	out.Drag = config.toInterface(to).point().Sub(config.toInterface(p.at).point())
	p.at = to
}

func (p *pointerState) lift(out *Pointer) {
	if out.Tap = !p.dragging; out.Tap {
		p.at = p.origin
	}
	p.release()
}

// expectDoubleTap is for when the screen has changed, which may have put something else under the pointer.
func (p *pointerState) expectDoubleTap() {
	if p.acted {
		p.deafFor = doubleTapUpdates
	}
}

// land notes a new press, and reports whether it counts.
func (p *pointerState) land(at Vec, byTouch bool, config *Config) bool {
	if p.deafFor > 0 && at.minus(p.landedAt).length() < config.slop(byTouch) {
		return false
	}
	p.landedAt, p.deafFor = at, 0
	return true
}

// slop is in device px.
func (c *Config) slop(byTouch bool) float64 {
	if byTouch {
		return touchSlopPx * c.DevicePxPerScreenPx
	}
	return mouseSlopPx * c.DevicePxPerScreenPx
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
		if mouse.Pressed && p.land(mouse.At, false, config) {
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
	p.acted, p.deafFor = out.Tap || d.device == Touch && r.game.pressed.has(Pause), max(0, p.deafFor-1)
}
