package menu

import (
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// helpMargin holds the rule above the help.
const helpMargin = 7

// HelpHeight is the room that DrawHelp needs for the longest help in the list, or 0 if it has none.
func (l *List) HelpHeight(width float64) float64 {
	if tallest := tallestHelp(l.Rows, width-4); tallest > 0 {
		return tallest + helpMargin
	}
	return 0
}

func tallestHelp(rows []Row, width float64) (tallest float64) {
	for _, row := range rows {
		switch row := row.(type) {
		case *Grid:
			tallest = max(tallest, tallestHelp(row.Cells, width))
		case control:
			_, lines := paint.WrappedSize(row.help(), width)
			tallest = max(tallest, lines)
		}
	}
	return tallest
}

// Help is the focused row's help.
func (l *List) Help() string {
	if row, ok := l.focused(); ok {
		return row.help()
	}
	return ""
}

// DrawHelp paints the focused row's help under a rule.
func (l *List) DrawHelp(brush paint.Brush, area paint.Rect) {
	if row, ok := l.focused(); ok && !paint.Empty(area) {
		brush.Fill(paint.At(area.Left, area.Top+3, width(area), 1), paint.Mauve)
		brush.Clipped(area).Wrapped(row.help(), area.Left+2, area.Top+helpMargin-1, width(area)-4, paint.Haze)
	}
}

// hint says how to reset the focused slider, when it is off its default and the player has no pointer in hand.
func (l *List) hint() string {
	row, _ := l.focused()
	switch slider, ok := row.(*Slider); {
	case !ok || slider.Get() == slider.Default:
		return ""
	case l.device == input.Keyboard:
		return "[Backspace] Reset"
	case l.device == input.Pad:
		return "[Y] Reset"
	}
	return ""
}
