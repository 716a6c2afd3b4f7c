package player

import "github.com/coyote/coyote/physics"

// momentum is speed that was lost a moment ago, and that a prompt press can take up again.
type momentum struct {
	speed  physics.Speed
	since  recent
	atWall bool // and not at a dash's end
}

func (m *momentum) fade() {
	if m.since.grow(); m.since == 0 {
		*m = momentum{}
	}
}

func (p *Player) loseMomentum() { p.momentum, p.slide = momentum{}, slide{} }

// resumeDashSpeed gives back the speed of a dash that has just ended, unless the player has turned.
func (s *step) resumeDashSpeed() {
	m := s.momentum
	late := max(s.tuning.momentumTime, s.tuning.coyote)
	// A jump in coyote time has it only if the dash was still going when the ground was lost.
	dashedOff := s.ground.Standing || age(m.since) <= s.sinceGround
	if !m.atWall && m.since.within(late) && dashedOff && !s.in.x().opposes(m.speed) && physics.Abs(m.speed) > physics.Abs(s.velocity.X) {
		s.velocity.X = m.speed
	}
}

// moveKeepingMomentum is move, and remembers the speed at which a wall was met.
func (s *step) moveKeepingMomentum(dy, stepUp physics.Px) {
	arrival := s.Velocity().X
	s.move(dy, stepUp)
	if s.tuning.slide && s.Velocity().X == 0 && physics.Abs(arrival) > s.tuning.wallJumpPush {
		s.momentum = momentum{arrival, now, true}
	}
}

// wallJumpPush is the speed of arrival for a prompt wall jump, where that is the greater.
func (s *step) wallJumpPush() physics.Speed {
	push := s.tuning.wallJumpPush
	if s.tuning.slide {
		push = max(push, s.wall.times(s.Velocity().X))
	}
	if m := s.momentum; m.atWall && m.since.within(s.tuning.momentumTime) {
		push = max(push, s.wall.times(m.speed))
	}
	return push
}
