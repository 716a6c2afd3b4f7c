package menu

import "github.com/coyote/coyote/game/internal/render/paint"

// Switch is on or off.
type Switch struct {
	Label, Help string
	// Default is what a reset gives.
	Default bool
	// Dim shows that it has no effect for now.
	Dim bool
	Get func() bool
	Set func(bool)
}

func (*Switch) height(_ float64, size sizing) float64 { return size.line() }
func (s *Switch) help() string                        { return s.Help }

func (s *Switch) act(do gesture, _ paint.Rect, _ sizing) Event {
	on := s.Get()
	switch {
	case do.activates():
		on = !on
	case do.step != 0:
		on = do.step > 0
	case do.reset:
		on = s.Default
	}
	if on == s.Get() {
		return None
	}
	s.Set(on)
	return Changed
}

func (s *Switch) draw(brush paint.Brush, area paint.Rect, state look) {
	drawStrip(brush, area, area, state)
	brush = dimmed(brush, s.Dim)
	rest, end := cutRight(inside(area), state.size.pick(24, 36))
	side := state.size.pick(12, 18)
	slot := paint.At(end.Left, middleY(area)-side/2, width(end), side)
	knob, _ := cutLeft(slot, side)
	word, color, ground, knobColor := "Off", paint.Bone, paint.Night, paint.Stone
	if s.Get() {
		_, knob = cutRight(slot, side)
		word, color, ground, knobColor = "On", paint.Cream, paint.Teal, paint.Cream
	}
	drawPill(brush, slot, paint.Ink)
	drawPill(brush, paint.Inset(slot, 1), ground)
	drawPill(brush, knob, paint.Ink)
	drawPill(brush, paint.Inset(knob, 1), knobColor)
	rest.Right -= padding
	drawLabel(brush, s.Label, drawValue(brush, word, rest, color), paint.Cream)
}

// drawPill fills an area but for its corners.
func drawPill(brush paint.Brush, r paint.Rect, color paint.Color) {
	brush.Fill(paint.At(r.Left+1, r.Top, width(r)-2, height(r)), color)
	brush.Fill(paint.At(r.Left, r.Top+1, width(r), height(r)-2), color)
}

// Choice is one of several options, which go round.
type Choice struct {
	Label, Help string
	Options     []string
	// Other is shown when Get gives no option's index.
	Other string
	Get   func() int
	Set   func(int)
}

func (*Choice) height(_ float64, size sizing) float64 { return size.line() }
func (c *Choice) help() string                        { return c.Help }

func (c *Choice) parts(area paint.Rect, size sizing) (label, previous, value, next paint.Rect) {
	widest := paint.Width(c.Other)
	for _, option := range c.Options {
		widest = max(widest, paint.Width(option))
	}
	area.Left, area.Right = area.Left+indent, area.Right-1
	label, next = cutRight(area, size.line())
	label, value = cutRight(label, min(widest+2*padding, width(label)-size.line()-min(paint.Width(c.Label), width(label)/2)))
	label, previous = cutRight(label, size.line())
	return label, previous, value, next
}

func (c *Choice) act(do gesture, area paint.Rect, size sizing) Event {
	label, previous, _, _ := c.parts(area, size)
	switch {
	case do.pointer.Tapped(previous):
		do.step = -1
	case do.confirm, do.pointer.Tap && float64(do.pointer.At.X) >= label.Right:
		do.step = 1
	}
	count, index := len(c.Options), c.Get()
	if do.step == 0 || count == 0 {
		return None
	}
	if index < 0 || index >= count {
		index = min(0, -do.step)
	}
	c.Set((index + do.step + count) % count)
	return Changed
}

func (c *Choice) draw(brush paint.Brush, area paint.Rect, state look) {
	label, previous, value, next := c.parts(area, state.size)
	drawStrip(brush, area, area, state)
	drawLabel(brush, c.Label, label, paint.Cream)
	drawKey(brush, previous, state, true).Icon("icon-left", middleX(previous), middleY(previous))
	drawKey(brush, next, state, true).Icon("icon-right", middleX(next), middleY(next))
	text := c.Other
	if index := c.Get(); index >= 0 && index < len(c.Options) {
		text = c.Options[index]
	}
	drawCentered(brush, text, value, paint.SandLit)
}
