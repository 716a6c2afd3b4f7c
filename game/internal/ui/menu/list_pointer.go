package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// grip is what the current press has hold of.
type grip struct {
	kind gripKind
	// thumbOffset is how far below the scroll bar's thumb's top it was taken.
	thumbOffset float64
}

type gripKind uint8

const (
	onNothing gripKind = iota
	// onRow may yet be a tap, or become a drag of the list or of a slider.
	onRow
	// onGlide stopped a moving list, and so is no tap.
	onGlide
	onList
	onTrack
	onThumb
)

// tapSpeedPx is the fastest that a list may glide, per update, for a press on it to count as a tap.
const tapSpeedPx = 3

func (l *List) point(frame *input.Frame) Event {
	pointer := frame.Pointer
	if pointer.Pressed {
		l.take(pointer, frame.Device)
	}
	if pointer.Down && (l.grip.kind == onRow || l.grip.kind == onGlide) {
		l.settleGrip(pointer)
	}
	held := l.grip
	if !pointer.Down {
		l.grip.kind = onNothing
	}
	switch slider, track := l.slider(); {
	case held.kind == onTrack && slider != nil && (pointer.Down || pointer.Pressed):
		return slider.slideTo(float64(pointer.At.X), track)
	case held.kind == onThumb && (pointer.Down || pointer.Tap):
		l.scroll.moveThumb(float64(pointer.At.Y) - held.thumbOffset)
	case held.kind == onList && pointer.Down:
		l.scroll.drag(float64(pointer.Drag.Y))
	case held.kind == onRow && pointer.Tap:
		return l.tap(pointer)
	case !pointer.Down:
		return l.hover(pointer)
	}
	return None
}

// settleGrip decides what a press is dragging, once it has moved far enough to tell. A button forgives
// a shaky tap, but on a slider a short move already means something.
func (l *List) settleGrip(pointer input.Pointer) {
	const trackSlopPx = 8
	moved := pointer.At.Sub(pointer.Origin)
	across, down := math.Abs(float64(moved.X)), math.Abs(float64(moved.Y))
	slider, track := l.slider()
	onSlider := l.grip.kind == onRow && slider != nil && (pointer.BeganIn(track) || pointer.BeganIn(slider.knob(track, l.size)))
	switch {
	case !pointer.Dragging && (!onSlider || max(across, down) < trackSlopPx):
	case onSlider && across > down:
		l.grip.kind = onTrack
	default:
		l.grip.kind = onList
	}
}

func (l *List) take(pointer input.Pointer, device input.Device) {
	l.grip.kind = onNothing
	if !pointer.Over(l.scroll.view) {
		return
	}
	gliding := math.Abs(l.scroll.speedPxPerUpdate) > tapSpeedPx
	l.scroll.speedPxPerUpdate = 0
	switch byMouse := device == input.Mouse; {
	case byMouse && pointer.Over(l.scroll.bar()):
		thumb := l.scroll.thumb()
		l.grip = grip{onThumb, float64(pointer.At.Y) - thumb.Top}
		if l.grip.thumbOffset < 0 || l.grip.thumbOffset > height(thumb) {
			l.grip.thumbOffset = height(thumb) / 2
		}
	case gliding:
		l.grip.kind = onGlide
	default:
		l.grip.kind = onRow
		l.focusUnder(pointer)
		// A finger on a track may mean to scroll, but a mouse does not.
		if _, track := l.slider(); byMouse && pointer.Over(track) {
			l.grip.kind = onTrack
		}
	}
}

// slider gives the focused row and its track, if it is a slider.
func (l *List) slider() (*Slider, paint.Rect) {
	row, _ := l.focused()
	if slider, ok := row.(*Slider); ok {
		return slider, slider.parts(l.RowArea(l.Focused()), l.size).track
	}
	return nil, paint.Rect{}
}

func (l *List) tap(pointer input.Pointer) Event {
	if found, _ := l.focusUnder(pointer); !found {
		return None
	}
	row, _ := l.focused()
	return row.act(gesture{pointer: pointer}, l.RowArea(l.Focused()), l.size)
}

func (l *List) hover(pointer input.Pointer) Event {
	l.scroll.coast()
	scrolled := pointer.Over(l.scroll.view) && l.scroll.by(pointer.WheelNotches*pxPerNotch)
	if pointer.Hovered || scrolled {
		if _, moved := l.focusUnder(pointer); moved {
			return Moved
		}
	}
	return None
}

// focusUnder gives the focus to what the pointer is over, without scrolling.
func (l *List) focusUnder(pointer input.Pointer) (found, moved bool) {
	for i, row := range l.placed {
		area := l.RowArea(i)
		if _, ok := row.(control); !ok || !pointer.Over(paint.Intersect(l.scroll.view, paint.Inset(area, -l.size.gap()/2))) {
			continue
		}
		if grid, ok := row.(*Grid); ok {
			cell := grid.cellUnder(pointer, area, l.size)
			if cell < 0 {
				break
			}
			moved, grid.Selected = cell != grid.Selected, cell
		}
		moved = moved || i != l.Focused()
		l.focus = i
		return true, moved
	}
	return false, false
}
