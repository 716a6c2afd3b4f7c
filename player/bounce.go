package player

import "github.com/coyote/coyote/physics"

// Spring launches the player by height if their move has set off a spring with that box.
func (p *Player) Spring(move physics.Sweep, spring physics.Box, height physics.Px, t *Tuning, space *physics.Space) Events {
	speed := t.speedToRise(height)
	if p.leavesSpring(move, spring, speed) {
		return Events{}
	}
	if move.From.Bottom <= spring.Top && p.body.Bottom > spring.Top {
		// Every fall bounces from the top, however deep its last tick went.
		space.Rise(&p.body, p.body.Bottom-spring.Top)
	}
	p.endDash(t)
	p.bounce(speed, space)
	p.nameThrownState(t)
	return Events{Set: Sprang}
}

// leavesSpring holds for a player who is already on the way up and out.
func (p *Player) leavesSpring(move physics.Sweep, spring physics.Box, speed physics.Speed) bool {
	return p.velocity.Y <= -speed || p.velocity.Y < 0 && move.From.Overlaps(spring)
}

// bounce is the launch of a pogo or a spring, which has its full height whatever is held.
func (p *Player) bounce(speed physics.Speed, space *physics.Space) {
	p.lent.Y = 0
	p.launch(speed)
	p.refill()
	if !bouncesIgnorePresses(space) {
		p.thrown, p.bounced, p.jumpPress, p.unjumped = true, now, noPress, unjumped{}
	}
}

// carried is the upward speed that a jump must not lose: that of a bounce, or of a slide up a ramp.
func (p *Player) carried() physics.Speed {
	if p.thrown {
		return max(0, -p.velocity.Y)
	}
	return p.slide.lift
}

// stacked is the speed that rises as far as two others, one after the other.
func stacked(a, b physics.Speed) physics.Speed {
	if b == 0 {
		return a
	}
	return physics.Speed(physics.Sqrt(int64(a*a + b*b)))
}

// unjumped is the fall that an air jump cut short, followed for as long as a press is buffered. A
// swing cannot be foreseen, so one that comes so soon after the jump still hits from there.
type unjumped struct {
	since     recent
	feetY     physics.Px
	fallSpeed physics.Speed
}

func (s *step) noteUnjumped() {
	if s.tuning.attack && !bouncesIgnorePresses(s.space) {
		s.unjumped = unjumped{now, s.body.Bottom, s.velocity.Y}
	}
}

func (s *step) followUnjumped() {
	u, t := &s.unjumped, s.tuning
	gravity, limit := t.fallGravity, t.maxFallSpeed
	if u.fallSpeed < 0 {
		gravity = t.riseGravity
	} else if s.in.straightDown() {
		gravity, limit = t.fastFallGravity, t.fastFallSpeed
	}
	before := min(u.fallSpeed, limit)
	u.fallSpeed = min(before+gravity, limit)
	body := s.body
	body.Box = body.Shift(0, u.feetY-body.Bottom)
	dy := ((before + u.fallSpeed) / 2).PerTick()
	u.feetY += dy
	if u.since.grow(); !u.since.within(t.jumpBuffer) || !s.space.Free(body.Box) || dy > 0 && s.space.Fall(&body, dy) {
		*u = unjumped{}
	}
}

func (s *step) unjumpedArc() Arc {
	arc := s.arc()
	arc.origin.Y += s.unjumped.feetY - s.body.Bottom
	arc.radius += max(0, s.unjumped.fallSpeed.PerTick()) - max(0, s.velocity.Y.PerTick())
	return arc
}

// pogoSpeed gives a pogo just after an air jump the height of the better of the two, and not of both.
func (s *step) pogoSpeed() physics.Speed {
	t := s.tuning
	if s.unjumped.since == 0 {
		return t.pogoSpeed
	}
	gained := t.speedToRise(max(0, s.unjumped.feetY-s.body.Bottom))
	return max(-s.velocity.Y, physics.Speed(physics.Sqrt(int64(t.pogoSpeed*t.pogoSpeed-gained*gained))), 1)
}
