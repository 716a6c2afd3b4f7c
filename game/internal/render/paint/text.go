package paint

import (
	"math"
	"strings"
	"unicode/utf8"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/level"
)

// LineHeight is the distance between lines of text.
const LineHeight = assets.LineHeight

// Width is how far a line of text moves the pen.
func Width(text string) (width float64) {
	for _, r := range text {
		_, advance := assets.Glyph(r)
		width += float64(advance)
	}
	return width
}

// Cut gives as much of a line as fits a width, and the ellipsis to follow it if that is not all.
func Cut(text string, width float64) (kept, ellipsis string) {
	if Width(text) <= width {
		return text, ""
	}
	width -= Width("…")
	for i, r := range text {
		_, advance := assets.Glyph(r)
		if width -= float64(advance); width < 0 {
			return text[:i], "…"
		}
	}
	return "", "" // no text, and less than no room
}

// Text paints one line whose top left is (x, y), and gives the x after it. The text is not kept, so
// string(bytes) of up to 32 bytes does not allocate.
func (b Brush) Text(text string, x, y float64, color Color) float64 {
	for _, r := range text {
		rect, advance := assets.Glyph(r)
		if r != ' ' {
			b.Place(&level.Quad{Image: b.atlas.image, Src: rect, To: level.Affine{A: 1, D: 1, X: x, Y: y}, Tint: level.Tint(color)})
		}
		x += float64(advance)
	}
	return x
}

// Centered paints one line about x.
func (b Brush) Centered(text string, x, y float64, color Color) {
	b.Text(text, x-math.Floor(Width(text)/2), y, color)
}

// Outlined paints one line with ink around it, so that it reads on any picture.
func (b Brush) Outlined(text string, x, y float64, color Color) float64 {
	for _, by := range [...][2]float64{{0, -1}, {-1, 0}, {1, 0}, {0, 1}} {
		b.Text(text, x+by[0], y+by[1], Ink.Faded(float64(color.A)))
	}
	return b.Text(text, x, y, color)
}

// Wrapped paints text in lines no wider than width, and gives the y below the last.
func (b Brush) Wrapped(text string, x, y, width float64, color Color) float64 {
	for ; text != ""; y += LineHeight {
		var line string
		line, text = BreakLine(text, width)
		b.Text(line, x, y, color)
	}
	return y
}

// WrappedSize is the room that Wrapped takes.
func WrappedSize(text string, width float64) (widest, height float64) {
	for ; text != ""; height += LineHeight {
		var line string
		line, text = BreakLine(text, width)
		widest = max(widest, Width(line))
	}
	return widest, height
}

// BreakLine takes the first line off a text: up to a line break, or the last space that fits in
// width. A word that is wider than that, such as a path, is cut.
func BreakLine(text string, width float64) (line, rest string) {
	var used float64
	lastSpace := -1
	for i, r := range text {
		switch r {
		case '\n':
			return strings.TrimSuffix(text[:i], "\r"), text[i+1:]
		case ' ':
			lastSpace = i
		}
		_, advance := assets.Glyph(r)
		if used += float64(advance); used <= width {
			continue
		}
		if lastSpace >= 0 {
			return text[:lastSpace], text[lastSpace+1:]
		}
		if i == 0 {
			_, i = utf8.DecodeRuneInString(text)
		}
		return text[:i], text[i:]
	}
	return text, ""
}
