package notation

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	version  = 1
	maxBytes = 256 << 10
	maxSteps = 64 // in a bar
	// MaxParts is the most parts that a song has.
	MaxParts = 24
)

// keywords begin every line that is not a part's bars.
var keywords = []string{"version", "tempo", "beats", "key", "level", "echo", "ambience", "once", "part", "order", "section", "chords"}

type parser struct {
	library      Library
	score        Score
	tempo, beats float64
	line         int
	given        map[string]int // the line of each setting

	sections   map[string]*section
	current    *section
	orderNames []string
	order      []*section
}

func errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("line %d: %s", line, fmt.Sprintf(format, args...))
}

// Parse reads a song. An error begins with the line at fault.
func Parse(text string, library Library) (*Score, error) {
	if len(text) > maxBytes {
		return nil, errorAt(1+strings.Count(text[:maxBytes], "\n"), "the song is larger than %d KB", maxBytes>>10)
	}
	p := &parser{
		library: library, tempo: 120, beats: 4, score: Score{Echo: 0.25},
		given: map[string]int{}, sections: map[string]*section{},
	}
	text, _, _ = transform.String(unicode.BOMOverride(transform.Nop), text) // bad bytes become U+FFFD, never an error
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n", "|", " | ", "♯", "#", "♭", "b").Replace(text)
	for line := range strings.Lines(text) {
		p.line++
		if err := p.readLine(line); err != nil {
			return nil, errorAt(p.line, "%v", err)
		}
	}
	if err := p.arrange(); err != nil {
		return nil, err
	}
	if err := p.layOut(); err != nil {
		return nil, err
	}
	if len(p.score.Notes) == 0 {
		return nil, errorAt(max(p.line, 1), "the song has no notes; it needs a part, and a section in which that plays")
	}
	return &p.score, nil
}

func (p *parser) readLine(line string) error {
	words := strings.Fields(line)
	if comment := slices.IndexFunc(words, func(word string) bool { return word[0] == '#' }); comment >= 0 {
		words = words[:comment]
	}
	if len(words) == 0 {
		return nil
	}
	switch first, rest := strings.ToLower(words[0]), words[1:]; {
	case first == "part":
		return p.readPart(strings.Fields(strings.ToLower(strings.Join(rest, " "))))
	case first == "section":
		return p.readSection(rest)
	case first == "chords":
		return p.readChords(rest)
	case slices.Contains(keywords, first):
		return p.readSetting(first, strings.Join(rest, " "))
	default:
		return p.readBars(first, rest)
	}
}

func (p *parser) readSetting(name, value string) (err error) {
	if line, twice := p.given[name]; twice {
		return fmt.Errorf("%s is already set on line %d, and holds for the whole song", name, line)
	}
	p.given[name] = p.line
	switch name {
	case "version":
		if value != strconv.Itoa(version) {
			return fmt.Errorf("the song is of version %.40q, and this game reads version %d", value, version)
		}
	case "tempo":
		p.tempo, err = number(name, value, 20, 400)
	case "beats":
		p.beats, err = wholeNumber(name, value, 1, 16)
	case "level":
		p.score.Decibels, err = number(name, value, -40, 12)
	case "echo":
		p.score.Echo, err = number(name, value, 0, 1)
	case "once":
		if p.score.Once = true; value != "" {
			return errors.New("once stands alone on its line; leave it out for a song that loops")
		}
	case "order":
		p.orderNames = strings.Fields(value)
	case "key":
		return p.readKey(value)
	case "ambience":
		if p.score.Ambience = strings.ToLower(value); !slices.Contains(p.library.Ambiences, p.score.Ambience) {
			return unknown("ambience", value, p.library.Ambiences)
		}
	}
	return err
}

func (p *parser) readKey(value string) error {
	tonic, mode, ok := cutNoteName(value)
	switch strings.TrimSpace(strings.ToLower(mode)) {
	case "m", "minor":
		tonic += 3
	case "", "major":
	default:
		ok = false
	}
	if !ok {
		return fmt.Errorf("%.40q is not a key; write one such as G or F#m", value)
	}
	p.score.MajorKey = tonic.atOrAbove(0)
	return nil
}

func (p *parser) readPart(words []string) error {
	if len(words) < 2 || len(words)%2 != 0 {
		return errors.New("write part NAME INSTRUMENT, then any of level, pan, octave and from, each with one number")
	}
	part := Part{Name: words[0], Instrument: words[1]}
	notes, known := p.library.Instruments[part.Instrument]
	switch {
	case !known:
		return unknown("instrument", part.Instrument, slices.Sorted(maps.Keys(p.library.Instruments)))
	case slices.Contains(keywords, part.Name) || strings.Contains(part.Name, "+") || p.partNamed(part.Name) >= 0:
		return fmt.Errorf("the name %.40q is taken or has a + in it; give the part another", part.Name)
	case len(p.score.Parts) == MaxParts:
		return fmt.Errorf("the song has more than %d parts", MaxParts)
	}
	part.unpitched = notes == Range{}
	for option := range slices.Chunk(words[2:], 2) {
		if err := part.set(option[0], option[1]); err != nil {
			return err
		}
	}
	p.score.Parts = append(p.score.Parts, part)
	return nil
}

func (part *Part) set(name, value string) (err error) {
	var n float64
	switch name {
	case "level":
		part.Decibels, err = number(name, value, -40, 12)
	case "pan":
		part.Pan, err = number(name, value, -1, 1)
	case "octave":
		n, err = wholeNumber(name, value, -3, 3)
		part.octaves = int(n)
	case "from":
		n, err = wholeNumber(name, strings.TrimSuffix(value, "%"), 0, 100)
		part.FromProgress = n / 100
	default:
		return unknown("option", name, []string{"level", "pan", "octave", "from"})
	}
	return err
}

func (p *parser) partNamed(name string) int {
	return slices.IndexFunc(p.score.Parts, func(part Part) bool { return part.Name == name })
}

func number(name, text string, least, most float64) (float64, error) {
	if n, err := strconv.ParseFloat(text, 64); err == nil && n >= least && n <= most {
		return n, nil
	}
	return 0, fmt.Errorf("%s is %.40q; give a number from %g to %g", name, text, least, most)
}

func wholeNumber(name, text string, least, most int) (float64, error) {
	if n, err := strconv.Atoi(text); err == nil && n >= least && n <= most {
		return float64(n), nil
	}
	return 0, fmt.Errorf("%s is %.40q; give a whole number from %d to %d", name, text, least, most)
}

func unknown(what, name string, known []string) error {
	if len(known) == 0 {
		return fmt.Errorf("there is no %s %.40q", what, name)
	}
	return fmt.Errorf("there is no %s %.40q; use one of %.600s", what, name, strings.Join(known, ", "))
}
