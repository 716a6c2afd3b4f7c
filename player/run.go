package player

import "github.com/coyote/coyote/physics"

func (d direction) times(speed physics.Speed) physics.Speed { return physics.Speed(d) * speed }

func (d direction) opposes(speed physics.Speed) bool { return d.times(speed) < 0 }

// approach moves a speed toward a target by at most rate.
func approach(speed, target, rate physics.Speed) physics.Speed {
	return max(speed-rate, min(speed+rate, target))
}

// steer changes the sideways speed by the direction held.
func (s *step) steer() {
	t, held := s.tuning, s.in.x()
	if s.sinceWallJump < t.wallJumpHold || s.sinceRecoil < t.recoilTime || s.stunned && !s.ground.Standing {
		return
	}
	grip := t.airGrip
	if s.ground.Standing {
		grip = t.groundGrip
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
	if held.times(s.velocity.X) > t.runSpeed {
		rate = t.overspeedDrag
	}
	s.velocity.X = approach(s.velocity.X, held.times(t.runSpeed), rate)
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
