package player

import "github.com/coyote/coyote/physics"

// Aim is the way a swing goes.
type Aim uint8

// The aims.
const (
	AimRight Aim = iota
	AimLeft
	AimUp
	AimDown
)

type swing struct {
	since     age
	aim       Aim
	connected bool // it has hit, and has had its recoil
	spoiled   bool // being hurt cut it short
}

// attack lets a live swing hit. It stands beside the precedence table: a swing takes no press from
// any other move.
func (s *step) attack() {
	if !s.swings() {
		return
	}
	contact, hit := s.around.Strike(s.arc())
	if !hit && !s.swing.connected && s.swing.aim == AimDown && s.unjumped.since != 0 {
		contact, hit = s.around.Strike(s.unjumpedArc())
	}
	if !hit || s.swing.connected {
		return
	}
	s.swing.connected = true
	s.events.Set |= Hit
	s.events.Contact = contact
	s.recoil()
}

// swings starts a swing that was asked for, and reports whether one can hit in this tick.
func (s *step) swings() bool {
	t := s.tuning
	if t.attack && s.sinceAttackPress <= t.attackBuffer && s.swing.since >= t.attackRecovery {
		s.events.Set |= Attacked
		s.sinceAttackPress = longAgo
		s.swing = swing{aim: s.swingAim()}
	}
	return s.swing.since < t.attackTime && !s.swing.spoiled
}

func (s *step) swingAim() Aim {
	switch {
	case s.in.y() < 0:
		return AimUp
	case s.in.y() > 0 && !s.ground.Standing:
		return AimDown
	case s.facing < 0:
		return AimLeft
	default:
		return AimRight
	}
}

// arc reaches further by the tick's move, so that a fast fall cannot carry the player through the
// swing's range and into its target between two ticks.
func (s *step) arc() Arc {
	arc := Arc{origin: s.body.Center(), Aim: s.swing.aim}
	edge := Width / 2
	if arc.Aim == AimUp || arc.Aim == AimDown {
		edge = Height / 2
	}
	closing, _ := arc.split(physics.Point{X: s.Velocity().X.PerTick(), Y: s.velocity.Y.PerTick()})
	arc.radius = edge + s.tuning.attackReach + max(0, closing)
	return arc
}

func (s *step) recoil() {
	s.endDash(s.tuning)
	switch s.swing.aim {
	case AimDown:
		s.events.Set |= Pogoed
		s.bounce(s.pogoSpeed(), s.space)
	case AimUp:
		s.velocity.Y = max(0, s.velocity.Y)
	case AimLeft:
		s.velocity.X, s.lent.X, s.sinceRecoil = s.tuning.recoilSpeed, 0, 0
	case AimRight:
		s.velocity.X, s.lent.X, s.sinceRecoil = -s.tuning.recoilSpeed, 0, 0
	}
}
