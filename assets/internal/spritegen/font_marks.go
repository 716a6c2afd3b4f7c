package main

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// mark is the drawing of a combining character, and where on a letter it goes.
type mark struct {
	drawing
	place string
}

// defineSame reads "same ΑΒ AB": characters that look like earlier ones.
func (l *library) defineSame(name string, rest []string) error {
	twins, drawn := []rune(name), []rune(strings.Join(rest, ""))
	if len(twins) != len(drawn) {
		return errors.New("want as many drawn characters as new ones")
	}
	for i, r := range twins {
		glyph, found := l.glyphs[drawn[i]]
		if !found {
			return fmt.Errorf("%c is not drawn before this", drawn[i])
		}
		l.glyphs[r] = glyph
	}
	return nil
}

// defineMark reads `mark "\u0301" above` and one drawing.
func (l *library) defineMark(name string, rest []string, rows [][]string) error {
	character, err := strconv.Unquote(name)
	if err != nil || len(rest) != 1 || !slices.Contains([]string{"above", "below", "beside"}, rest[0]) {
		return errors.New("want a quoted character, and above, below or beside")
	}
	grids, err := l.readGrids(rows)
	if err == nil {
		l.marks[[]rune(character)[0]] = mark{grids[0], rest[0]}
	}
	return err
}

// composeLetters adds each letter that is not drawn, and that Unicode makes of one that is. A mark that has
// no drawing, or no room, is left off.
func (l *library) composeLetters() {
	const lastGreek = 0x1fff
	dotless := map[rune]rune{'i': 'ı', 'j': 'ȷ', 'і': 'ı'}
	for r := rune(0xc0); r <= lastGreek && len(l.marks) > 0; r++ {
		parts := []rune(norm.NFD.String(string(r)))
		if _, drawn := l.glyphs[r]; drawn || !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic) {
			continue
		}
		if bare, has := dotless[parts[0]]; has && l.marks[parts[len(parts)-1]].place == "above" {
			parts[0] = bare
		}
		glyph, found := l.glyphs[parts[0]]
		for _, part := range parts[1:] {
			if m, known := l.marks[part]; found && known {
				glyph = m.on(glyph)
			}
		}
		if found {
			l.glyphs[r] = glyph
		}
	}
}

func (m mark) on(base drawing) drawing {
	top, bottom := lineHeight, 0
	for p := range base.letters {
		top, bottom = min(top, p.Y), max(bottom, p.Y+1)
	}
	size, width := m.bounds.Size(), max(base.bounds.Dx(), m.bounds.Dx())
	at := image.Pt((width-size.X+1)/2, max(0, top-1-size.Y))
	switch {
	case m.place == "beside":
		at = image.Pt(width, top-1)
	case m.place == "below" && bottom+size.Y <= lineHeight:
		at.Y = bottom
	case top < size.Y:
		return base
	}
	glyph := base.shifted(image.Pt((width-base.bounds.Dx())/2, 0))
	glyph.paint(m.shifted(at))
	return glyph
}
