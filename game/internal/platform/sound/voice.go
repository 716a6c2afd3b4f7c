package sound

import (
	"cmp"
	"math"
)

// layer is one ingredient of an effect or an instrument. Times are in seconds.
type layer struct {
	wave wave
	// hz is the pitch, or the centre of a noise; it glides to toHz, if that is set.
	// In a pitched instrument, both are multiples of the note.
	hz, toHz float64
	contour  *contour // bends the pitch, if set
	level    float64
	pan      float64

	delay   float64
	attack  float64
	hold    float64 // from the start to the release; 0 is the length of the note
	release float64
	decay   float64 // the time in which it falls to 1/e; 0 sustains

	vibrato, vibratoHz float64 // the depth is a share of the pitch
	focus              float64 // a noise's Q: the higher, the more it whistles
	grit               float64 // 0..1, how much the level crackles
	pluckAt            float32 // how far along a string; the nearer its end, the brighter
}

// contour is a pitch's way through a sound, as points evenly spaced in time.
type contour struct{ semitones []float64 }

// at gives the pitch's multiple, from 0 (the start) to 1, on a Catmull-Rom curve through the points.
func (c *contour) at(along float64) float64 {
	last := len(c.semitones) - 1
	whole, t := math.Modf(min(along, 1) * float64(last))
	i := int(whole)
	p0, p1, p2, p3 := c.semitones[max(i-1, 0)], c.semitones[i], c.semitones[min(i+1, last)], c.semitones[min(i+2, last)]
	return semitones(p1 + t/2*(p2-p0+t*(2*p0-5*p1+4*p2-p3+t*(3*(p1-p2)+p3-p0))))
}

func semitones(count float64) float64 { return math.Exp2(count / 12) }

// No edge is faster than these, so nothing clicks.
const (
	shortestAttack  = 0.002
	shortestRelease = 0.012
)

// voice is a layer being played. It is free when layer is nil.
type voice struct {
	layer       *layer
	age, hold   float64
	level, fade float64
	hz, glide   float64
	crackle     float64
	stolen      bool
	remaining   float64 // falls from 1 to 0 once stolen
	gain        ramp
	left, right float32

	tone   oscillator
	noise  noiseBand
	string pluckedString
}

func (v *voice) start(l *layer, how playback, seed uint32) {
	v.layer, v.age, v.hold = l, -l.delay, l.hold
	if l.hold == 0 {
		v.hold = how.seconds
	}
	v.level, v.fade, v.hz, v.glide = l.level*how.gain, 1, l.hz*how.pitch, 1
	if l.decay > 0 {
		v.fade = math.Exp(-blockSeconds / l.decay)
	}
	if l.toHz > 0 {
		v.glide = math.Pow(l.toHz/l.hz, blockSeconds/v.life())
	}
	v.crackle, v.stolen, v.remaining, v.gain = 1, false, 1, ramp{}
	v.left, v.right = panGains(l.pan + how.pan)
	v.tone, v.noise = oscillator{step: phaseStep(v.hz)}, noiseBand{random: whiteNoise(seed)}
	if l.wave == plucked {
		v.string.pluck(v.hz, cmp.Or(l.pluckAt, 0.18), whiteNoise(seed))
	}
}

func (v *voice) life() float64 { return v.hold + max(v.layer.release, shortestRelease) }

func (v *voice) sinceStart() float64 { return v.age + v.layer.delay }

// render fills out with the bare wave and sets gain to its envelope. It reports false while the voice waits for its delay.
func (v *voice) render(tables *wavetables, out *block) bool {
	l := v.layer
	v.age += blockSeconds
	if v.stolen {
		v.remaining -= blockSeconds / stealSeconds
	}
	started := v.age > 0
	if started {
		v.gain = ramp{v.gain.to, v.envelope()}
		v.hz *= v.glide
		hz := v.hz
		if l.contour != nil {
			hz *= l.contour.at(v.age / v.life())
		}
		if l.vibrato > 0 {
			// Like a player's, the vibrato grows into the note.
			hz *= 1 + l.vibrato*smoothstep(v.age/v.life()*2.5)*math.Sin(2*math.Pi*l.vibratoHz*v.age)
		}
		switch l.wave {
		case noise:
			v.noise.render(hz, max(l.focus, 0.7), out)
		case plucked:
			v.string.render(out)
		default:
			v.tone.render(&tables[l.wave], hz, out)
		}
	}
	if v.age >= v.life() || v.remaining <= 0 {
		v.layer = nil
	}
	return started
}

func (v *voice) envelope() float64 {
	l := v.layer
	v.level *= v.fade
	if l.grit > 0 {
		r := float64(v.noise.random.next())
		v.crackle += (1 + l.grit*(5*r*r*r*r-1) - v.crackle) * 0.4
	}
	rise := smoothstep(v.age / max(l.attack, shortestAttack))
	fall := smoothstep((v.life() - v.age) / (v.life() - v.hold))
	return v.level * v.crackle * rise * fall * smoothstep(v.remaining)
}

// smoothstep goes from 0 to 1 with no corner at either end.
func smoothstep(t float64) float64 {
	switch {
	case t <= 0:
		return 0
	case t >= 1:
		return 1
	}
	return t * t * (3 - 2*t)
}
