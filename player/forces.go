package player

import "github.com/coyote/coyote/physics"

// Vulnerable reports whether an enemy's touch would hurt in the tick just run.
func (p *Player) Vulnerable(t *Tuning) bool { return !t.invincible && p.sinceHurt >= t.invulnerable }

// Wound takes a heart and knocks the player up and away from an enemy's middle.
func (p *Player) Wound(from physics.Point, t *Tuning) Events {
	events := Events{Set: Hurt, Contact: from}
	if p.hearts--; p.hearts == 0 {
		events.Set |= p.Kill().Set
		return events
	}
	away := direction(physics.Sign(p.body.Center().X - from.X))
	if away == 0 {
		away = -p.facing
	}
	p.dash.stop()
	p.swing.spoiled = true
	p.jumpPress.discardEarlier()
	p.sinceHurt, p.sinceWallJump, p.sinceRecoil = 0, longAgo, longAgo
	p.velocity.X, p.lent = away.times(t.knockbackSpeed), physics.Velocity{}
	p.launch(t.knockbackRise)
	p.loseMomentum()
	p.nameThrownState(t)
	return events
}

// Kill ends the player's life. Step must not be called again on this Player.
func (p *Player) Kill() Events {
	p.state, p.hearts = Dead, 0
	p.velocity, p.lent = physics.Velocity{}, physics.Velocity{}
	p.dash.stop()
	p.leaveGround()
	return Events{Set: Died}
}

// nameThrownState names the state of a player who was launched after their step had ended.
func (p *Player) nameThrownState(t *Tuning) {
	p.sinceGround, p.wallUnfelt = max(1, p.sinceGround), true
	if p.state = Jumping; p.sinceHurt < t.hitstun {
		p.state = Stunned
	}
}

// Relocate puts the player at rest somewhere else, with the hearts they have.
func (p *Player) Relocate(feet physics.Point, space *physics.Space) {
	*p = appear(feet, p.facing, p.hearts, space)
}

// Restore gives back the air jump, the dash and the howl, ready at once, and reports whether any was spent.
func (p *Player) Restore() bool {
	if p.airJumpsUsed == 0 && p.airDashesUsed == 0 && p.howlsUsed == 0 {
		return false
	}
	p.refill()
	p.rested, p.howlsUsed = true, 0
	return true
}
