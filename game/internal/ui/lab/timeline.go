package lab

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	tickWidth   = 4
	laneHeight  = 10
	laneLabels  = 47
	headingRoom = 16
	// futureTicks is the room right of the present, for what a rewind has undone.
	futureTicks = 10
)

const (
	pressLane = iota
	contactLane
	coyoteLane
	bufferLane
	laneCount
)

// lanes is where the ticks are drawn, and nowX the right edge of the latest.
func (l *Lab) lanes() (area paint.Rect, nowX float64) {
	t := l.layout.timeline
	area = paint.Rect{Left: t.Left + laneLabels, Top: t.Top + headingRoom, Right: t.Right - 4, Bottom: t.Top + headingRoom + laneCount*laneHeight}
	return area, math.Floor(area.Right) - futureTicks*tickWidth
}

// scrub is the tick at which the pointer took hold of the timeline.
type scrub struct{ from physics.Ticks }

// updateScrub lets the pointer drag the timeline under the present, or tap a tick to go to.
func (l *Lab) updateScrub() {
	pointer := l.app.Input.Pointer
	area, nowX := l.lanes()
	if !pointer.BeganIn(area) {
		return
	}
	if pointer.Pressed {
		l.scrub.from, l.paused = l.shown().tick(), true
	}
	switch {
	case pointer.Dragging:
		l.seek(l.scrub.from - physics.Ticks((pointer.At.X-pointer.Origin.X)/tickWidth))
	case pointer.Tap:
		l.seek(l.scrub.from + 1 + physics.Ticks(math.Floor((float64(pointer.At.X)-nowX)/tickWidth)))
	}
}

func (l *Lab) paintTimeline(b paint.Brush) {
	tracedRun, whole := l.shown(), l.layout.timeline
	area, nowX := l.lanes()
	b.Fill(l.layout.timelineGround, paint.Ink)
	l.paintHeading(b.Clipped(whole), whole)
	for lane, label := range [laneCount]string{"Presses", "Ground", "Coyote", "Buffer"} {
		y := area.Top + float64(lane)*laneHeight
		b.Text(label, whole.Left+5, y-2, [laneCount]paint.Color{paint.Cream, paint.Sand, coyoteColor, bufferColor}[lane])
		b.Fill(paint.At(area.Left, y, area.Right-area.Left, laneHeight-1), paint.Night)
	}
	lanes, now := b.Clipped(area), tracedRun.tick()
	for tick := now - physics.Ticks((nowX-area.Left)/tickWidth); tick <= now+futureTicks; tick++ {
		column := lanes.Shifted(nowX+float64(tick-now-1)*tickWidth, area.Top)
		if tick%10 == 0 {
			column.Fill(paint.At(tickWidth-1, 0, 1, laneCount*laneHeight-1), paint.Plum)
		}
		if tick > now {
			column = column.Tinted(paint.White.Faded(0.4))
		}
		if s := tracedRun.sample(tick); s != nil {
			paintColumn(column, s, tracedRun.sample(tick-1))
		}
	}
	b.Fill(paint.At(nowX-1, area.Top-1, 1, laneCount*laneHeight+1), paint.White)
}

// paintColumn paints a tick's input over the contact and the windows with which that tick began: a
// press works exactly when something lies under it.
func paintColumn(b paint.Brush, s, before *sample) {
	cell := func(lane, top, height float64, color paint.Color) {
		b.Fill(paint.At(0, lane*laneHeight+top, tickWidth-1, height), color)
	}
	const full = laneHeight - 1
	switch {
	case s.note.text != "":
		cell(pressLane, 0, laneCount*laneHeight-1, s.note.color().Faded(0.35))
		cell(pressLane, 0, full, s.note.color())
	case s.input.Pressed.Has(player.Jump):
		cell(pressLane, 0, full, paint.Cream)
	case s.input.Pressed.Has(player.Dash | player.Attack | player.Howl):
		cell(pressLane, 0, 3, paint.Sky)
		cell(pressLane, 6, 3, paint.Sky)
	case s.input.Held.Has(player.Jump):
		b.Fill(paint.At(-1, 3, tickWidth, 3), paint.Stone)
	}
	if before == nil {
		return
	}
	// A wall's cells are half as high as the ground's.
	for _, state := range [...]struct {
		lane         float64
		ground, wall bool
		color        paint.Color
	}{
		{contactLane, before.grounded, before.atWall, paint.Sand},
		{coyoteLane, before.coyote && !before.grounded, before.wallCoyote && !before.atWall && !before.grounded, coyoteColor},
		{bufferLane, before.buffered, false, bufferColor},
	} {
		if state.ground {
			cell(state.lane, 1, full-2, state.color)
		} else if state.wall {
			cell(state.lane, 3, 3, state.color)
		}
	}
}

// paintHeading gives the latest verdict, and where there is room the frame's number.
func (l *Lab) paintHeading(b paint.Brush, area paint.Rect) {
	tracedRun := l.shown()
	text, color := "Each cell is a frame. Try jumping late, or early.", paint.Bone
	if s := tracedRun.latestNote(tracedRun.tick(), 10*physics.TicksPerSecond); s != nil {
		text, color = s.note.within(area.Right-area.Left-9), s.note.color()
	}
	end := b.Text(text, area.Left+5, area.Top+2, color)
	var digits [24]byte
	frame := string(strconv.AppendInt(append(digits[:0], "frame "...), int64(tracedRun.tick()), 10))
	if left := area.Right - 4 - paint.Width("frame 00000"); left > end+8 {
		b.Text(frame, left, area.Top+2, paint.Bone)
	}
}
