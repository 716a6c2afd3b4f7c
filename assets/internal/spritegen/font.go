package main

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"
)

const lineHeight = 12

// defineGlyphs reads "glyphs ABC 3": drawings of those characters whose first row is so far below the line's top.
func (l *library) defineGlyphs(name string, rest []string, rows [][]string) error {
	characters := name
	if unquoted, err := strconv.Unquote(name); err == nil {
		characters = unquoted
	}
	top, err := strconv.Atoi(strings.Join(rest, " "))
	if err != nil || top < 0 || top+len(rows) > lineHeight {
		return fmt.Errorf("want the first row's number after the characters, with all rows inside a line of %d", lineHeight)
	}
	grids, err := l.readGrids(rows)
	if err != nil {
		return err
	}
	runes := []rune(characters)
	if len(runes) != len(grids) {
		return fmt.Errorf("%d characters but %d drawings", len(runes), len(grids))
	}
	for i, grid := range grids {
		l.glyphs[runes[i]] = grid.shifted(image.Pt(0, top)).cropped(image.Rect(0, 0, grid.bounds.Dx(), lineHeight))
	}
	return nil
}

// defineAccented reads "accent ÀÈ AE" and one mark, which it centres a row clear of each plain letter.
func (l *library) defineAccented(name string, rest []string, rows [][]string) error {
	accented, plain := []rune(name), []rune(strings.Join(rest, ""))
	if len(accented) != len(plain) {
		return errors.New("want as many plain letters as accented ones")
	}
	marks, err := l.readGrids(rows)
	if err != nil {
		return err
	}
	mark := marks[0]
	for i, r := range accented {
		base, found := l.glyphs[plain[i]]
		if !found {
			return fmt.Errorf("%c is not drawn before this", plain[i])
		}
		top := lineHeight
		for p := range base.letters {
			top = min(top, p.Y)
		}
		width := max(base.bounds.Dx(), mark.bounds.Dx())
		glyph := base.shifted(image.Pt((width-base.bounds.Dx())/2, 0))
		glyph.paint(mark.shifted(image.Pt((width-mark.bounds.Dx()+1)/2, max(0, top-1-mark.bounds.Dy()))))
		l.glyphs[r] = glyph
	}
	return nil
}
