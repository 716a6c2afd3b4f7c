package juice

import "math"

const (
	wholeTick    = 100
	slowestSpeed = 40
)

// Pacer decides on which updates the simulation ticks, which is all there is to
// game speed and hit-stop. It counts in integers, so it never drifts.
type Pacer struct {
	// SpeedPercent is the game speed, from 40 to 100. Zero means 100.
	SpeedPercent int
	// HitStop is the strength of Hold.
	HitStop float64

	owed     int // hundredths of the latest tick that have yet to be shown
	held     int
	from, to int // the part of the latest tick that this update shows
}

// Hold puts off the next tick by that many updates. Of overlapping holds, the longest wins.
func (p *Pacer) Hold(frames int) {
	p.held = max(p.held, int(math.Ceil(float64(frames)*share(p.HitStop))))
}

// Tick reports whether the simulation steps in this update. Call it once per update.
func (p *Pacer) Tick() bool {
	speed := wholeTick
	if p.SpeedPercent != 0 {
		speed = max(slowestSpeed, min(p.SpeedPercent, wholeTick))
	}
	p.from = p.to
	due := p.owed < speed
	if due && p.held > 0 {
		p.held--
		p.to = wholeTick
		return false
	}
	if speed == wholeTick {
		p.owed = 0 // left over from a slower speed, it would be lag for good
	}
	if due {
		p.owed += wholeTick
		p.from = 0
	}
	p.owed -= speed
	p.to = wholeTick - p.owed
	return due
}

// Fraction is where to draw between the last two ticks, from 0 to 1, when alpha
// of this update has gone by. At full speed it is alpha, and in a hold it rests at 1.
// Fraction(1) advances evenly from update to update at any speed.
func (p *Pacer) Fraction(alpha float64) float64 {
	return lerp(float64(p.from), float64(p.to), share(alpha)) / wholeTick
}
