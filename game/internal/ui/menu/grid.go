package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// Grid sets Buttons or Customs side by side, on as many lines as they need. For a bar of buttons,
// make it the only row of a List.
type Grid struct {
	Cells []Row
	// Label stands before the cells in a column of LabelWidth. Marked draws the eye to it.
	Label      string
	LabelWidth float64
	Marked     bool
	// Columns is the most on one line; 0 allows all. There are fewer where a label would not fit.
	Columns int
	// MinCellWidth is for cells that cannot be measured, such as cards.
	MinCellWidth float64
	// Selected is the cell that has the focus when the grid does.
	Selected int
}

type gridShape struct {
	// lone is a last button that has its line to itself, and fills it, or -1.
	lone            int
	columns, lines  int
	cellHeight, gap float64
	indent          float64
}

func (g *Grid) shape(width float64, size sizing) gridShape {
	shape, narrowest := gridShape{gap: size.gap(), indent: g.LabelWidth}, max(g.MinCellWidth, size.line())
	width -= shape.indent
	for _, cell := range g.Cells {
		if button, ok := cell.(*Button); ok && button.Detail == "" {
			narrowest = max(narrowest, button.contentWidth()+2*padding)
		} else if ok {
			narrowest = max(narrowest, indent+button.contentWidth()+paint.Width(button.Detail)+2*padding)
		}
		shape.cellHeight = max(shape.cellHeight, cell.height(width, size))
	}
	most := max(1, int((width+shape.gap)/(narrowest+shape.gap)))
	if g.Columns > 0 {
		most = min(most, g.Columns)
	}
	count := max(1, len(g.Cells))
	shape.lines = (count + most - 1) / most
	if shape.columns = most; most != g.Columns {
		shape.columns = (count + shape.lines - 1) / shape.lines // spread evenly over those lines
	}
	if shape.lone = -1; shape.lines > 1 && count%shape.columns == 1 {
		if _, ok := g.Cells[count-1].(*Button); ok {
			shape.lone = count - 1
		}
	}
	return shape
}

func (s gridShape) cell(index int, area paint.Rect) paint.Rect {
	area.Left += s.indent
	pitch, column := (width(area)+s.gap)/float64(s.columns), float64(index%s.columns)
	left, right := math.Floor(column*pitch), math.Floor((column+1)*pitch+1e-6)-s.gap
	if index == s.lone {
		right = width(area)
	}
	return paint.At(area.Left+left, area.Top+float64(index/s.columns)*(s.cellHeight+s.gap), right-left, s.cellHeight)
}

func (g *Grid) height(width float64, size sizing) float64 {
	shape := g.shape(width, size)
	return float64(shape.lines)*(shape.cellHeight+shape.gap) - shape.gap
}

func (g *Grid) selection() (control, bool) {
	if len(g.Cells) == 0 {
		return nil, false
	}
	g.Selected = max(0, min(g.Selected, len(g.Cells)-1))
	cell, ok := g.Cells[g.Selected].(control)
	return cell, ok
}

func (g *Grid) help() string {
	if cell, ok := g.selection(); ok {
		return cell.help()
	}
	return ""
}

func (g *Grid) act(do gesture, area paint.Rect, size sizing) Event {
	cell, ok := g.selection()
	if next := g.Selected + do.step; do.step != 0 && next >= 0 && next < len(g.Cells) {
		g.Selected = next
		return Moved
	}
	if !ok {
		return None
	}
	return cell.act(do, g.shape(width(area), size).cell(g.Selected, area), size)
}

// stepLine moves the selection up or down, and reports false at the grid's edge.
func (g *Grid) stepLine(step int, shape gridShape) bool {
	line := g.Selected/shape.columns + step
	if line < 0 || line >= shape.lines {
		return false
	}
	g.Selected = min(g.Selected+step*shape.columns, len(g.Cells)-1)
	return true
}

// enter selects a column of the first line, or of the last when the focus comes from below.
func (g *Grid) enter(step, column int, shape gridShape) {
	if column = min(column, shape.columns-1); step < 0 {
		column += (shape.lines - 1) * shape.columns
	}
	g.Selected = max(0, min(column, len(g.Cells)-1))
}

// cellUnder gives the cell that the pointer is over, or -1.
func (g *Grid) cellUnder(pointer input.Pointer, area paint.Rect, size sizing) int {
	shape := g.shape(width(area), size)
	for i := range g.Cells {
		if pointer.Over(paint.Inset(shape.cell(i, area), -shape.gap/2)) {
			return i
		}
	}
	return -1
}

func (g *Grid) draw(brush paint.Brush, area paint.Rect, state look) {
	shape, focused := g.shape(width(area), state.size), state.focused
	label, color := paint.At(area.Left+2, area.Top, g.LabelWidth-4, shape.cellHeight), paint.Cream
	if g.Marked {
		brush.Icon("icon-warning", label.Right-7, middleY(label))
		color = paint.Gold
	}
	drawLabel(brush, g.Label, label, color)
	for i, cell := range g.Cells {
		state.focused, state.inGrid = focused && i == g.Selected, true
		cell.draw(brush, shape.cell(i, area), state)
	}
}

// ButtonBar gives a row of buttons, side by side and with centred labels.
func ButtonBar(buttons []*Button) *Grid {
	bar := &Grid{}
	for _, button := range buttons {
		button.Centered = true
		bar.Cells = append(bar.Cells, button)
	}
	return bar
}
