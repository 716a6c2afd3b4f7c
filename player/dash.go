package player

import "github.com/coyote/coyote/physics"

type dash struct {
	active   bool
	x, y     direction
	ticks    age // that it has moved for
	sinceEnd age // ticks completed since it last moved
}

// diagonal is 1/√2, which gives all eight directions one speed.
const diagonal factor = 46341

func (d *dash) velocity(speed physics.Speed) physics.Velocity {
	if d.x != 0 && d.y != 0 {
		speed = diagonal.of(speed)
	}
	return physics.Velocity{X: d.x.times(speed), Y: d.y.times(speed)}
}

func (d *dash) stop() {
	if d.active {
		*d = dash{}
	}
}

func (p *Player) dashReady(t *Tuning) bool {
	return !p.dash.active && (p.rested || p.dash.sinceEnd >= t.dashCooldown) && p.airDashesUsed < t.airDashes
}

func (s *step) startDash() {
	s.events.Set |= Dashed
	s.sinceDashPress, s.rested = longAgo, false
	s.jumpPress.discardEarlier()
	if !s.ground.Standing {
		s.airDashesUsed++
	}
	s.dash = dash{active: true, x: s.facing}
	s.aimDash()
	s.lent, s.drift = physics.Velocity{}, physics.Velocity{}
	s.cuttable, s.thrown, s.wallArmed = false, false, false
	s.coyoteArmed = s.ground.Standing && s.dashLeavesCoyoteTime()
	s.unjumped, s.bounced = unjumped{}, 0
	s.letGo()
	s.loseMomentum()
	s.sinceWallJump, s.sinceRecoil, s.sinceApex = longAgo, longAgo, longAgo
}

func (s *step) aimDash() {
	x, y := s.in.x(), s.in.y()
	if s.ground.Standing && y > 0 {
		if x == 0 && s.smash(0, 1) {
			s.leaveGround()
		} else {
			y = 0 // a dash into the floor would go nowhere
		}
	}
	if x != 0 || y != 0 {
		s.dash.x, s.dash.y = x, y
	}
	if x != 0 {
		s.facing = x
	}
}

func (s *step) moveDashing() {
	if s.dash.ticks > 0 && s.dash.ticks < s.tuning.dashAim {
		s.aimDash()
	}
	s.dash.ticks++
	var stepUp physics.Px
	if s.dash.y == 0 {
		stepUp = s.tuning.cornerCorrection
	}
	// What stops the dash and breaks is no obstacle, so the move is made again without it.
	for before, events := *s.Player, s.events; ; *s.Player, s.events = before, events {
		s.velocity = s.dash.velocity(s.tuning.dashSpeed)
		s.moveKeepingMomentum(s.velocity.Y.PerTick(), stepUp)
		if !s.smash(s.dash.x, 0) && !s.smash(0, s.dash.y) {
			return
		}
	}
}

// smash breaks what touches one side of the body.
func (s *step) smash(x, y direction) bool {
	return (x != 0 || y != 0) && !s.foreseen && s.features.Smash(s.body.Shift(physics.Px(x), physics.Px(y)))
}

// dashLeavesCoyoteTime does not hold for an upward dash, which has left the ground as a jump does.
func (s *step) dashLeavesCoyoteTime() bool {
	return s.tuning.dashKeepsCoyote && s.dash.y >= 0 && !dashesAlwaysCommit(s.space)
}

func (s *step) expireDash() {
	if s.dash.ticks >= s.tuning.dashTime {
		if s.tuning.slide || s.coyoteArmed && !s.ground.Standing {
			s.momentum = momentum{speed: s.velocity.X, since: now}
		}
		s.endDash(s.tuning)
	}
}

// endDash stops a dash, if there is one, at no more than running speed.
func (p *Player) endDash(t *Tuning) {
	if !p.dash.active {
		return
	}
	limit := p.dash.velocity(t.runSpeed)
	p.velocity.X = approach(0, p.velocity.X, physics.Abs(limit.X))
	p.velocity.Y = approach(0, p.velocity.Y, physics.Abs(limit.Y))
	p.dash.stop()
}
