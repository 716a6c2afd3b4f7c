package juice

import "math"

// The size of the camera's view.
const (
	ViewWidth  = 640
	ViewHeight = 360
)

const (
	restingFeet = 224   // from the top of the view to the ground stood on
	fullLag     = 0.125 // s; the 1/k of the catch-up at full smoothing

	aheadReach   = 76
	aheadRate    = 2.4
	headingSpeed = 150 // px/s that counts as going somewhere
	headingRate  = 3.5
	headingDoubt = 0.45 // a heading below this is dithering, and moves nothing

	// Speed above a run's adds to the look ahead, slowly enough that a dash barely moves it.
	rushSpeed   = 190
	rushSeconds = 0.5
	rushReach   = 120
	rushRate    = 2
	// Ground that falls away fast is looked down.
	descentSpeed   = 100
	descentSeconds = 0.4
	descentReach   = 110
	descentRate    = 4

	deadZoneUp    = 72 // clears a full jump
	deadZoneDown  = 4
	recentreSpeed = 220

	fallLeadSeconds = 0.24
	fallLeadReach   = 136
	fallLeadAfter   = 24 // px; stepping off a kerb is not a fall
	fallLeadRate    = 12
	fallSettleRate  = 5

	lookDownAfter = 0.4
	lookDownReach = 112
	lookDownRate  = 6

	// The feet stay this far inside the view, which leaves room for the body.
	marginSide   = 96
	marginTop    = 56
	marginBottom = 32
	// In a frame they may come this near.
	framedMarginSide = 8
	framedMarginTop  = 16

	framingSeconds = 0.6 // to go into a frame or out of it
	reframeRate    = 7   // from one frame to the next
)

// Target is what a Camera follows.
type Target struct {
	Feet      Vec
	Velocity  Vec
	Grounded  bool
	Crouching bool
	// Drop is the distance from the feet down to the ground, or 0 if there is none
	// or it is unknown. With it, the camera eases onto a landing instead of overshooting.
	Drop float64
	// Frame is the area to keep the view in, or zero for none.
	Frame Frame
}

// Frame is an area of the map. The view stays inside it, and is centred on one that is smaller than the view.
type Frame struct{ Min, Max Vec }

func (f Frame) hold(pos Vec) Vec {
	axis := func(pos, low, high, view float64) float64 {
		if high-low < view {
			return (low + high - view) / 2
		}
		return clamp(pos, low, high-view)
	}
	return Vec{axis(pos.X, f.Min.X, f.Max.X, ViewWidth), axis(pos.Y, f.Min.Y, f.Max.Y, ViewHeight)}
}

// Camera follows a Target through a map. Set the map's corners, Snap, then Update.
//
// Whatever the strengths, it keeps its vertical dead zone, leads a fall and looks
// down from a crouch, because play depends on those.
type Camera struct {
	// Min and Max are the map's corners. The view stays between them; a smaller
	// map is centred, and sits on the bottom of the view.
	Min, Max Vec
	// LookAhead is the strength of the shift toward where the target is going.
	LookAhead float64
	// Smoothing is the strength of the lag with which the view catches up.
	Smoothing float64

	pos, previous Vec
	feet          Vec
	grounded      bool
	heading       float64 // -1..1, the recent direction of travel
	ahead         float64 // -1..1
	rush          float64 // px
	descent       float64 // px
	anchor        float64 // the height that the view is framed on
	fallen        float64 // how far this fall has dragged the anchor
	fallLead      float64
	crouched      float64 // s
	lookDown      float64
	frame         Frame   // the latest, eased
	framed        float64 // 0..1, how far the view has gone into it
}

// Snap frames the target at once, as after a respawn.
func (c *Camera) Snap(t Target) {
	*c = Camera{Min: c.Min, Max: c.Max, LookAhead: c.LookAhead, Smoothing: c.Smoothing, feet: t.Feet, anchor: t.Feet.Y}
	pos := t.Feet.sub(Vec{ViewWidth / 2, restingFeet})
	if t.Frame != (Frame{}) {
		c.frame, c.framed, pos = t.Frame, 1, t.Frame.hold(pos)
	}
	c.pos = c.insideMap(pos)
	c.previous = c.pos
}

// Update follows the target to where it now is.
func (c *Camera) Update(dt float64, t Target) {
	c.previous = c.pos
	from, to := c.feet, t.Feet
	grounded := t.Grounded
	count, each := substeps(dt)
	if elapsed := float64(count) * each; elapsed > 0 {
		var sinking float64
		if grounded && c.grounded {
			sinking = clamp(((to.Y-from.Y)/elapsed-descentSpeed)*descentSeconds, 0, descentReach)
		}
		c.descent = lerp(c.descent, sinking, catchUp(descentRate, elapsed))
	}
	drop := t.Drop
	if drop <= 0 {
		drop = math.Inf(1)
	}
	for i := 1; i <= count; i++ {
		t.Feet = from.lerp(to, float64(i)/float64(count))
		t.Drop = max(0, drop+to.Y-t.Feet.Y)
		t.Grounded = grounded && (c.grounded || i == count) // a landing comes at the end of the move
		c.step(each, t)
	}
	c.feet, c.grounded = to, grounded
}

