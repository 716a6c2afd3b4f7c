package sound

import (
	"maps"
	"math"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/platform/sound/notation"
)

var (
	chapters  = []string{"canyon", "mine", "gorge", "mesa", "town", "shrine"}
	setPieces = []string{"rockslide", "cart", "flood", "train", "vulture", "race"}
)

// perform records a song without its ambience, and counts the most voices that sound at once.
func perform(s *song, progress, seconds float64) (r recording, voices int) {
	e := newEngine()
	e.song, e.progress = &song{Score: s.Score, instruments: s.instruments}, progress
	frames := int(seconds * sampleRate)
	r = recording{make([]float64, 0, frames), make([]float64, 0, frames)}
	for range frames / blockFrames {
		r.add(e.render())
		sounding := 0
		for i := range e.music.players[0].pool.voices {
			if e.music.players[0].pool.voices[i].layer != nil {
				sounding++
			}
		}
		voices = max(voices, sounding)
	}
	return r, voices
}

func TestInstrumentsAreEquallyLoud(t *testing.T) {
	for _, name := range slices.Sorted(maps.Keys(instruments())) {
		i := instruments()[name]
		window := 0.4
		if i.unpitched {
			window = 0.2
		}
		_, _, level := solo(i.layers, i.playback(62, 3, 1), 4).loudness(window)
		if math.Abs(level+28) > 1 {
			t.Errorf("%s is at %.1f LUFS, want -28", name, level)
		}
	}
}

func TestSongsAreCleanEvenAndSeamless(t *testing.T) {
	for _, name := range songs.names() {
		t.Run(name, func(t *testing.T) {
			s := songs.named(name)
			r, voices := perform(s, 1, s.Seconds+4)
			r.save(t, name)
			whole, quietest, loudest := r.between(0, s.Seconds).loudness(3)
			seam, rest := r.between(s.Seconds-0.05, s.Seconds+0.05).sharpness(), r.between(0, s.Seconds-0.05).sharpness()
			t.Logf("%s: %.1f s, %.1f LUFS (%.1f to %.1f), peak %.1f dB, offset %.0f dB, %d voices, step %.0f dB at the seam and %.0f dB elsewhere",
				name, s.Seconds, whole, quietest, loudest, inDecibels(r.peak()), inDecibels(r.offset()), voices, inDecibels(seam), inDecibels(rest))
			want := -26.0
			if slices.Contains(setPieces, name) {
				want = -24
			}
			if math.Abs(whole-want) > 0.5 || loudest-quietest > 12 {
				t.Errorf("want %.0f LUFS, within a range of 12 LU", want)
			}
			if r.peak() > 0.45 || r.offset() > 1e-5 || max(seam, rest) > 0.03 || voices > polyphony {
				t.Error("want no high peak, no offset, no click and no stolen voice")
			}
			if s.Once {
				if tail := r.between(s.Seconds+3.5, s.Seconds+4).peak(); tail > 1e-4 {
					t.Errorf("after its end the cue peaks at %.1g", tail)
				}
			} else if _, gap, _ := r.between(s.Seconds-1, s.Seconds+1).loudness(0.4); gap < whole-18 {
				t.Errorf("the seam dips to %.1f LUFS", gap)
			}
		})
	}
}

func TestAmbienceLiesUnderTheMusicAndNeverStops(t *testing.T) {
	for _, name := range ambiences.names() {
		s := ambiences.named(name)
		r, _ := perform(s, 1, s.Seconds+4)
		r.save(t, "ambience-"+name)
		whole, quietest, loudest := r.between(4, s.Seconds+4).loudness(1)
		t.Logf("%s: %.1f s, %.1f LUFS (%.1f to %.1f)", name, s.Seconds, whole, quietest, loudest)
		if whole > -39 || whole < -45 || quietest < -58 || loudest > -31 {
			t.Errorf("%s: want -45 to -39 LUFS, and -58 to -31 in every second", name)
		}
	}
}

