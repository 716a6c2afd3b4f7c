package assets

import (
	"image"
	"unicode"
)

// LineHeight is the font's, in pixels.
const LineHeight = 12

// asciiGlyphs spares most text the map, which is slow in WebAssembly.
var asciiGlyphs = func() (table ['~' + 1]image.Rectangle) {
	for r := range table {
		table[r] = glyphs[rune(r)]
	}
	return table
}()

// Glyph returns a character's white picture in the atlas, which is LineHeight high and is drawn from the line's top,
// and how far the pen then moves. A character that the font lacks is a box, and a combining mark takes no room.
func Glyph(r rune) (rect image.Rectangle, advance int) {
	if ' ' <= r && r <= '~' {
		plain := &asciiGlyphs[r]
		return *plain, plain.Max.X - plain.Min.X + 1
	}
	rect, found := glyphs[r]
	if !found && 0x300 <= r && r <= 0x36f {
		return image.Rectangle{}, 0
	}
	if !found {
		rect = glyphs[unicode.ReplacementChar]
	}
	return rect, rect.Dx() + 1
}
