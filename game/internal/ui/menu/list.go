package menu

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// List is a column of rows that scrolls, one of which has the focus.
type List struct {
	// Rows may be replaced at any time, also from a row's callback. The focus keeps its index.
	Rows []Row
	// Inactive hides the focus and leaves keys and pads alone, for a screen with two lists. The
	// pointer still works.
	Inactive bool

	focus int
	// reveal asks the next layout to bring the focus into view.
	reveal bool
	size   sizing
	scroll scroller
	// placed is Rows as they were laid out, and tops has their tops in the content, and then its end.
	placed []Row
	tops   []float64

	grip    grip
	pointer input.Pointer
	device  input.Device
	updates int // since the latest event
}

// bobUpdates is how long the cursor bobs after an event. Then a menu is still, and need not be drawn.
const bobUpdates = 120

// NewList gives a list whose first control has the focus.
func NewList(rows ...Row) *List { return &List{Rows: rows} }

// Focused gives the index of the row with the focus, or -1 if none can take it.
func (l *List) Focused() int {
	if at := l.nextControl(min(l.focus, len(l.Rows))-1, 1); at >= 0 {
		return at
	}
	return l.nextControl(len(l.Rows), -1)
}

// Focus moves the focus to a row, or to the first after it that can take it, and scrolls there.
func (l *List) Focus(index int) { l.focus, l.reveal = max(0, index), true }

func (l *List) nextControl(from, step int) int {
	for i := from + step; i >= 0 && i < len(l.Rows); i += step {
		if _, ok := l.Rows[i].(control); ok {
			return i
		}
	}
	return -1
}

func (l *List) focused() (control, bool) {
	if at := l.Focused(); at >= 0 {
		row, ok := l.Rows[at].(control)
		return row, ok
	}
	return nil, false
}

// Height is what the list needs to show every row. touchSized is input.Frame's.
func (l *List) Height(width float64, touchSized bool) (total float64) {
	size := sizing(touchSized)
	for _, row := range l.Rows {
		total += row.height(width, size) + size.gap()
	}
	return max(0, total-size.gap())
}

// Layout places the list. Update does so too: call it only to draw a list before its first update.
func (l *List) Layout(area paint.Rect, touchSized bool) {
	reshaped := width(area) != width(l.scroll.view) || height(area) != height(l.scroll.view) || sizing(touchSized) != l.size
	l.scroll.view, l.size = area, sizing(touchSized)
	l.placed = append(l.placed[:0], l.Rows...)
	if l.measure(width(area)); l.scroll.limit() > 0 {
		l.measure(width(area) - barWidth)
	}
	l.scroll.by(0)
	if reshaped || l.reveal {
		l.showFocus()
	}
}

func (l *List) measure(width float64) {
	l.tops = append(l.tops[:0], 0)
	for i, row := range l.placed {
		l.tops = append(l.tops, l.tops[i]+row.height(width, l.size)+l.size.gap())
	}
	l.scroll.content = l.tops[len(l.placed)] - l.size.gap()
}

// RowArea is where a row lies after the latest update. It may be scrolled out of view.
func (l *List) RowArea(index int) paint.Rect {
	view := l.scroll.view
	top := view.Top + l.tops[index] - math.Round(l.scroll.offset)
	return paint.At(view.Left, top, width(view)-width(l.scroll.bar()), l.tops[index+1]-l.tops[index]-l.size.gap())
}

// showFocus scrolls to the focus, with the words around it and a glimpse of its neighbours if they fit.
func (l *List) showFocus() {
	const glimpse = 10
	l.reveal = false
	at := l.Focused()
	if at < 0 {
		return
	}
	top, bottom := l.tops[at], l.tops[at+1]-l.size.gap()
	if grid, ok := l.Rows[at].(*Grid); ok {
		area := paint.At(0, top, width(l.RowArea(at)), 0)
		cell := grid.shape(width(area), l.size).cell(grid.Selected, area)
		l.scroll.show(cell.Top-glimpse, cell.Bottom+glimpse)
		if cell.Top > top {
			l.scroll.show(cell.Top, cell.Bottom)
			return
		}
		bottom = cell.Bottom
	}
	l.scroll.show(l.tops[l.nextControl(at, -1)+1]-glimpse, bottom+glimpse)
	l.scroll.show(top, bottom)
}

// Update lays the list out in an area and works it. Back is reported for the caller to act on.
func (l *List) Update(frame *input.Frame, area paint.Rect) Event {
	l.Layout(area, frame.TouchSized)
	l.pointer, l.device = frame.Pointer, frame.Device
	event := l.point(frame)
	if event <= Moved && !l.Inactive {
		event = max(event, l.steer(frame))
	}
	if l.updates = min(l.updates+1, bobUpdates); event != None {
		l.updates = 0
	}
	if l.reveal || !slices.Equal(l.placed, l.Rows) {
		l.Layout(area, frame.TouchSized)
	}
	return event
}

func (l *List) steer(frame *input.Frame) Event {
	switch row, ok := l.focused(); {
	case frame.Back:
		return Back
	case frame.Step.Y != 0:
		return l.stepFocus(frame.Step.Y, frame.Repeated)
	case ok && (frame.Step.X != 0 || frame.Confirm || frame.Reset):
		l.reveal = true
		return row.act(gesture{step: frame.Step.X, confirm: frame.Confirm, reset: frame.Reset}, l.RowArea(l.Focused()), l.size)
	}
	return None
}

func (l *List) stepFocus(step int, repeated bool) Event {
	from, column := l.Focused(), -1
	if row, ok := l.focused(); ok {
		if grid, ok := row.(*Grid); ok {
			shape := grid.shape(width(l.RowArea(from)), l.size)
			if column = grid.Selected % shape.columns; grid.stepLine(step, shape) {
				l.reveal = true
				return Moved
			}
		}
	}
	to := l.nextControl(from, step)
	if to < 0 {
		// Words past the last control are scrolled through first. A held key stops at the end.
		if l.scroll.by(float64(step)*pxPerNotch) || repeated {
			return None
		}
		if to = l.nextControl(-1, 1); step < 0 {
			to = l.nextControl(len(l.Rows), -1)
		}
	}
	if to < 0 || to == from && column < 0 {
		return None
	}
	if grid, ok := l.Rows[to].(*Grid); ok {
		shape := grid.shape(width(l.RowArea(to)), l.size)
		if column < 0 {
			column = grid.Selected % shape.columns
		}
		grid.enter(step, column, shape)
	}
	l.Focus(to)
	return Moved
}

// Draw paints the list where it was last laid out.
func (l *List) Draw(brush paint.Brush) {
	view, focus := l.scroll.view, l.Focused()
	state := look{size: l.size, updates: l.updates}
	if l.pointer.BeganIn(view) && l.grip.kind == onRow {
		state.pointer = l.pointer
	}
	for i, row := range l.placed {
		if area := l.RowArea(i); area.Bottom > view.Top && area.Top < view.Bottom {
			state.focused = i == focus && !l.Inactive
			row.draw(brush.Clipped(view), area, state)
		}
	}
	l.scroll.draw(brush)
}
