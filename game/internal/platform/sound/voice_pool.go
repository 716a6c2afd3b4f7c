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
		g, step := v.gain.steps()
		left, right := v.left, v.right
		for j := range blockFrames {
			g += step
			sample := p.mono[j] * g
			out.left[j] += sample * left
			out.right[j] += sample * right
		}
	}
}

func panGains(pan float64) (left, right float32) {
	sin, cos := math.Sincos((1 + max(-1, min(pan, 1))) * math.Pi / 4)
	return float32(cos), float32(sin)
}