func TestEachChapterIsLongLayeredAndItsOwn(t *testing.T) {
	leads, places := map[string]string{}, map[*song]bool{nil: true}
	for _, name := range chapters {
		s := songs.named(name)
		if s.Seconds < 120 || places[s.ambience] {
			t.Errorf("%s lasts %.0f s; want two minutes, and an ambience of its own", name, s.Seconds)
		}
		places[s.ambience] = true
		layers := map[float64]bool{}
		for _, part := range s.Parts {
			layers[part.FromProgress] = true
			if other := leads[part.Instrument]; part.FromProgress == 0 && other != "" && other != name {
				t.Errorf("%s and %s both rest on the %s", other, name, part.Instrument)
			} else if part.FromProgress == 0 {
				leads[part.Instrument] = name
			}
		}
		r, _ := perform(s, 0, s.Seconds)
		r.save(t, name+"-bare")
		bare, quietest, _ := r.loudness(3)
		t.Logf("%s: %d layers; the first alone is at %.1f LUFS, and at least %.1f", name, len(layers), bare, quietest)
		if len(layers) < 4 || bare > -27 || bare < -31 || quietest < -42 {
			t.Errorf("%s: want four layers, of which the first is quieter but whole", name)
		}
	}
}

// A tune is known by its first intervals, in the major and in the minor.
var (
	coyoteTune = [][]notation.Pitch{{7, 2, -2, -3}, {7, 1, -1, -4}}
	rabbitTune = [][]notation.Pitch{{-1, 1, 5, -8}, {-1, 1, 5, -9}}
)

// entries are the times at which a tune begins, in the parts that are heard from a level's start.
func entries(s *song, tune [][]notation.Pitch) (seconds []float64) {
	for i, part := range s.Parts {
		notes := slices.DeleteFunc(slices.Clone(s.Notes), func(n notation.Note) bool { return n.Part != i || part.FromProgress > 0 })
		var intervals []notation.Pitch
		for n := 1; n < len(notes); n++ {
			intervals = append(intervals, notes[n].Pitch-notes[n-1].Pitch)
			if n >= 4 && slices.ContainsFunc(tune, func(want []notation.Pitch) bool { return slices.Equal(intervals[n-4:], want) }) {
				seconds = append(seconds, notes[n-4].AtSeconds)
			}
		}
	}
	return seconds
}

func TestBothTunesRecurAndTheEndingJoinsThem(t *testing.T) {
	for _, name := range slices.Concat(chapters, setPieces, []string{"title", "chase"}) {
		if s := songs.named(name); entries(s, coyoteTune) == nil || entries(s, rabbitTune) == nil {
			t.Errorf("%s has the coyote at %.0f s and the jackrabbit at %.0f s", name, entries(s, coyoteTune), entries(s, rabbitTune))
		}
	}
	ending := songs.named("ending")
	if !slices.ContainsFunc(entries(ending, coyoteTune), func(at float64) bool { return slices.Contains(entries(ending, rabbitTune), at) }) {
		t.Error("the tunes never start together in the ending")
	}
}

// A slip of one semitone shows as a minor second or ninth that lasts longer than a passing note.
func TestNoHeldNotesClash(t *testing.T) {
	const passingSeconds = 0.4
	for _, name := range songs.names() {
		s := songs.named(name)
		notes := slices.DeleteFunc(slices.Clone(s.Notes), func(n notation.Note) bool { return n.Pitch == 0 })
		for i, a := range notes {
			for _, b := range notes[i+1:] {
				if b.AtSeconds+passingSeconds > a.AtSeconds+a.Seconds {
					break
				}
				if apart := max(a.Pitch, b.Pitch) - min(a.Pitch, b.Pitch); apart%12 == 1 && b.Seconds > passingSeconds {
					t.Errorf("%s at %.1f s: %s holds %v against %v of %s", name, b.AtSeconds, s.Parts[a.Part].Name, a.Pitch, b.Pitch, s.Parts[b.Part].Name)
				}
			}
		}
	}
}
