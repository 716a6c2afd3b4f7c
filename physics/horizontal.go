package physics

import "math"

// stride is the longest move made in one piece. Bodies are wider, so nothing is stepped over.
const stride = 4 * Pixel

// Gait says how a body meets the ground while it moves sideways.
type Gait struct {
	Walking bool // it follows the ground down slopes and over seams
	StepUp  Px   // a ledge no higher than this is climbed
}

// MoveX moves the body sideways, up any walkable slope and down under any sloping ceiling, and
// reports whether a wall stopped it.
func (s *Space) MoveX(body *Body, dx Px, gait Gait) (blocked bool) {
	if gait.Walking {
		gait.StepUp = max(gait.StepUp, seam)
	}
	for dx != 0 && !blocked {
		step := max(-stride, min(stride, dx))
		to, ok := s.step(body, step, gait.StepUp)
		if !ok {
			to, blocked = s.stepToWall(body, step, gait.StepUp), true
		}
		from := body.Box
		body.Box = to
		if gait.Walking && to.Bottom >= from.Bottom {
			s.followGround(body, from)
		}
		dx -= step
	}
	return blocked
}

// WallWithin reports whether a wall stands within reach of the body's side: left for a negative
// reach, right for a positive one. A lip that comes no higher than ankle above the feet is no wall.
func (s *Space) WallWithin(box Box, reach, ankle Px) bool {
	box.Bottom -= ankle
	_, ok := s.step(&Body{Box: box}, reach+Sign(reach), 0)
	return !ok
}

// step gives where a short move ends, lifted onto a slope or a low ledge or lowered under a sloping
// ceiling, if it can be made.
func (s *Space) step(body *Body, dx, stepUp Px) (Box, bool) {
	to := body.Shift(dx, 0)
	near := s.Near(to)
	for i := range near {
		if near[i].Overlaps(to) {
			return s.stepAmong(near[i:], body, dx, stepUp)
		}
	}
	return to, true
}

// stepAmong is the rare step that meets something. It stands apart to keep the common one quick.
func (s *Space) stepAmong(near []Shape, body *Body, dx, stepUp Px) (Box, bool) {
	const unclimbable Px = math.MaxInt64
	to := body.Shift(dx, 0)
	var solidLift, oneWayLift Px
	var overhead bool
	allowed := stepUp
	for i := range near {
		shape := &near[i]
		if !shape.Overlaps(to) || !body.canStandOn(shape) {
			continue
		}
		lift := to.Bottom - shape.topUnder(to)
		uphill := lift <= Abs(dx)+seam && shape.ramp() && (shape.topTilt < 0) == (dx > 0)
		switch {
		case lift <= 0:
		case shape.Material == OneWay:
			if !shape.sheds(to) && (lift <= stepUp || uphill && s.ranInto(body.Box, shape)) {
				oneWayLift = max(oneWayLift, lift)
			}
		case shape.bottomOver(to) <= to.Top:
		case shape.sheds(to):
			solidLift, overhead = unclimbable, overhead || shape.bottomTilt != 0
		default:
			overhead = overhead || shape.bottomTilt != 0
			solidLift = max(solidLift, lift)
			if uphill {
				allowed = max(allowed, Abs(dx)+seam)
			}
		}
	}
	if solidLift > allowed {
		if overhead {
			return s.duck(body, dx)
		}
		return to, false
	}
	// A one-way lifts the body only where there is room. It never blocks.
	if oneWayLift > solidLift && s.Free(to.Shift(0, -oneWayLift)) {
		return to.Shift(0, -oneWayLift), true
	}
	to = to.Shift(0, -solidLift)
	switch {
	case solidLift == 0:
		return to, true
	case s.rules < glancingRules:
		return to, s.Free(to)
	}
	return to, s.passable(body.Box, to)
}

// ranInto reports whether a box that is going up a one-way slope has met its top. One that hangs
// past the peak has slipped off it, and to lift that back would land it again and again.
func (s *Space) ranInto(from Box, slope *Shape) bool {
	if slope.fromPeak(from, slope.topTilt) <= 0 && s.rules >= glancingRules {
		return false
	}
	return !slope.overlapsX(from) || from.Bottom <= slope.topUnder(from)+seam
}

// stepToWall goes as far into a blocked step as it can.
func (s *Space) stepToWall(body *Body, dx, stepUp Px) Box {
	reached := body.Box
	open, shut := Px(0), Abs(dx)
	// The first try is the smallest, since a body that leans on a wall asks on every tick.
	for try := Px(1); open+1 < shut; try = (open + shut) / 2 {
		if to, ok := s.step(body, Sign(dx)*try, stepUp); ok {
			open, reached = try, to
		} else {
			shut = try
		}
	}
	return reached
}

// followGround lowers a body that has just walked on from a box, by as much as a slope explains.
func (s *Space) followGround(body *Body, from Box) {
	reach := Abs(body.Left-from.Left) + seam
	gap, shedding := s.gapBelow(body, reach+1)
	if shedding != nil && s.rules >= glancingRules {
		if (shedding.topTilt > 0) == (body.Left > from.Left) {
			reach = seam // the face leads on down, so this is an edge
		}
		s.lodge(body, reach)
		return
	}
	if gap == 0 || gap > reach || shedding != nil {
		return
	}
	underfoot := from.Union(body.Box)
	underfoot.Top, underfoot.Bottom = underfoot.Bottom-1, underfoot.Bottom+reach+1
	if gap <= seam || s.rampIn(underfoot) {
		body.Box = body.Shift(0, gap)
	}
}

func (s *Space) rampIn(area Box) bool {
	near := s.Near(area)
	for i := range near {
		if shape := &near[i]; shape.Material != Hazard && shape.ramp() && shape.Meets(area) {
			return true
		}
	}
	return false
}
