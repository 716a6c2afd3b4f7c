package player

import "github.com/coyote/coyote/physics"

const (
	// The middle of the body floats at restDepth, and can leap out from leapDepth.
	restDepth = 3 * physics.Pixel
	leapDepth = 8 * physics.Pixel
	// Speed in water changes over strokeTicks, and twice as fast while it is above a swimmer's.
	strokeTicks = 8
)

// depth is how far the middle of the body is under water.
func (s *step) depth() (depth physics.Px, flow physics.Velocity, wet bool) {
	middle := s.body.Center()
	surfaceY, flow, wet := s.features.Water(middle)
	return middle.Y - surfaceY, flow, wet
}

// swims reports whether the water has the player, which it does not while they shoot out of it.
func (s *step) swims() bool {
	depth, _, wet := s.depth()
	s.dived = wet && !s.swimming && depth <= Height
	s.swimming = wet && (s.swimming || depth > leapDepth || s.velocity.Y >= -s.tuning.swimSpeed)
	s.wantsToLeap = s.wantsToLeap && s.swimming
	return s.swimming
}

func (s *step) swim() {
	t := s.tuning
	stroke := dash{x: s.in.x(), y: s.in.y()}
	if s.wantsToLeap && stroke.y == 0 {
		stroke.y = -1
	}
	target := stroke.velocity(t.swimSpeed)
	depth, flow, _ := s.depth()
	if stroke.x == 0 && stroke.y == 0 || stroke.y == 0 && depth <= leapDepth {
		target.Y = -t.swimSpeed / 2
	}
	s.velocity.X, s.lent = s.velocity.X+s.lent.X, physics.Velocity{}
	s.velocity = physics.Velocity{X: s.paddle(s.velocity.X, target.X), Y: s.paddle(s.velocity.Y, target.Y)}
	s.drift = physics.Velocity{X: approach(s.drift.X, flow.X, t.windGrip), Y: approach(s.drift.Y, flow.Y, t.windGrip)}
	// Nothing but a leap lifts a swimmer above where they float.
	toRest := min(physics.Speed(restDepth-depth)*physics.TicksPerSecond, t.swimSpeed/2)
	if s.drift.Y < 0 {
		s.drift.Y = min(0, max(s.drift.Y, toRest))
	}
	s.velocity.Y = max(s.velocity.Y, toRest-s.drift.Y)
	s.moveHeld()
}

func (s *step) paddle(speed, target physics.Speed) physics.Speed {
	rate := s.tuning.swimSpeed / strokeTicks
	if physics.Abs(speed) > s.tuning.swimSpeed {
		rate *= 2
	}
	return approach(speed, target, rate)
}

// keepLeap keeps a press that was made under water alive for as long as it is held.
func (s *step) keepLeap() {
	if s.wantsToLeap = s.in.Held.Has(Jump) && (s.wantsToLeap || s.jumpPress.live(s.tuning)); s.wantsToLeap {
		s.jumpPress = jumpPress{}
	}
}
