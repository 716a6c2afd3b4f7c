package main

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const (
	air     = '.'
	wall    = ':'
	rock    = '#'
	ledge   = '='
	hazard  = '^'
	cover   = '?' // looks like rock, and hides a secret
	slopes  = `/\<>`
	symbols = `.:#=^/\<>@GC*YBSR%~HEX?`
)

// sketch is a parsed source file, and the mistakes found in it.
type sketch struct {
	file     string
	header   map[string]string
	panels   []*panel
	mistakes []error
}

// panel is a block of grid rows and the statements under it.
type panel struct {
	line       int
	side       string
	shift      int
	rows       []string
	rowLines   []int
	statements []statement
	bounds     image.Rectangle
}

// statement is a line such as: sign a text="Hello".
type statement struct {
	line    int
	word    string
	args    []string
	options []property
}

type property struct{ name, kind, value string }

func (s *sketch) fail(line int, format string, args ...any) {
	s.mistakes = append(s.mistakes, fmt.Errorf("%s:%d: %s", s.file, line, fmt.Sprintf(format, args...)))
}

func parse(file, text string) *sketch {
	s := &sketch{file: file, header: map[string]string{}}
	for i, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		s.parseLine(i+1, strings.TrimSpace(line))
	}
	for _, key := range []string{"name", "theme", "abilities"} {
		if s.header[key] == "" {
			s.fail(1, "the header has no %q line", key)
		}
	}
	if len(s.panels) == 0 {
		s.fail(1, `there is no "panel" line`)
	}
	for _, p := range s.panels {
		if len(p.rows) == 0 || p.rows[0] == "" {
			s.fail(p.line, "this panel has no rows; start each with |")
		}
	}
	return s
}

func (s *sketch) parseLine(n int, line string) {
	if line == "" || line[0] == '#' {
		return
	}
	word := strings.Fields(line)[0]
	rest := strings.TrimSpace(line[len(word):])
	switch {
	case word == "panel":
		s.parsePanel(n, strings.Fields(rest))
	case len(s.panels) == 0:
		s.parseHeader(n, word, rest)
	case line[0] == '|':
		s.parseRow(n, line[1:])
	default:
		s.parseStatement(n, word, rest)
	}
}

func (s *sketch) parseHeader(n int, key, value string) {
	s.header[key] = value
	switch key {
	case "checkpoint_height":
		if tiles, err := strconv.Atoi(value); err != nil || tiles < 2 {
			s.fail(n, "checkpoint_height is a whole number of tiles, 2 or more")
		}
	case "light", "light_change":
		least := map[string]float64{"light_change": -1}[key]
		if share, err := strconv.ParseFloat(value, 64); err != nil || !(share >= least && share <= 1) {
			s.fail(n, "%s is a number from %v to 1, such as 0.4", key, least)
		}
	case "theme":
		if !slices.Contains(layout.Themes(), value) {
			s.fail(n, "unknown theme %q; use one of %s", value, strings.Join(layout.Themes(), ", "))
		}
	case "abilities":
		known := []string{"none", "wall_jump", "dash", "air_jump", "attack", "howl", "slide"}
		for ability := range strings.SplitSeq(value, ",") {
			if ability = strings.TrimSpace(ability); !slices.Contains(known, ability) {
				s.fail(n, "unknown ability %q; use a comma list of %s", ability, strings.Join(known, ", "))
			}
		}
	default:
		// Any other word is a map property, which coyote check will judge.
		if value == "" || !unicode.IsLetter(rune(key[0])) {
			s.fail(n, `%q stands before the first "panel"; the header takes a property's name and its value`, key)
		}
	}
}

func (s *sketch) parsePanel(n int, args []string) {
	p := &panel{line: n, side: "right"}
	s.panels = append(s.panels, p)
	var err error
	if len(args) > 0 {
		p.side = args[0]
	}
	if len(args) > 1 {
		p.shift, err = strconv.Atoi(args[1])
	}
	if err != nil || len(args) > 2 || !slices.Contains([]string{"right", "left", "above", "below"}, p.side) {
		s.fail(n, `write "panel", then right, left, above or below, then a shift in tiles if any`)
	}
}

func isMark(c rune) bool { return c >= 'a' && c <= 'z' || c >= '0' && c <= '9' }

func (s *sketch) parseRow(n int, row string) {
	p := s.panels[len(s.panels)-1]
	for x, c := range row {
		if !isMark(c) && !strings.ContainsRune(symbols, c) {
			s.fail(n, "column %d holds %q; use one of %s, or a small letter or digit as a mark", x, c, symbols)
			break
		}
	}
	if len(p.rows) > 0 && len(row) != len(p.rows[0]) {
		s.fail(n, "this row is %d wide, but the panel's first is %d", len(row), len(p.rows[0]))
	}
	p.rows, p.rowLines = append(p.rows, row), append(p.rowLines, n)
}

func (s *sketch) parseStatement(n int, word, rest string) {
	quoted := false
	fields := strings.FieldsFunc(rest, func(c rune) bool {
		quoted = quoted != (c == '"')
		return !quoted && unicode.IsSpace(c)
	})
	if strings.Count(rest, `"`)%2 != 0 {
		s.fail(n, "a quotation mark is not closed")
	}
	st := statement{line: n, word: word}
	for _, field := range fields {
		if name, value, ok := strings.Cut(field, "="); ok {
			st.options = append(st.options, property{name: name, value: strings.Trim(value, `"`)})
		} else {
			st.args = append(st.args, field)
		}
	}
	p := s.panels[len(s.panels)-1]
	p.statements = append(p.statements, st)
}

// take removes an option and returns its value.
func (st *statement) take(name string) (string, bool) {
	i := slices.IndexFunc(st.options, func(p property) bool { return p.name == name })
	if i < 0 {
		return "", false
	}
	value := st.options[i].value
	st.options = slices.Concat(st.options[:i], st.options[i+1:])
	return value, true
}

// pair reads two whole numbers, such as 3,-2 or 4x1.
func pair(text, separator string) (image.Point, bool) {
	a, b, _ := strings.Cut(text, separator)
	x, errX := strconv.Atoi(a)
	y, errY := strconv.Atoi(b)
	return image.Pt(x, y), errX == nil && errY == nil
}
