package sound

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
)

// score is a piece as it is written. docs/contributor/sound.md describes the notation.
type score struct {
	barSeconds float64
	decibels   float64
	echo       float32
	chords     string // one name a bar
	parts      []part
}

type part struct {
	instrument []layer
	decibels   float64
	pan        float64
	bars       string // repeated to the length of the piece
}

// song is a score ready to play.
type song struct {
	seconds float64
	echo    float32
	notes   []note // in order of time
}

type note struct {
	at         float64
	instrument []layer
	playback
}

// voicing is a chord's six tones: 1 and 2 are the bass's root and fifth, and 3 to 6 lie above.
func voicing(chord string) []string {
	return strings.Fields(map[string]string{
		"A":   "A2  E2  A3  C#4 E4  A4",
		"Am":  "A2  E2  A3  C4  E4  A4",
		"Bb":  "Bb2 F2  F3  Bb3 D4  F4",
		"Bm":  "B2  F#2 F#3 B3  D4  F#4",
		"C":   "C3  G2  G3  C4  E4  G4",
		"D":   "D2  A2  F#3 A3  D4  F#4",
		"Dm":  "D2  A2  F3  A3  D4  F4",
		"E":   "E2  B2  G#3 B3  E4  G#4",
		"Em":  "E2  B2  G3  B3  E4  G4",
		"F":   "F2  C3  F3  A3  C4  F4",
		"F#m": "F#2 C#3 F#3 A3  C#4 F#4",
		"G":   "G2  D3  G3  B3  D4  G4",
		"Gm":  "G2  D3  G3  Bb3 D4  G4",
	}[chord])
}

// mustCompile panics on a slip in the notation. Scores are constants, and every test compiles them all.
func (s score) mustCompile() song {
	var chords [][]string
	for name := range strings.FieldsSeq(s.chords) {
		if chords = append(chords, voicing(name)); len(chords[len(chords)-1]) == 0 {
			panic(fmt.Sprintf("sound: no voicing for the chord %q", name))
		}
	}
	compiled := song{seconds: s.barSeconds * float64(len(chords)), echo: s.echo}
	for _, p := range s.parts {
		compiled.notes = s.appendPart(compiled.notes, p, chords)
	}
	slices.SortFunc(compiled.notes, func(a, b note) int { return cmp.Compare(a.at, b.at) })
	return compiled
}

func (s score) appendPart(notes []note, p part, chords [][]string) []note {
	const strumSeconds = 0.014
	bars := strings.Split(p.bars, "|")
	if len(chords)%len(bars) != 0 {
		panic(fmt.Sprintf("sound: a part of %d bars does not fit a piece of %d", len(bars), len(chords)))
	}
	gain := decibels(s.decibels + p.decibels)
	sounding := len(notes) // the notes from here on are those that a tie prolongs
	for bar, chord := range chords {
		steps := strings.Fields(bars[bar%len(bars)])
		each := s.barSeconds / float64(len(steps))
		for i, step := range steps {
			if step != "-" {
				sounding = len(notes)
			}
			if step != "-" && step != "." {
				at := float64(bar)*s.barSeconds + float64(i)*each
				for name := range strings.SplitSeq(step, "+") {
					notes = append(notes, note{at, p.instrument, playback{pitch: pitchOf(name, chord), gain: gain * accent(i), pan: p.pan}})
					at += strumSeconds
				}
			}
			for n := sounding; n < len(notes); n++ {
				notes[n].seconds += each
			}
		}
	}
	return notes
}

func accent(step int) float64 {
	switch {
	case step == 0:
		return 1
	case step%2 == 0:
		return 0.88
	}
	return 0.76
}

// pitchOf reads a note such as F#4, a tone of the chord from 1 to 6, or x for an unpitched stroke.
func pitchOf(name string, chord []string) float64 {
	if name == "x" {
		return 1
	}
	if len(name) == 1 && name >= "1" && name <= "6" {
		name = chord[name[0]-'1']
	}
	if len(name) >= 2 {
		letter := strings.IndexByte("C D EF G A B", name[0])
		accidental := slices.Index([]string{"b", "", "#"}, name[1:len(name)-1])
		octave := strings.IndexByte("012345678", name[len(name)-1])
		if min(letter, accidental, octave) >= 0 {
			aboveC0 := 12*octave + letter + accidental - 1
			return a4 * math.Exp2(float64(aboveC0-57)/12)
		}
	}
	panic(fmt.Sprintf("sound: %q is not a note", name))
}
