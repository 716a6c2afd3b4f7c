package menu

import (
	"unicode"
	"unicode/utf8"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// Heading names the rows below it.
type Heading string

func (Heading) height(_ float64, size sizing) float64 { return size.pick(18, 22) }

func (h Heading) draw(brush paint.Brush, area paint.Rect, _ look) {
	area.Left, area.Top = area.Left+2, area.Bottom-14
	drawLabel(brush, string(h), area, paint.Sand)
	rule := area.Left + paint.Width(string(h)) + padding
	brush.Fill(paint.At(rule, middleY(area)-1, area.Right-rule-1, 1), paint.Timber)
}

// Note is a paragraph.
type Note string

func (n Note) height(width float64, _ sizing) float64 {
	_, lines := paint.WrappedSize(string(n), width-4)
	return lines + 4
}

func (n Note) draw(brush paint.Brush, area paint.Rect, _ look) {
	brush.Wrapped(string(n), area.Left+2, area.Top+1, width(area)-4, paint.Cream)
}

// Sentence gives an error with a capital and a full stop.
func Sentence(err error) string {
	first, size := utf8.DecodeRuneInString(err.Error())
	return string(unicode.ToUpper(first)) + err.Error()[size:] + "."
}

// Picture is a row that the screen paints, and that takes no focus.
type Picture struct {
	Height float64
	Paint  func(brush paint.Brush, area paint.Rect)
}

func (p *Picture) height(float64, sizing) float64 { return p.Height }

func (p *Picture) draw(brush paint.Brush, area paint.Rect, _ look) { p.Paint(brush, area) }
