package player

import "github.com/coyote/coyote/physics"

type slide struct {
	active   bool
	spent    bool          // it ran out of speed, and down is still held
	coasting bool          // in the air, with speed that nothing but steering against it takes away
	downKept bool          // down has been held since a slide
	down     recent        // since down was last held
	lift     physics.Speed // how fast the ground is taking it up
}

const (
	// A crest launches a slide if the ground falls away by this much for each pixel, and the launch is this fast.
	sharpCrest  = physics.Pixel / 4
	leastLaunch = 60 * physics.Speed(physics.Pixel)
)

// takeOff ends a slide that has lost the ground.
func (sl *slide) takeOff() {
	sl.coasting = sl.coasting || sl.active
	sl.active, sl.spent, sl.lift = false, false, 0
}

func (s *step) noteDown() {
	if s.in.y() > 0 {
		s.slide.down = now
	} else if !s.slide.down.within(s.tuning.slideGrace) {
		s.slide = slide{coasting: s.slide.coasting}
	}
}

func (s *step) fastEnoughToSlide() bool { return 3*physics.Abs(s.velocity.X) >= 2*s.tuning.runSpeed }

func (s *step) incline() factor {
	return factor(s.space.Incline(&s.body, physics.Px(physics.Sign(s.velocity.X))))
}

// slides starts a slide that is asked for, and reports whether one is under way.
func (s *step) slides() bool {
	sl := &s.slide
	if sl.down == 0 || !s.ground.Standing || s.stunned {
		sl.active = false
		return false
	}
	if !sl.active {
		if !s.in.x().opposes(s.velocity.X) && s.momentum.since.within(s.tuning.momentumTime) {
			s.resumeDashSpeed()
		}
		if !sl.spent && s.fastEnoughToSlide() || s.incline() > 0 && !s.in.x().opposes(s.velocity.X) {
			s.events.Set |= Slid
			sl.active, sl.downKept, s.momentum = true, true, momentum{}
		}
	}
	return sl.active
}

// landSliding turns some of a fall onto a downward slope into speed.
func (s *step) landSliding() {
	s.slide.coasting = false
	if s.slide.down == 0 || s.dash.active {
		return
	}
	// Lent speed joins the slide, but for what the new ground will lend again.
	carry, _ := s.surface()
	if id := s.ground.Mover; id != 0 {
		carry += s.space.Mover(id).Path.Velocity(s.space.PathTick(id, s.space.Tick())).X
	}
	if carry*physics.Sign(s.lent.X) > 0 {
		s.lent.X = approach(s.lent.X, 0, physics.Abs(carry))
	}
	s.velocity.X, s.lent.X = s.velocity.X+s.lent.X, 0
	if s.slides() {
		speed, side := physics.Abs(s.velocity.X), direction(physics.Sign(s.velocity.X))
		s.velocity.X = side.times(max(speed, min(s.tuning.slideMaxSpeed, speed+s.incline().of(s.velocity.Y/2))))
	}
}

func (s *step) moveSliding() {
	t, side := s.tuning, direction(physics.Sign(s.velocity.X))
	belt, hold := s.surface()
	incline := s.incline()
	speed := side.times(s.velocity.X) - hold.of(hold.of(t.slideDrag))
	if s.in.x() == -side {
		speed -= hold.of(t.groundGrip.brake / 2)
	}
	speed = max(0, min(speed+incline.of(t.slideGravity), max(speed, t.slideMaxSpeed)))
	s.velocity.X, s.lent.X = side.times(speed), belt
	s.feelWind()
	s.move(0, 0)

	speed = physics.Abs(s.velocity.X)
	ahead := s.incline()
	s.slide.lift = max(0, -ahead.of(speed))
	switch lift := -incline.of(speed); {
	case lift >= leastLaunch && physics.Px(ahead-incline) >= sharpCrest:
		s.velocity.Y, s.thrown = -lift, true // and coyote time follows, as it does any edge
	case speed == 0 || 3*speed < t.runSpeed && ahead <= 0:
		s.slide.active, s.slide.spent, s.slide.lift = false, true, 0
	}
}

// coastIfSliding lets a jump keep its speed, even one so prompt that the slide has not begun.
func (s *step) coastIfSliding() {
	if s.tuning.slide && s.in.y() > 0 && s.fastEnoughToSlide() {
		s.slide.coasting, s.slide.downKept = true, true
	}
}

// coasts reports whether the sideways speed is left alone in this tick.
func (s *step) coasts(held direction) bool {
	if s.ground.Standing || held.opposes(s.velocity.X) {
		s.slide.coasting = false
	}
	return s.slide.coasting && (held == 0 || physics.Abs(s.velocity.X) >= s.tuning.runSpeed)
}
