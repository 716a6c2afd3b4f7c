package assets

import (
	"image"
	"unicode"
)

// The font's measures, in pixels. Capitals fill the CapHeight rows above the Baseline, which is counted from the line's top.
const (
	LineHeight = 12
	Baseline   = 10
	CapHeight  = 7
)

// Glyph returns a character's white picture in the atlas, which is LineHeight high and is drawn from the line's top,
// and how far the pen then moves. A character that the font lacks is a box.
func Glyph(r rune) (rect image.Rectangle, advance int) {
	rect, found := glyphs[r]
	if !found {
		rect = glyphs[unicode.ReplacementChar]
	}
	return rect, rect.Dx() + 1
}
