package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// Button does something when it is pressed.
type Button struct {
	Label, Help string
	// Detail stands at the right, and Icon names a sprite to put before the label. Both are optional.
	Detail, Icon string
	Centered     bool
	// A disabled button still takes the focus, so that its help can say why.
	Disabled bool
	Press    func()
}

func (*Button) height(_ float64, size sizing) float64 { return size.line() }
func (b *Button) help() string                        { return b.Help }

func (b *Button) act(do gesture, _ paint.Rect, _ sizing) Event { return press(do, b.Disabled, b.Press) }

func press(do gesture, disabled bool, action func()) Event {
	switch {
	case !do.activates():
		return None
	case disabled:
		return Refused
	case action != nil:
		action()
	}
	return Confirmed
}

func (b *Button) contentWidth() float64 {
	if b.Icon == "" {
		return paint.Width(b.Label)
	}
	return iconWidth + paint.Width(b.Label)
}

func (b *Button) draw(brush paint.Brush, area paint.Rect, state look) {
	color := paint.Cream
	if b.Disabled {
		color = paint.Bone
	}
	if b.Disabled && !state.focused {
		brush.Outline(paint.Inset(area, 1), paint.Plum)
	} else {
		drawFace(brush, area, state.focused)
	}
	if state.pushed(area) {
		brush = brush.Shifted(0, 1)
	}
	content := inside(area)
	if b.Detail != "" {
		content = drawValue(brush, b.Detail, content, paint.SandLit)
	} else if b.Centered || state.inGrid {
		content.Left = area.Left + max(padding, math.Floor((width(area)-b.contentWidth())/2))
	}
	if state.focused && content.Left >= area.Left+indent {
		drawCursor(brush, area, state)
	}
	if b.Icon != "" {
		brush.Icon(b.Icon, content.Left+5, middleY(area))
		content.Left += iconWidth
	}
	drawLabel(brush, b.Label, content, color)
}

// Custom is a button whose content the screen paints, such as a level's card.
type Custom struct {
	// Height is raised to that of a plain row.
	Height   float64
	Help     string
	Disabled bool
	// Bare leaves out the button's face.
	Bare bool
	// Paint is given a brush that is clipped to the area.
	Paint func(brush paint.Brush, area paint.Rect, focused bool)
	Press func()
	// Clear, if set, answers the reset key, and reports whether it changed anything.
	Clear func() bool
}

func (c *Custom) height(_ float64, size sizing) float64 { return max(c.Height, size.line()) }
func (c *Custom) help() string                          { return c.Help }

func (c *Custom) act(do gesture, _ paint.Rect, _ sizing) Event {
	switch {
	case !do.reset || c.Clear == nil:
		return press(do, c.Disabled, c.Press)
	case c.Clear():
		return Changed
	}
	return Refused
}

func (c *Custom) draw(brush paint.Brush, area paint.Rect, state look) {
	if !c.Bare {
		drawFace(brush, area, state.focused)
	}
	c.Paint(brush.Clipped(area), area, state.focused)
}
