package player

import "github.com/coyote/coyote/physics"

// climbs takes hold of a ladder if that is asked for, and reports whether the player is on one.
func (s *step) climbs() bool {
	y := s.in.y()
	if !s.climbing && y == 0 {
		return false
	}
	ladder, found := s.features.Ladder(s.body.Box)
	feet := s.body.Bottom
	switch {
	case !found || s.stunned || feet <= ladder.Top && y <= 0:
		s.climbing = false
	case s.ground.Standing && y >= 0:
		s.climbing = y > 0 && !s.ground.Solid && feet < ladder.Bottom && (s.climbing || s.in.x() == 0)
	case !s.climbing:
		// A jump with up held goes its whole way before the ladder is taken again.
		rising := s.velocity.Y < -s.tuning.climbSpeed && !s.swimming
		s.climbing = !s.launched && (!rising || s.in.Pressed.Has(Up|Down)) && (y < 0 || feet < ladder.Bottom && !s.slide.downKept)
	}
	return s.climbing
}

func (s *step) climb() {
	ladder, _ := s.features.Ladder(s.body.Box)
	speed, y := s.tuning.climbSpeed, s.in.y()
	s.velocity = physics.Velocity{X: s.in.x().times(speed), Y: y.times(speed)}
	s.lent, s.drift, s.swimming, s.wantsToLeap = physics.Velocity{}, physics.Velocity{}, false, false
	if y != 0 {
		// Whoever jumped at it sideways is drawn onto it, and not carried past.
		middle, half := s.body.Center().X, min(Width, ladder.Right-ladder.Left)/2
		if ladder.Right-ladder.Left <= 2*Width {
			half = (ladder.Right - ladder.Left) / 2
		}
		off := max(ladder.Left+half, min(middle, ladder.Right-half)) - middle
		s.velocity.X = approach(0, physics.Speed(off)*physics.TicksPerSecond, speed)
	}
	if y > 0 && s.ground.Standing {
		s.body.DropThrough(s.ground)
	}
	toTop := physics.Speed(ladder.Top-s.body.Bottom) * physics.TicksPerSecond
	s.velocity.Y = max(s.velocity.Y, toTop)
	s.moveHeld()
	if s.body.Bottom <= ladder.Top {
		s.velocity, s.climbing = physics.Velocity{}, false
	}
}

// moveHeld is the move of a player in water or on a ladder, who has no momentum and bumps nothing.
func (s *step) moveHeld() {
	s.loseMomentum()
	s.cuttable, s.thrown, s.bounced, s.unjumped = false, false, 0, unjumped{}
	if s.velocity.Y+s.drift.Y != 0 {
		s.ground = physics.Ground{}
	}
	s.move(s.velocity.Y.PerTick(), 0)
	s.events.Set &^= Bumped | Nudged
}

// feelHold lets a ladder and the surface of water stand in for the ground: they refill, a jump from
// them is a ground jump, and leaving them starts coyote time.
func (s *step) feelHold() {
	s.refill()
	s.sinceWallJump, s.sinceApex = longAgo, longAgo
	if s.coyoteArmed = s.climbing; s.swimming {
		depth, _, _ := s.depth()
		s.coyoteArmed = depth <= leapDepth || s.dived // or a press that waited for the water would sink with the player
	}
	if s.coyoteArmed && !s.ground.Standing {
		s.sinceGround, s.lastMover = 0, 0
	}
}

func (p *Player) letGo() { p.climbing, p.swimming, p.wantsToLeap = false, false, false }
