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
			future = step{Player: s.Player, in: Input{Held: s.in.Held}, tuning: s.tuning, space: s.space, around: s.around, features: s.features, foreseen: true}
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
	if bouncesIgnorePresses(s.space) {
		return false
	}
	ticks := s.tuning.jumpBuffer - s.jumpPress.age + 1
	// Most presses are nowhere near a bounce, and are spared the look ahead.
	speed := physics.Abs(s.Velocity().X) + physics.Abs(s.velocity.Y) + physics.Abs(s.drift.X) + physics.Abs(s.drift.Y) + s.tuning.fastFallSpeed
	reach := s.body.Grow(speed.PerTick() * physics.Px(ticks))
	_, _, springNear := s.features.Spring(physics.Sweep{From: reach, To: reach})
	swinging := s.tuning.attack && (s.swing.since < s.tuning.attackTime || s.sinceAttackPress <= s.tuning.attackBuffer)
	return (springNear || swinging) && s.foresee(ticks, bounces) == bounces
}

func (s *step) wouldSpring(move physics.Sweep) bool {
	box, height, found := s.features.Spring(move)
	return found && !s.leavesSpring(move, box, s.tuning.speedToRise(height))
}

func (s *step) wouldPogo() bool {
	return !s.stunned && s.swings() && s.swing.aim == AimDown && !s.swing.connected && s.features.Target(s.arc())
}
