package player

import "github.com/coyote/coyote/physics"

// ankle is how far a wall must reach above the feet to count. Without it the side of a ledge would
// be a wall to whoever has just run off it.
const ankle = 2 * physics.Pixel

// rideAndBePushed lets the platforms move, before the player does.
func (s *step) rideAndBePushed() {
	s.from = s.body.Box
	push := s.space.Advance(&s.body, s.ground)
	if push.Squeezed {
		prefer := physics.Px(s.facing)
		if room, ok := s.space.Squeeze(s.body.Box, push.Move+s.tuning.cornerCorrection, prefer); ok {
			s.body.Box = room
		} else if s.tuning.invincible {
			s.body.Box = s.space.NearestFree(s.body.Box, prefer)
		} else {
			s.crushed = true
		}
	}
	// A platform that overtakes a slower rise has caught the player.
	if push.Lifted != 0 && s.velocity.Y < 0 && !s.dash.active &&
		s.space.Mover(push.Lifted).Path.Velocity(s.space.PathTick(push.Lifted, s.space.Tick())).Y <= s.velocity.Y {
		s.peak()
	}
}

// move takes the body through the tick's displacement. Up comes before sideways and down after it,
// so a ledge that is only just reached is landed on.
func (s *step) move(dy, stepUp physics.Px) {
	dy += s.drift.Y.PerTick()
	dx := (s.velocity.X + s.lent.X + s.drift.X).PerTick()
	target := s.body.Top + dy
	glancing := dy < 0 && s.moveUp(target, dx)
	top := s.body.Top
	if s.space.MoveX(&s.body, dx, physics.Gait{Walking: s.ground.Standing && dy >= 0, StepUp: stepUp}) {
		// Only speed into the wall is lost: wind can pin a player who is running away from it.
		into := direction(physics.Sign(dx))
		for _, speed := range [...]*physics.Speed{&s.velocity.X, &s.lent.X} {
			if !into.opposes(*speed) {
				*speed = 0
			}
		}
	}
	switch {
	case dy > 0:
		s.space.Fall(&s.body, dy)
	case glancing:
		if s.body.Top > target && s.riseTo(target) && s.body.Top >= top {
			s.bump()
		}
	case s.body.Top > top:
		s.bump() // a ceiling that slopes down ahead ends a rise, and takes no sideways speed
	}
}

// moveUp raises the head toward target. It reports whether the head is glancing off a ceiling that
// slopes up ahead, where the sideways move will make room for more of the rise.
func (s *step) moveUp(target, dx physics.Px) (glancing bool) {
	s.body.EndDrop()
	if !s.riseTo(target) {
		return false
	}
	if shift := s.wayRoundCorner(); shift != 0 {
		s.events.Set |= Nudged
		s.body.Box = s.body.Shift(shift, 0)
		if !s.riseTo(target) {
			return false
		}
	}
	// The slope is followed at the speed that the player steers for, or a standing jump would end
	// before they had gathered any.
	run := physics.Px(s.in.x()) * s.tuning.runSpeed.PerTick()
	rise := max(s.space.CeilingRise(s.body.Box, dx), s.space.CeilingRise(s.body.Box, run))
	if rise == 0 {
		s.bump()
		return false
	}
	if along := -physics.Speed(rise) * physics.TicksPerSecond; !s.dash.active {
		if s.velocity.Y < 2*along { // a graze that takes less than half of the rise is no bump
			s.events.Set |= Bumped
		}
		s.velocity.Y = max(s.velocity.Y, along)
	}
	return true
}

func (s *step) riseTo(top physics.Px) (stopped bool) {
	return s.space.RiseAlongOverhangs(&s.body, s.body.Top-top)
}

// bump ends a rise at a ceiling.
func (s *step) bump() {
	if s.velocity.Y < 0 && !s.dash.active {
		s.events.Set |= Bumped
		s.peak()
	}
}

// wayRoundCorner is corner correction: the shorter way past a ceiling, never against the stick.
func (s *step) wayRoundCorner() (shift physics.Px) {
	for _, side := range [...]direction{s.facing, -s.facing} {
		if side == -s.in.x() {
			continue
		}
		way := s.space.WayRound(s.body.Box, physics.Px(side)*s.tuning.cornerCorrection)
		if way != 0 && (shift == 0 || physics.Abs(way) < physics.Abs(shift)) {
			shift = way
		}
	}
	return shift
}

// feelGround finds out whether the tick ended on the ground, and keeps coyote time.
func (s *step) feelGround() {
	stood := s.ground.Standing
	s.ground = physics.Ground{}
	if s.velocity.Y >= 0 {
		s.ground = s.space.Ground(&s.body)
		if stood && !s.ground.Standing && s.drift.Y >= 0 && s.space.FollowWedge(&s.body) {
			s.ground = s.space.Ground(&s.body)
		}
	}
	if !s.ground.Standing {
		s.sinceGround = older(s.sinceGround)
		s.coyoteArmed = s.coyoteArmed && (!s.dash.active || s.dashLeavesCoyoteTime()) && !s.stunned
		s.slide.takeOff()
		return
	}
	if s.sinceGround > 0 {
		s.land()
	}
	s.velocity.Y, s.lent = 0, physics.Velocity{}
	s.sinceGround, s.sinceApex, s.lastMover, s.coyoteArmed = 0, longAgo, s.ground.Mover, true
	s.body.EndDrop()
	s.refill()
}

func (s *step) land() {
	s.events.Set |= Landed
	s.events.Impact = s.velocity.Y
	s.sinceWallJump, s.sinceDownLand = longAgo, longAgo
	if s.in.straightDown() {
		s.sinceDownLand = 0
	}
	s.thrown, s.bounced, s.unjumped = false, 0, unjumped{}
	s.landSliding()
}

func (p *Player) refill() { p.airJumpsUsed, p.airDashesUsed = 0, 0 }

// feelWall finds out whether the tick ended in reach of a wall, and keeps wall coyote time.
func (s *step) feelWall() {
	side := s.wallInReach()
	s.wallUnfelt = false
	if side != s.kickedFrom || !side.opposes(s.velocity.X) {
		s.kickedFrom = 0
	}
	if side == 0 {
		s.sinceWall = older(s.sinceWall)
	} else {
		s.wall, s.sinceWall = side, 0
		// The wall just kicked is still in reach for a tick or two, and must not be owed a second jump.
		s.wallArmed = s.kickedFrom == 0
	}
	s.wallArmed = s.wallArmed && !s.ground.Standing && !s.dash.active && !s.stunned
}

func (s *step) wallInReach() direction {
	if !s.tuning.wallJump || s.ground.Standing {
		return 0
	}
	for _, side := range [...]direction{s.facing, -s.facing} {
		if s.space.WallWithin(s.body.Box, physics.Px(side)*max(1, s.tuning.wallReach), ankle) {
			return side
		}
	}
	return 0
}
