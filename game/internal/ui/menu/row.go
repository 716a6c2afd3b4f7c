// Package menu has the widgets that screens are made of. Each works alike with keyboard, pad, mouse
// and touch. All measures are in interface px.
package menu

import (
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// Event is what an update did, so that the caller can play a sound or leave.
type Event uint8

// The events.
const (
	None Event = iota
	Moved
	Confirmed
	Changed
	// Refused is a press on something disabled.
	Refused
	Back
)

// Row is one entry of a List: a Heading, a Note, or a pointer to a Button, Switch, Choice, Slider,
// Custom, Grid or Picture. A row's fields may be changed at any time.
type Row interface {
	height(width float64, size sizing) float64
	draw(brush paint.Brush, area paint.Rect, state look)
}

// control is a row that takes the focus.
type control interface {
	Row
	act(do gesture, area paint.Rect, size sizing) Event
	help() string
}

// gesture is what the player does to the focused row.
type gesture struct {
	step           int
	confirm, reset bool
	// pointer has Tap set only for a tap on this row.
	pointer input.Pointer
}

func (g gesture) activates() bool { return g.confirm || g.pointer.Tap }

// sizing is true where things must be large enough for fingers.
type sizing bool

func (s sizing) pick(compact, touch float64) float64 {
	if s {
		return touch
	}
	return compact
}

// line is the height of a plain row, and the side of a small button.
func (s sizing) line() float64 { return s.pick(20, 36) }
func (s sizing) gap() float64  { return s.pick(2, 4) }

// look is how a row is to be drawn.
type look struct {
	size    sizing
	focused bool
	// inGrid centres a button's label.
	inGrid  bool
	updates int
	pointer input.Pointer
}

// pushed reports whether the pointer is pressing on an area.
func (l look) pushed(area paint.Rect) bool {
	return l.pointer.Down && !l.pointer.Dragging && l.pointer.BeganIn(area)
}