// Position is the top left corner of the view.
func (c *Camera) Position(alpha float64) Vec { return c.previous.lerp(c.pos, alpha) }

func (c *Camera) step(dt float64, t Target) {
	lag := fullLag * share(c.Smoothing)
	c.steer(dt, t.Velocity.X)
	extra := math.Copysign(clamp((math.Abs(t.Velocity.X)-rushSpeed)*rushSeconds, 0, rushReach), t.Velocity.X)
	c.rush = lerp(c.rush, extra, catchUp(rushRate, dt))
	c.moveAnchor(dt, t)
	goal := Vec{
		t.Feet.X + (c.ahead*aheadReach+c.rush)*share(c.LookAhead) - ViewWidth/2,
		c.anchor + max(c.leadFall(dt, t, lag), c.descent) + c.peer(dt, t) - restingFeet,
	}
	framed := c.followFrame(dt, t.Frame)
	pos := c.insideMap(goal.lerp(c.frame.hold(goal), framed))
	if lag > 0 {
		pos = c.pos.lerp(pos, catchUp(1/lag, dt))
	}
	side, top, bottom := lerp(marginSide, framedMarginSide, framed), lerp(marginTop, framedMarginTop, framed), lerp(marginBottom, 0, framed)
	pos.X = clamp(pos.X, t.Feet.X-ViewWidth+side, t.Feet.X-side)
	pos.Y = clamp(pos.Y, t.Feet.Y-ViewHeight+bottom, t.Feet.Y-top)
	c.pos = c.insideMap(pos)
}

// followFrame gives how much the frame holds the view, from 0 to 1.
func (c *Camera) followFrame(dt float64, frame Frame) float64 {
	if frame == (Frame{}) {
		c.framed = max(0, c.framed-dt/framingSeconds)
	} else {
		if c.framed == 0 {
			c.frame = frame
		}
		near := catchUp(reframeRate, dt)
		c.frame = Frame{c.frame.Min.lerp(frame.Min, near), c.frame.Max.lerp(frame.Max, near)}
		c.framed = min(1, c.framed+dt/framingSeconds)
	}
	return c.framed * c.framed * (3 - 2*c.framed)
}

// steer moves the look-ahead only once a direction has been kept for a moment,
// and leaves it there when the target stops.
func (c *Camera) steer(dt, speed float64) {
	c.heading = lerp(c.heading, clamp(speed/headingSpeed, -1, 1), catchUp(headingRate, dt))
	sure := share((math.Abs(c.heading) - headingDoubt) / (1 - headingDoubt))
	c.ahead = lerp(c.ahead, side(c.heading), catchUp(aheadRate*sure, dt))
}

func (c *Camera) moveAnchor(dt float64, t Target) {
	if t.Grounded {
		c.anchor += clamp(t.Feet.Y-c.anchor, -recentreSpeed*dt, recentreSpeed*dt)
	}
	held := clamp(c.anchor, t.Feet.Y-deadZoneDown, t.Feet.Y+deadZoneUp)
	dragged := max(0, held-c.anchor)
	c.fallen += dragged
	if t.Grounded || t.Velocity.Y <= 0 {
		c.fallen = 0
		c.fallLead = max(0, c.fallLead-dragged)
	}
	c.anchor = held
}

// leadFall is how far below the anchor to aim, so that the landing comes into view early.
func (c *Camera) leadFall(dt float64, t Target, lag float64) float64 {
	depth := c.fallen - fallLeadAfter
	if depth <= 0 {
		c.fallLead = lerp(c.fallLead, 0, catchUp(fallSettleRate, dt))
		return c.fallLead
	}
	wanted := min(depth, t.Velocity.Y*fallLeadSeconds, fallLeadReach)
	if c.fallLead > t.Drop {
		// The ground is framed: the view waits while the target falls into place.
		c.fallLead = max(t.Drop, c.fallLead-t.Velocity.Y*dt)
	} else {
		c.fallLead = min(t.Drop, lerp(c.fallLead, wanted, catchUp(fallLeadRate, dt)))
	}
	// Smoothing trails a steady fall by speed × lag, so aim that much further.
	return c.fallLead + min(t.Velocity.Y*lag, depth, max(0, t.Drop-c.fallLead))
}

func (c *Camera) peer(dt float64, t Target) float64 {
	c.crouched += dt
	if !t.Crouching || !t.Grounded {
		c.crouched = 0
	}
	wanted := lookDownReach * share((c.crouched-lookDownAfter)*8)
	c.lookDown = lerp(c.lookDown, wanted, catchUp(lookDownRate, dt))
	return c.lookDown
}

func (c *Camera) insideMap(pos Vec) Vec {
	x := clamp(pos.X, c.Min.X, c.Max.X-ViewWidth)
	if c.Max.X-c.Min.X < ViewWidth {
		x = (c.Min.X + c.Max.X - ViewWidth) / 2
	}
	return Vec{x, min(max(pos.Y, c.Min.Y), c.Max.Y-ViewHeight)}
}
