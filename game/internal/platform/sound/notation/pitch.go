package notation

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
)

func (p Pitch) String() string {
	return strings.Fields("C C# D Eb E F F# G G# A Bb B")[(p%12+12)%12] + strconv.Itoa(int(p)/12-1)
}

// cutNoteName reads a letter and its sharp or flat, as semitones above C.
func cutNoteName(word string) (aboveC Pitch, rest string, ok bool) {
	if word == "" {
		return 0, "", false
	}
	letter := strings.Index("C D EF G A B", strings.ToUpper(word[:1]))
	if rest, sharp := strings.CutPrefix(word[1:], "#"); sharp {
		return Pitch(letter + 1), rest, letter >= 0
	}
	if rest, flat := strings.CutPrefix(word[1:], "b"); flat {
		return Pitch(letter - 1), rest, letter >= 0
	}
	return Pitch(letter), word[1:], letter >= 0
}

// atOrAbove is the lowest octave of p that is not under floor.
func (p Pitch) atOrAbove(floor Pitch) Pitch { return floor + ((p-floor)%12+12)%12 }

// chord is the tones 1 to 8: two for the bass, then six that rise from F3. Keeping every chord
// in one register makes each move to the next by small steps.
type chord [8]Pitch

// chordKinds are in semitones above the root. Where there are four notes, the root is left to the bass.
var chordKinds = map[string][3]Pitch{
	"": {0, 4, 7}, "m": {0, 3, 7}, "dim": {0, 3, 6}, "aug": {0, 4, 8}, "sus2": {0, 2, 7}, "sus4": {0, 5, 7},
	"7": {10, 4, 7}, "m7": {10, 3, 7}, "maj7": {11, 4, 7}, "6": {9, 4, 7}, "m6": {9, 3, 7}, "add9": {2, 4, 7},
}

func parseChord(word string) (c chord, err error) {
	const d2, e3, f3 = 38, 52, 53
	name, under, inverted := strings.Cut(word, "/")
	root, kind, ok := cutNoteName(name)
	intervals, known := chordKinds[kind]
	bass, other := root, root+intervals[2]
	if inverted {
		var rest string
		var named bool
		bass, rest, named = cutNoteName(under)
		other, ok = root, ok && named && rest == ""
	}
	if !ok || !known {
		return c, fmt.Errorf("%.40q is not a chord; write a root such as F#, then nothing or one of %s, and for another bass /A",
			word, strings.Join(slices.Sorted(maps.Keys(chordKinds))[1:], ", "))
	}
	c[0] = bass.atOrAbove(d2)
	if c[1] = other.atOrAbove(c[0]); c[1] >= e3 {
		c[1] -= 12
	}
	for i, interval := range intervals {
		c[2+i] = (root + interval).atOrAbove(f3)
		c[5+i] = c[2+i] + 12
	}
	slices.Sort(c[2:])
	return c, nil
}

// tone is a note, a tone of the chord, or, when it is zero, a stroke.
type tone struct {
	pitch   Pitch
	ofChord int
}

// step is a rest, a hold, or tones struck together.
type step struct {
	hold     bool
	tones    []tone
	strength float64
}

func parseStep(word string) (step, error) {
	if word == "-" || word == "." {
		return step{hold: word == "-"}, nil
	}
	s, names := step{strength: 1}, word
	if loud, ok := strings.CutSuffix(word, "!"); ok {
		s.strength, names = 1.4, loud
	} else if soft, ok := strings.CutSuffix(word, "?"); ok {
		s.strength, names = 0.5, soft
	}
	for name := range strings.SplitSeq(names, "+") {
		aboveC, octave, isNote := cutNoteName(name)
		switch {
		case len(s.tones) == len(chord{}):
			return s, fmt.Errorf("%.40q is more than %d notes at once", word, len(s.tones))
		case name == "x" || name == "X":
			s.tones = append(s.tones, tone{})
		case len(name) == 1 && name >= "1" && name <= "8":
			s.tones = append(s.tones, tone{ofChord: int(name[0] - '0')})
		case isNote && len(octave) == 1 && octave >= "0" && octave <= "8":
			s.tones = append(s.tones, tone{pitch: 12*Pitch(octave[0]-'0'+1) + aboveC})
		default:
			return s, fmt.Errorf("%.40q is not a step; write a note such as F#4, a tone of the chord from 1 to 8, x, - or . with spaces between", word)
		}
	}
	return s, nil
}

func (p *parser) pitchOf(t tone, c chord, part *Part) (Pitch, error) {
	stroke := t == tone{}
	switch {
	case stroke && part.unpitched:
		return 0, nil
	case stroke:
		return 0, fmt.Errorf("%s plays notes; write one in place of x", part.Instrument)
	case part.unpitched:
		return 0, fmt.Errorf("%s has no pitch; write x in place of a note", part.Instrument)
	case t.ofChord > 0:
		t.pitch = c[t.ofChord-1]
	}
	pitch := t.pitch + Pitch(12*part.octaves)
	if r := p.library.Instruments[part.Instrument]; pitch < r.Lowest || pitch > r.Highest {
		return 0, fmt.Errorf("%s cannot play %v; its notes are %v to %v", part.Instrument, pitch, r.Lowest, r.Highest)
	}
	return pitch, nil
}
