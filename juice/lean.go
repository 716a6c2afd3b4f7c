package juice

// The speeds, in px/s, that sweep a Lean all the way.
const (
	leanSpeedX = 240
	leanSpeedY = 400
)

// Lean is how far ears or a tail are swept back by the body's motion. It lags
// behind a start, and swings past the middle after a stop.
type Lean struct {
	Strength float64

	x, y     spring
	previous Vec
}

// Update follows the body's velocity.
func (l *Lean) Update(dt float64, velocity Vec) {
	const hertz, decay = 3, 8
	l.previous = Vec{l.x.value, l.y.value}
	l.x.advance(dt, clamp(-velocity.X/leanSpeedX, -1, 1), hertz, decay)
	l.y.advance(dt, clamp(-velocity.Y/leanSpeedY, -1, 1), hertz, decay)
}

// Value is where the tips point, each axis from -1 to 1: left when running right, up when falling.
func (l *Lean) Value(alpha float64) Vec {
	v := l.previous.lerp(Vec{l.x.value, l.y.value}, alpha)
	return Vec{clamp(v.X, -1, 1), clamp(v.Y, -1, 1)}.scale(share(l.Strength))
}
