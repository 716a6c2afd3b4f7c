package juice

import "math"

const (
	shakeLimit = 10 // px, however many blows pile up
	shakeHertz = 11 // slow enough for 60 frames a second to show each swing
	shakeDecay = 11
	// The sideways share of a blow, a quarter turn out of phase, bends the line of
	// the shake into a thin ellipse.
	shakeSway = 0.25
)

// Shake is an offset for the view that swings along a blow and dies away.
type Shake struct {
	Strength float64

	x, y     spring
	previous Vec
	swayLeft bool
}

// Kick throws the view by pixels along direction, which may have any length; with none, it is downward.
func (s *Shake) Kick(direction Vec, pixels float64) {
	blow := direction.unit().scale(clamp(pixels, 0, shakeLimit))
	if blow.length() < s.offset().length() {
		return // a tap must not cut a heavy blow short
	}
	s.swayLeft = !s.swayLeft
	sway := Vec{-blow.Y, blow.X}.scale(shakeSway * 2 * math.Pi * shakeHertz)
	if s.swayLeft {
		sway = sway.scale(-1)
	}
	s.x, s.y = spring{blow.X, sway.X}, spring{blow.Y, sway.Y}
	s.previous = blow
}

// Update lets the shake die away.
func (s *Shake) Update(dt float64) {
	s.previous = s.offset()
	s.x.advance(dt, 0, shakeHertz, shakeDecay)
	s.y.advance(dt, 0, shakeHertz, shakeDecay)
}

// Offset is what to add to the camera's position.
func (s *Shake) Offset(alpha float64) Vec {
	return s.previous.lerp(s.offset(), alpha).scale(share(s.Strength))
}

func (s *Shake) offset() Vec { return Vec{s.x.value, s.y.value} }
