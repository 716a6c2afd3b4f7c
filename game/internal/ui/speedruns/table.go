package speedruns

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const columnPx = 60

// line is one level in a table of splits.
type line struct {
	name   string
	cells  [3]string
	colors [3]paint.Color
}

func plainLine(name string, color paint.Color, cells ...string) line {
	return line{name, [3]string(cells), [3]paint.Color{color, color, color}}
}

// table gives rows that take the focus, so that keys and pads can scroll them. One holds
// two levels where rows are made for fingers.
func table(heads line, lines []line, touchSized bool) []menu.Row {
	rows := []menu.Row{&menu.Picture{Height: paint.LineHeight, Paint: func(b paint.Brush, area paint.Rect) { heads.paint(b, area) }}}
	each := 1
	if touchSized {
		each = 2
	}
	for first := 0; first < len(lines); first += each {
		rows = append(rows, &menu.Custom{Bare: true, Paint: func(b paint.Brush, area paint.Rect, focused bool) {
			height := math.Floor((area.Bottom - area.Top) / float64(each))
			for i, l := range lines[first:min(first+each, len(lines))] {
				strip, ground := paint.At(area.Left, area.Top+float64(i)*height, area.Right-area.Left, height), paint.Ink.Faded(0.6)
				if focused && !touchSized {
					ground = paint.Plum
				}
				b.Fill(strip, ground)
				l.paint(b, strip)
			}
		}})
	}
	return rows
}

func (l *line) paint(b paint.Brush, area paint.Rect) {
	y, right := math.Floor((area.Top+area.Bottom)/2)-7, area.Right-6
	for i := len(l.cells) - 1; i >= 0; i-- {
		b.Text(l.cells[i], right-paint.Width(l.cells[i]), y, l.colors[i])
		right -= columnPx
	}
	area.Right = right
	b.Clipped(area).Text(l.name, area.Left+6, y, paint.Cream)
}
