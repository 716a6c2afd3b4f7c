package play

import (
	"math"

	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/settings"
)

// sceneryClock is the clock of the scenery that goes by. It has its own, so that a change of setting makes nothing jump.
type sceneryClock struct{ before, seconds float64 }

func (r sceneryClock) secondsAt(alpha float64) float64 { return r.before + (r.seconds-r.before)*alpha }

// rideOn moves the scenery on, and jolts the view as the two axles of a truck cross a joint in the rails.
func (s *Session) rideOn(dt float64) {
	const axleApartSeconds = 0.18
	s.ride = sceneryClock{s.ride.seconds, s.ride.seconds + dt*s.Strength(settings.PassingScenery)}
	for _, at := range [...]float64{s.seconds, s.seconds - axleApartSeconds} {
		if px := s.World.Level.RumblePx; px > 0 && math.Floor(at) != math.Floor(at-dt) {
			s.shake.Kick(juice.Vec{Y: 1}, px)
		}
	}
}
