package player

import "github.com/coyote/coyote/physics"

func (d direction) times(speed physics.Speed) physics.Speed { return physics.Speed(d) * speed }

func (d direction) opposes(speed physics.Speed) bool { return d.times(speed) < 0 }

// approach moves a speed toward a target by at most rate.
func approach(speed, target, rate physics.Speed) physics.Speed {
	return max(speed-rate, min(speed+rate, target))
}

// runOrFly is the move of a player who is doing nothing special.
func (s *step) runOrFly() {
	belt, hold := s.surface()
	s.steer(hold)
	s.lent.X += belt // until the tick ends on the ground
	s.feelWind()
	s.moveKeepingMomentum(s.fallOrRise(), 0)
}

// surface is how the ground carries the player, and how well it holds their feet.
func (s *step) surface() (belt physics.Speed, hold factor) {
	if s.plain || !s.ground.Standing {
		return 0, unity
	}
	belt, grip := s.features.Surface(s.body.Box)
	return belt, factor(grip)
}

// steer changes the sideways speed by the direction held.
func (s *step) steer(hold factor) {
	t, held := s.tuning, s.in.x()
	if s.sinceWallJump < t.wallJumpHold || s.sinceRecoil < t.recoilTime || s.stunned && !s.ground.Standing {
		return
	}
	grip, topSpeed, drag := t.airGrip, t.runSpeed, t.overspeedDrag
	if s.ground.Standing {
		grip = t.groundGrip
	}
	if hold != unity {
		grip.accel, grip.brake, drag = hold.of(grip.accel), hold.of(grip.brake), hold.of(drag)
		topSpeed = min(topSpeed, topSpeed*physics.Speed(unity)/physics.Speed(hold))
	}
	if s.coasts(held) {
		return
	}
	if held.opposes(s.lent.X) {
		// Lent speed becomes the player's own, to be braked like any other.
		s.velocity.X, s.lent.X = s.velocity.X+s.lent.X, 0
	}
	if held == 0 || held.opposes(s.velocity.X) {
		s.velocity.X = approach(s.velocity.X, 0, grip.brake)
		// Braking takes this tick, unless it is set to take no time at all.
		if held == 0 || t.groundGrip.brake != instant {
			s.skidded = held != 0
			return
		}
	}
	rate := grip.accel
	if held.times(s.velocity.X) > topSpeed {
		rate = drag
	}
	s.velocity.X = approach(s.velocity.X, held.times(topSpeed), rate)
}

// feelWind eases the drift toward the air's velocity.
func (s *step) feelWind() {
	wind := s.around.Wind(s.body.Box)
	s.drift.X = approach(s.drift.X, wind.X, s.tuning.windGrip)
	s.drift.Y = approach(s.drift.Y, wind.Y, s.tuning.windGrip)
	if s.ground.Standing && -wind.Y <= s.tuning.maxFallSpeed {
		s.drift.Y = 0 // only an updraft that could carry the player lifts them off their feet
	}
}
