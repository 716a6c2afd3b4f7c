package player

import "github.com/coyote/coyote/physics"

// outcome is how a foreseen stretch of ticks ends.
type outcome uint8

const (
	uneventful outcome = iota
	lands              // on the ground, a ladder or water
	bounces
	interrupted
)

// foresee plays some ticks, with the buttons as they are and no jump, and takes them back. It stops
// at a landing if that is wanted.
func (s *step) foresee(ticks physics.Ticks, wanted outcome) outcome {
	tick, present := s.space.Tick(), *s.Player
	defer func() {
		s.space.SetTick(tick)
		*s.Player = present
	}()
	future := *s
	future.foreseen = true
	for ahead := range ticks {
		if ahead > 0 {
			future = step{
				Player: s.Player, in: Input{Held: s.in.Held}, tuning: s.tuning, space: s.space,
				around: s.around, features: s.features, plain: s.plain, happenings: happenings{foreseen: true},
			}
			future.begin()
		}
		if wanted == bounces && future.wouldPogo() {
			return bounces
		}
		future.finish()
		move := physics.Sweep{From: future.from, To: future.body.Box}
		switch {
		case future.crushed:
			return interrupted
		case wanted == bounces && future.wouldSpring(move):
			return bounces
		case s.around.Interrupts(move, future.Vulnerable(s.tuning)):
			return interrupted
		case future.swimming && !future.coyoteArmed && ahead > 0: // there is no leap from where it goes under
			return interrupted
		case wanted == lands && (future.ground.Standing || future.swimming || future.climbing):
			return lands
		}
	}
	return uneventful
}

func (s *step) aboutToLand() bool {
	return s.foresee(min(s.tuning.jumpBuffer-s.jumpPress.age, s.tuning.landingWait), lands) == lands
}

func (s *step) aboutToBounce() bool {
	t, ticks := s.tuning, s.tuning.jumpBuffer-s.jumpPress.age+1
	if bouncesIgnorePresses(s.space) || !s.onGroundOrInCoyoteTime() && !s.canWallJump() && !s.canAirJump() {
		return false
	}
	// Most presses are nowhere near a bounce, and are spared the look ahead.
	swingsDown := t.attack && (s.swing.since < t.attackTime && s.swing.aim == AimDown && !s.swing.connected || s.sinceAttackPress <= t.attackBuffer && s.in.y() > 0)
	return (swingsDown || s.springWithin(ticks)) && s.foresee(ticks, bounces) == bounces
}

// springWithin reports whether there is a spring anywhere that the body might get to in so many ticks.
func (s *step) springWithin(ticks physics.Ticks) bool {
	t := s.tuning
	far := func(speed physics.Speed) physics.Px { return speed.PerTick() * physics.Px(ticks) }
	own := max(physics.Abs(s.Velocity().X), t.runSpeed) + physics.Abs(s.drift.X)
	if !s.plain || t.slide || s.ground.Mover != 0 || s.dash.active {
		own += t.dashSpeed // the ground may add to it
	}
	reach := s.body.Grow(far(own))
	reach.Top -= far(max(0, -s.velocity.Y) + max(0, -s.drift.Y))
	reach.Bottom += far(min(t.fastFallSpeed, max(0, s.velocity.Y)+t.fastFallGravity*physics.Speed(ticks)) + max(0, s.drift.Y))
	_, _, found := s.features.Spring(physics.Sweep{From: reach, To: reach})
	return found
}

func (s *step) wouldSpring(move physics.Sweep) bool {
	box, height, found := s.features.Spring(move)
	return found && !s.leavesSpring(move, box, s.tuning.speedToRise(height))
}

func (s *step) wouldPogo() bool {
	return !s.stunned && s.swings() && s.swing.aim == AimDown && !s.swing.connected && s.features.Target(s.arc())
}
