// Package juice holds the maths that makes a platformer feel alive: a camera,
// screen shake, squash and stretch, hit-stop, particles and follow-through.
// It draws nothing, reads no clock and allocates nothing after construction.
//
// Lengths are world pixels, with y growing downward, and times are seconds.
//
// An Update method advances an effect by dt, with nearly the same result at any
// step size. A method that takes alpha reads the effect between its last two
// updates, from 0 (the older) to 1 (the newer), for drawing on fast displays.
//
// Strengths run from 0 to 1 and may change at any time. At 0, which is the zero
// value, an effect is exactly absent.
package juice

import "math"

// Vec is a position, an offset or a velocity.
type Vec struct{ X, Y float64 }

func (a Vec) add(b Vec) Vec       { return Vec{a.X + b.X, a.Y + b.Y} }
func (a Vec) sub(b Vec) Vec       { return Vec{a.X - b.X, a.Y - b.Y} }
func (a Vec) scale(k float64) Vec { return Vec{a.X * k, a.Y * k} }
func (a Vec) length() float64     { return math.Sqrt(a.X*a.X + a.Y*a.Y) }

func (a Vec) lerp(b Vec, t float64) Vec { return Vec{lerp(a.X, b.X, t), lerp(a.Y, b.Y, t)} }

func (a Vec) rotate(radians float64) Vec {
	sin, cos := math.Sincos(radians)
	return Vec{a.X*cos - a.Y*sin, a.X*sin + a.Y*cos}
}

// unit is a's direction, or straight down if it has none.
func (a Vec) unit() Vec {
	if length := a.length(); length > 1e-9 {
		return a.scale(1 / length)
	}
	return Vec{0, 1}
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func clamp(v, low, high float64) float64 { return max(low, min(v, high)) }

// share limits v to 0..1, and takes NaN for 0.
func share(v float64) float64 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}

// side is -1 for a negative direction and 1 otherwise.
func side(direction float64) float64 {
	if direction < 0 {
		return -1
	}
	return 1
}

// catchUp is the share of a gap that closes in dt at the given rate per second.
func catchUp(rate, dt float64) float64 { return 1 - math.Exp(-rate*dt) }

// elapsed keeps a step sane: time never runs backward, and a long stall costs
// no more work than one second.
func elapsed(dt float64) float64 { return share(dt) }

// substeps cuts dt into equal pieces of at most 1/240 s, for the effects that
// have no closed form.
func substeps(dt float64) (count int, each float64) {
	dt = elapsed(dt)
	count = max(1, int(math.Ceil(dt*240-1e-6)))
	return count, dt / float64(count)
}

// spring is an underdamped oscillator. It is solved exactly, so the step size
// makes no difference.
type spring struct{ value, speed float64 }

// advance swings the spring around rest at hertz, its swing shrinking by decay per second.
func (s *spring) advance(dt, rest, hertz, decay float64) {
	dt = elapsed(dt)
	omega := 2 * math.Pi * hertz
	sin, cos := math.Sincos(omega * dt)
	fade := math.Exp(-decay * dt)
	a := s.value - rest
	b := (s.speed + decay*a) / omega
	offset := fade * (a*cos + b*sin)
	s.value = rest + offset
	s.speed = fade*omega*(b*cos-a*sin) - decay*offset
	if math.Abs(offset) < 1e-4 && math.Abs(s.speed) < 1e-3 {
		*s = spring{value: rest}
	}
}
