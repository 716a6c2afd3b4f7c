package sound

import (
	"maps"
	"math"
	"sync"

	"github.com/coyote/coyote/game/internal/platform/sound/notation"
)

// instrument is what plays a part. In a pitched one, each layer's hz is a multiple of the note.
type instrument struct {
	decibels  float64 // makes it as loud as every other
	layers    []layer
	unpitched bool
	// Each stroke is up to this far off pitch, and off its part's place.
	varySemitones, varyPan float64
}

var instruments = sync.OnceValue(func() map[string]*instrument {
	all := pitchedInstruments()
	maps.Copy(all, drums())
	maps.Copy(all, natureSounds())
	return all
})

func pitched(decibels float64, layers ...layer) *instrument {
	return &instrument{decibels: decibels, layers: layers}
}

func drum(decibels float64, layers ...layer) *instrument {
	return &instrument{decibels: decibels, layers: layers, unpitched: true, varySemitones: 0.3}
}

// wild is a sound that never comes twice from one place, or at one pitch.
func wild(decibels, varySemitones, varyPan float64, layers ...layer) *instrument {
	return &instrument{decibels, layers, true, varySemitones, varyPan}
}

const a4Pitch = 69

func (i *instrument) playback(pitch notation.Pitch, seconds, gain float64) playback {
	how := playback{pitch: 1, seconds: seconds, gain: gain * decibels(i.decibels)}
	if !i.unpitched {
		how.pitch = a4 * semitones(float64(pitch-a4Pitch))
	}
	return how
}

// notes are those from G1, the longest string, to where an overtone would pass 16 kHz.
func (i *instrument) notes() notation.Range {
	const g1, c8, topHz = 31, 108, 16000
	if i.unpitched {
		return notation.Range{}
	}
	top := 1.0
	for _, l := range i.layers {
		overtones := 4 // what a string or a band of noise needs above it
		if l.wave < tableCount {
			overtones = len(l.wave.harmonics())
		}
		top = max(top, l.hz*(1+l.vibrato)*float64(overtones))
	}
	return notation.Range{Lowest: g1, Highest: min(c8, a4Pitch+notation.Pitch(math.Floor(12*math.Log2(topHz/top/a4))))}
}
