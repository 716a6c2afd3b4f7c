package notation

import (
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var library = Library{Instruments: map[string]Range{"flute": {31, 96}, "drum": {}}, Ambiences: []string{"rain"}}

const sample = `# Two bars, twice.
version 1
tempo 60
beats 2
key F#m
ambience rain
part lead flute level -3 pan 0.5 from 25%
part beat drum
order a b

section a
chords C | F G7   # the second bar has two
lead   F#4 - Bb3 . | 1 3+4
beat   x

section b like a
lead   - . | .
`

func mustParse(t *testing.T, text string) *Score {
	t.Helper()
	s, err := Parse(text, library)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestASongIsLaidOutInTime(t *testing.T) {
	s := mustParse(t, sample)
	var parts [2][]string
	for _, n := range s.Notes {
		parts[n.Part] = append(parts[n.Part], fmt.Sprintf("%v@%.4g+%g", n.Pitch, n.AtSeconds, n.Seconds))
	}
	if got, want := strings.Join(parts[0], " "), "F#4@0+1 Bb3@1+0.5 F2@2+1 F3@3+2 B3@3.014+2"; got != want {
		t.Errorf("the lead plays %s, want %s", got, want)
	}
	lead := Part{Name: "lead", Instrument: "flute", Decibels: -3, Pan: 0.5, FromProgress: 0.25}
	if len(parts[1]) != 4 || s.Seconds != 8 || s.MajorKey != 9 || s.Ambience != "rain" || s.Once || s.Parts[0] != lead {
		t.Errorf("%+v", s)
	}
}

func TestChordsAreVoicedInOneRegister(t *testing.T) {
	for name, want := range map[string]string{
		"D":     "[D2 A2 F#3 A3 D4 F#4 A4 D5]",
		"Bbm":   "[Bb2 F2 F3 Bb3 C#4 F4 Bb4 C#5]",
		"Cmaj7": "[C3 G2 G3 B3 E4 G4 B4 E5]",
		"G/B":   "[B2 G2 G3 B3 D4 G4 B4 D5]",
		"Cb":    "[B2 F#2 F#3 B3 Eb4 F#4 B4 Eb5]",
	} {
		if c, err := parseChord(name); err != nil || fmt.Sprint(c) != want {
			t.Errorf("%s is %v (%v), want %s", name, c, err, want)
		}
	}
}

func TestASongAsPeopleSaveItReadsTheSame(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(sample)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"Windows":         "\ufeff" + strings.ReplaceAll(sample, "\n", " \r\n"),
		"UTF-16":          utf16,
		"tabs":            strings.ReplaceAll(sample, " ", "\t"),
		"no-break spaces": strings.ReplaceAll(sample, " ", "\u00a0"),
		"lower case":      strings.ToLower(sample),
		"capitals":        strings.NewReplacer("tempo", "Tempo", "lead", "LEAD", "flute", "Flute", "order a", "Order A").Replace(sample),
		"tight bar lines": strings.NewReplacer(" | ", "|", "beat   x", "beat |x|").Replace(sample),
		"signs":           strings.NewReplacer("F#", "F♯", "Bb", "B♭").Replace(sample),
	} {
		if got, err := Parse(text, library); err != nil || !reflect.DeepEqual(got, mustParse(t, sample)) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestABadSongGivesItsLine(t *testing.T) {
	for _, c := range [][3]string{
		{"version 1", "version 2", `line 2: the song is of version "2", and this game reads version 1`},
		{"tempo 60", "tempo NaN", `line 3: tempo is "NaN"; give a number from 20 to 400`},
		{"tempo 60", "tmepo 60", `line 3: there is no keyword or part "tmepo"; use one of version, tempo`},
		{"beats 2", "beats 2.5", `line 4: beats is "2.5"; give a whole number`},
		{"beats 2", "tempo 90", "line 4: tempo is already set on line 3"},
		{"beats 2", "once no", "line 4: once stands alone"},
		{"key F#m", "key H", `line 5: "H" is not a key`},
		{"rain", "snow", `line 6: there is no ambience "snow"; use one of rain`},
		{"flute", "lute", `line 7: there is no instrument "lute"; use one of drum, flute`},
		{"pan 0.5", "pan", "line 7: write part NAME INSTRUMENT"},
		{"pan 0.5", "pan 0,5", `line 7: pan is "0,5"`},
		{"pan 0.5", "side 1", `line 7: there is no option "side"`},
		{"part beat", "part lead", `line 8: the name "lead" is taken`},
		{"order a b", "order a c", `line 9: there is no section "c"; use one of a, b`},
		{"section a\n", "\n", "line 12: bars belong to a section"},
		{"chords C | F G7", "", `line 11: section "a" has no chords`},
		{"G7", "G13", `line 12: in bar 2, "G13" is not a chord`},
		{"G7", "G/", `line 12: in bar 2, "G/" is not a chord`},
		{"Bb3", "Bb", `line 13: in bar 1, "Bb" is not a step`},
		{"Bb3", "C8", "line 13: flute cannot play C8; its notes are G1 to C7"},
		{"Bb3", "x", "line 13: flute plays notes"},
		{"| 1 3+4", "| | 1", "line 13: bar 2 has 0 steps"},
		{"beat   x", "beat C4", "line 14: drum has no pitch"},
		{"beat   x", "beat x | x | x", `line 14: beat has 3 bars, which do not go evenly into the 2 of section "a"`},
		{"b like a", "a", `line 16: line 11 already begins a section "a"`},
		{"like a", "like z", `line 16: there is no earlier section "z"`},
		{"order a b", "order" + strings.Repeat(" a", 151), `line 11: with section "a" the song is longer than 10 minutes`},
		{"order a b", "#" + strings.Repeat("#", maxBytes), "line 9: the song is larger than 256 KB"},
		{sample, "", "line 1: the song has no notes"},
		{sample, "part a flute\nsection s\nchords" + strings.Repeat(" C |", 200) + "\na" + strings.Repeat(" 3+4", 64), "line 4: the song has more than 20000 notes"},
	} {
		if _, err := Parse(strings.Replace(sample, c[0], c[1], 1), library); err == nil || !strings.HasPrefix(err.Error(), c[2]) {
			t.Errorf("got %v\nwant %s", err, c[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample)
	hasLine := regexp.MustCompile(`^line [1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		if s, err := Parse(text, library); err != nil && !hasLine.MatchString(err.Error()) {
			t.Error(err)
		} else if err == nil && (s.Seconds <= 0 || len(s.Notes) == 0) {
			t.Errorf("a player would spin on %+v", s)
		}
	})
}
