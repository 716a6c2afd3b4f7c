package juice

import "math"

// hardLanding is the fall speed, in px/s, at which a landing's effects are at their fullest.
const hardLanding = 560

// Squash deforms a body on a jump or an impact, and springs it back.
type Squash struct {
	Strength float64

	width    spring // what the width gains, the height loses
	previous float64
}

// Jump stretches the body to 0.6 × 1.4.
func (s *Squash) Jump() { s.set(-0.4) }

// Spring stretches the body further than a jump does.
func (s *Squash) Spring() { s.set(-0.5) }

// Land flattens the body by its fall speed, up to 1.6 × 0.4 at 560 px/s.
func (s *Squash) Land(fallSpeed float64) {
	weight := share(fallSpeed / hardLanding)
	s.set(0.6 * weight * math.Sqrt(weight))
}

// Dash stretches the body along direction.
func (s *Squash) Dash(direction Vec) {
	d := direction.unit()
	s.set(0.4 * (d.X*d.X - 0.75*d.Y*d.Y))
}

// Update springs the body back, with one small overshoot.
func (s *Squash) Update(dt float64) {
	s.previous = s.width.value
	s.width.advance(dt, 0, 3.2, 13)
}

// Scale is the factor for the width and the height. Apply it about the feet.
func (s *Squash) Scale(alpha float64) Vec {
	gain := lerp(s.previous, s.width.value, alpha) * share(s.Strength)
	return Vec{1 + gain, 1 - gain}
}

func (s *Squash) set(gain float64) { s.width, s.previous = spring{value: gain}, gain }
