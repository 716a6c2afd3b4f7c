package player

import "github.com/coyote/coyote/physics"

// fallOrRise applies gravity and gives the tick's vertical move. The move uses the mean of the
// speeds before and after, which is exact under constant gravity.
func (s *step) fallOrRise() physics.Px {
	switch {
	case s.ground.Standing:
		return 0
	case s.velocity.Y < 0:
		return s.rise()
	default:
		return s.fall()
	}
}

func (s *step) rise() physics.Px {
	t := s.tuning
	// The launch tick is never cut, so the briefest tap and a buffered one hop alike.
	if s.cuttable && !s.launched && !s.in.Held.Has(Jump) {
		s.velocity.Y = max(s.velocity.Y, s.lent.Y-t.cutSpeed)
		s.cuttable = false
	}
	before := s.velocity.Y
	s.velocity.Y += t.riseGravity
	if s.velocity.Y < 0 {
		return ((before + s.velocity.Y) / 2).PerTick()
	}
	// The peak falls within this tick: end the tick on it, so that the full height is reached.
	s.peak()
	return -(before * before / (2 * t.riseGravity)).PerTick()
}

func (s *step) peak() {
	s.velocity.Y, s.lent.Y = 0, 0
	s.cuttable, s.thrown = false, false
	s.sinceApex = 0
}

func (s *step) fall() physics.Px {
	t := s.tuning
	// A press that is waiting must not float, or it would put off the landing that it waits for.
	if !s.in.Held.Has(Jump) || s.stunned || s.jumpPress.live(t) && !waitingPressesFloat(s.space) {
		s.sinceApex = longAgo
	}
	gravity, limit := t.fallGravity, t.maxFallSpeed
	switch s.wallSliding = s.leansOnWall(); {
	case s.wallSliding:
		limit = min(limit, t.wallSlideSpeed)
	case s.asksToFallFast():
		gravity, limit = t.fastFallGravity, t.fastFallSpeed
	case s.sinceApex < t.apexFloat:
		gravity /= 2
	}
	s.sinceApex = older(s.sinceApex)
	before := min(s.velocity.Y, limit)
	s.velocity.Y = min(before+gravity, limit)
	return ((before + s.velocity.Y) / 2).PerTick()
}

// asksToFallFast leaves out a down that is still held from a slide.
func (s *step) asksToFallFast() bool { return s.in.straightDown() && !s.slide.downKept }

func (s *step) leansOnWall() bool {
	held := s.in.x()
	return s.sinceWall == 0 && held != 0 && !held.opposes(s.velocity.X) &&
		s.space.WallWithin(s.body.Box, physics.Px(held)*physics.Pixel, ankle)
}
