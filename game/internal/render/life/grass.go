package life

import (
	"math"

	"github.com/coyote/coyote/juice"
)

// footstep is a place that the coyote has brushed past, and the way it was going.
type footstep struct {
	at           juice.Vec
	way, seconds float64
}

func (l *Life) leaveWake() {
	const stridePx = 8
	if last := l.wake[l.step].at; math.Hypot(l.feet.X-last.X, l.feet.Y-last.Y) >= stridePx {
		l.step = (l.step + 1) % len(l.wake)
		l.wake[l.step] = footstep{l.feet, math.Copysign(1, l.feet.X-last.X), l.seconds}
	}
}

// Bend gives how many px to the right the tip of a plant leans, which grows at a place in a wind from 0 to 1.
// The coyote pushes it over, and it springs back.
func (l *Life) Bend(x, y, wind float64) float64 {
	const touchPx, pushPx = 12, 5
	push, strongest := 0.0, 0.02
	for i := range l.wake {
		f := &l.wake[i]
		if near := 1 - math.Abs(f.at.X-x)/touchPx; near > 0 && math.Abs(f.at.Y-8-y) < 18 {
			age := l.seconds - f.seconds
			if left := min(1, 2*near) * math.Exp(-3.5*age); left > strongest {
				push, strongest = f.way*left*math.Cos(11*age), left
			}
		}
	}
	gust := math.Sin(l.seconds*1.9+x/41) + 0.5*math.Sin(l.seconds*4.3+x/13)
	return l.Strength * (pushPx*push - wind*(1.4+1.3*gust))
}
