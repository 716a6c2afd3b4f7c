package notation

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// section is a stretch of a song, as long as its chords.
type section struct {
	name   string
	line   int
	like   *section  // gives whatever this one leaves out
	chords [][]chord // by bar
	parts  map[int][]bar
}

type bar struct {
	line  int
	steps []step
}

func (s *section) length() int { return len(s.chords) }

func (p *parser) readSection(words []string) error {
	if len(words) != 1 && (len(words) != 3 || !strings.EqualFold(words[1], "like")) {
		return errors.New("write section NAME, or section NAME like EARLIER")
	}
	s := &section{name: strings.ToLower(words[0]), line: p.line, parts: map[int][]bar{}}
	if first := p.sections[s.name]; first != nil {
		return fmt.Errorf("line %d already begins a section %.40q; give this one another name", first.line, s.name)
	}
	if len(words) == 3 {
		if s.like = p.sections[strings.ToLower(words[2])]; s.like == nil {
			return unknown("earlier section", words[2], slices.Sorted(maps.Keys(p.sections)))
		}
	}
	p.sections[s.name], p.current, p.order = s, s, append(p.order, s)
	return nil
}

// parseBars splits words at the bar lines, which may also stand at either end, and parses each.
func parseBars[T any](words []string, parse func(string) (T, error)) (bars [][]T, err error) {
	for text := range strings.SplitSeq(strings.Trim(strings.Join(words, " "), "| "), "|") {
		words := strings.Fields(text)
		if len(words) == 0 || len(words) > maxSteps {
			return nil, fmt.Errorf("bar %d has %d steps; give it 1 to %d", len(bars)+1, len(words), maxSteps)
		}
		parsed := make([]T, len(words))
		for i, word := range words {
			if parsed[i], err = parse(word); err != nil {
				return nil, fmt.Errorf("in bar %d, %w", len(bars)+1, err)
			}
		}
		bars = append(bars, parsed)
	}
	return bars, nil
}

var errNoSection = errors.New("bars belong to a section; write section NAME above them")

func (p *parser) readChords(words []string) error {
	if p.current == nil {
		return errNoSection
	}
	bars, err := parseBars(words, parseChord)
	p.current.chords = append(p.current.chords, bars...)
	return err
}

func (p *parser) readBars(names string, words []string) error {
	var parts []int
	for name := range strings.SplitSeq(names, "+") {
		part := p.partNamed(name)
		if part < 0 {
			known := slices.Clone(keywords)
			for _, part := range p.score.Parts {
				known = append(known, part.Name)
			}
			return unknown("keyword or part", name, known)
		}
		if !slices.Contains(parts, part) {
			parts = append(parts, part)
		}
	}
	if p.current == nil {
		return errNoSection
	}
	bars, err := parseBars(words, parseStep)
	for _, part := range parts {
		for _, steps := range bars {
			p.current.parts[part] = append(p.current.parts[part], bar{p.line, steps})
		}
	}
	return err
}

// arrange completes each section, and puts them in the order of playing.
func (p *parser) arrange() error {
	for _, s := range p.order {
		if err := s.complete(p.score.Parts); err != nil {
			return err
		}
	}
	if len(p.orderNames) > 0 {
		p.order = nil
	}
	for _, name := range p.orderNames {
		s := p.sections[strings.ToLower(name)]
		if s == nil {
			return errorAt(p.given["order"], "%v", unknown("section", name, slices.Sorted(maps.Keys(p.sections))))
		}
		p.order = append(p.order, s)
	}
	return nil
}

func (s *section) complete(parts []Part) error {
	if s.like != nil && s.chords == nil {
		s.chords = s.like.chords
	}
	if s.chords == nil {
		return errorAt(s.line, "section %.40q has no chords, which give it its length; add a line such as chords C | G", s.name)
	}
	for i, part := range parts {
		if s.like != nil && s.parts[i] == nil {
			s.parts[i] = s.like.parts[i]
		}
		if bars := s.parts[i]; len(bars) > 0 && s.length()%len(bars) != 0 {
			return errorAt(max(s.line, bars[0].line), "%.40s has %d bars, which do not go evenly into the %d of section %.40q; add or remove bars",
				part.Name, len(bars), s.length(), s.name)
		}
	}
	return nil
}
