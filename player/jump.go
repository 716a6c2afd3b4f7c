package player

import "github.com/coyote/coyote/physics"

// jumpPress is the latest press of jump that nothing has used.
type jumpPress struct {
	age age
	// passedOver is set once the table has found no use for the press. It can then still meet the
	// ground or a wall, but never spends an air jump.
	passedOver bool
}

var noPress = jumpPress{age: longAgo}

func (p jumpPress) live(t *Tuning) bool { return p.forGround(t) || p.forWall(t) }

func (p jumpPress) forGround(t *Tuning) bool { return p.age <= t.jumpBuffer }

func (p jumpPress) forWall(t *Tuning) bool {
	if p.passedOver {
		return p.age <= t.wallBuffer
	}
	return p.forGround(t)
}

// discardEarlier forgets a press that was buffered before this tick.
func (p *jumpPress) discardEarlier() {
	if p.age > 0 {
		*p = noPress
	}
}

func (s *step) onGroundOrInCoyoteTime() bool {
	return s.jumpPress.forGround(s.tuning) && (s.ground.Standing || s.coyoteArmed && s.sinceGround <= s.tuning.coyote)
}

func (s *step) canWallJump() bool {
	return s.jumpPress.forWall(s.tuning) && !s.ground.Standing &&
		(s.sinceWall == 0 || s.wallArmed && s.sinceWall <= s.tuning.wallCoyote)
}

func (s *step) canAirJump() bool {
	return !s.jumpPress.passedOver && s.airJumpsUsed < s.tuning.airJumps
}

func (s *step) asksToDrop() bool {
	if !s.ground.Standing || s.ground.Solid || s.slide.active && !s.in.Pressed.Has(Drop) {
		return false
	}
	// Someone who fast-falls onto a ledge and jumps has not had time to let go of down.
	meant := s.jumpPress.age == 0 && s.in.straightDown() && s.sinceDownLand > s.tuning.dropGuard
	return meant || s.in.Pressed.Has(Drop)
}

func (s *step) dropThrough() {
	s.events.Set |= Dropped
	s.endDash(s.tuning)
	s.jumpPress = noPress
	s.body.DropThrough(s.ground)
	s.leaveGround()
}

func (s *step) groundJump() {
	s.events.Late = s.sinceGround
	belt, carried, leap := s.lent.X, s.carried(), s.swimming // off an edge, a belt's speed is already lent
	if s.ground.Standing {
		belt, _ = s.surface()
	} else {
		s.resumeDashSpeed()
	}
	s.lent = s.liftVelocity()
	s.dash.stop() // and its speed stays
	s.coastIfSliding()
	s.jump(Jumped, stacked(s.tuning.jumpSpeed, carried)-s.lent.Y)
	s.lent = physics.Velocity{X: s.lent.X + belt, Y: s.lent.Y - carried}
	s.cuttable = !leap
}

func (s *step) wallJump() {
	s.events.Late = s.sinceWall
	push, carried := s.wallJumpPush(), s.carried()
	s.lent = physics.Velocity{Y: -carried}
	s.facing, s.kickedFrom, s.sinceWallJump = -s.wall, s.wall, 0
	s.velocity.X = s.facing.times(push)
	s.slide.coasting, s.momentum = push > s.tuning.wallJumpPush, momentum{}
	s.jump(WallJumped, max(s.tuning.jumpSpeed, carried))
}

func (s *step) airJump() {
	s.airJumpsUsed++
	s.noteUnjumped()
	s.lent.Y = -s.carried()
	s.jump(AirJumped, stacked(s.tuning.airJumpSpeed, -s.lent.Y))
}

func (s *step) jump(kind Event, speed physics.Speed) {
	s.events.Set |= kind
	s.events.Early = s.jumpPress.age
	s.jumpPress = noPress
	thrown := s.carried() > 0
	s.launch(speed)
	s.cuttable, s.launched, s.thrown = true, true, thrown
}

// launch sends the player up, from the ground or the air.
func (p *Player) launch(speed physics.Speed) {
	p.velocity.Y = -speed
	p.cuttable, p.thrown = false, false
	p.leaveGround()
}

// leaveGround is a departure by the player's own move or by force, which earns no coyote time.
func (p *Player) leaveGround() {
	p.ground = physics.Ground{}
	p.coyoteArmed, p.wallArmed = false, false
	p.letGo()
	p.slide.takeOff()
}

// liftVelocity is what the platform underfoot lends to a jump. A jump in coyote time gets what one
// on the platform's last tick would have.
func (s *step) liftVelocity() physics.Velocity {
	if s.lastMover == 0 {
		return physics.Velocity{}
	}
	path := &s.space.Mover(s.lastMover).Path
	for ago := range s.tuning.liftGrace + 1 {
		if v := path.Velocity(s.space.PathTick(s.lastMover, s.space.Tick()) - s.sinceGround - ago); v != (physics.Velocity{}) {
			return physics.Velocity{X: v.X, Y: min(0, v.Y)}
		}
	}
	return physics.Velocity{}
}
