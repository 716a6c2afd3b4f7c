package sound

import (
	"math"
	"math/rand/v2"
)

const (
	polyphony = 32
	// A stolen voice fades out, and meanwhile its successor takes one of these.
	spareVoices  = 16
	stealSeconds = 0.008
)

// playback is how a set of layers is played.
type playback struct {
	pitch   float64 // multiplies each layer's hz
	gain    float64
	seconds float64 // for layers with no hold of their own
	pan     float64 // -1 (left) to 1
}

// voicePool is a fixed pool of voices.
type voicePool struct {
	tables *wavetables
	random *rand.Rand
	voices [polyphony + spareVoices]voice
	mono   block
}

func (p *voicePool) start(layers []layer, how playback) {
	for i := range layers {
		if v := p.freeVoice(); v != nil {
			v.start(&layers[i], how, p.random.Uint32())
		}
	}
}

// freeVoice steals the oldest voice if too many sound. It is nil when even the spares are busy.
func (p *voicePool) freeVoice() *voice {
	var free, oldest *voice
	sounding := 0
	for i := range p.voices {
		switch v := &p.voices[i]; {
		case v.layer == nil:
			free = v
		case !v.stolen:
			sounding++
			if oldest == nil || v.sinceStart() > oldest.sinceStart() {
				oldest = v
			}
		}
	}
	if free != nil && sounding >= polyphony {
		oldest.stolen = true
	}
	return free
}

func (p *voicePool) clear() {
	for i := range p.voices {
		p.voices[i].layer = nil
	}
}

func (p *voicePool) render(out *stereo) {
	*out = stereo{}
	for i := range p.voices {
		v := &p.voices[i]
		if v.layer == nil || !v.render(p.tables, &p.mono) {
			continue
		}
		out.addPanned(&p.mono, v.gain, v.left, v.right)
	}
}

// addPanned takes four frames a turn: it is the busiest loop, and in WebAssembly a turn costs more than its sums.
func (s *stereo) addPanned(mono *block, gain ramp, left, right float32) {
	g, step := gain.steps()
	for i := 0; i <= blockFrames-4; i += 4 {
		a, b, c, d := mono[i]*(g+step), mono[i+1]*(g+2*step), mono[i+2]*(g+3*step), mono[i+3]*(g+4*step)
		g += 4 * step
		s.left[i] += a * left
		s.left[i+1] += b * left
		s.left[i+2] += c * left
		s.left[i+3] += d * left
		s.right[i] += a * right
		s.right[i+1] += b * right
		s.right[i+2] += c * right
		s.right[i+3] += d * right
	}
}

func panGains(pan float64) (left, right float32) {
	sin, cos := math.Sincos((1 + max(-1, min(pan, 1))) * math.Pi / 4)
	return float32(cos), float32(sin)
}
