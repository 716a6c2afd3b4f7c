package lab

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// labels hands out room over the picture in one frame, so that no words cover others. Whoever asks
// first has the place.
type labels struct {
	window paint.Rect
	taken  []paint.Rect
}

func (ls *labels) start(window paint.Rect) {
	ls.window, ls.taken = paint.Inset(window, 2), ls.taken[:0]
}

// blocker gives the index of a label that an area would touch, or -1.
func (ls *labels) blocker(area paint.Rect) int {
	area = paint.Inset(area, -1)
	return slices.IndexFunc(ls.taken, func(taken paint.Rect) bool { return !paint.Empty(paint.Intersect(taken, area)) })
}

// take claims an area, if it is in the window and free.
func (ls *labels) take(area paint.Rect) bool {
	free := paint.Intersect(area, ls.window) == area && ls.blocker(area) < 0
	if free {
		ls.taken = append(ls.taken, area)
	}
	return free
}

// near claims room about x: at that top, or else the nearest above it, or else below.
func (ls *labels) near(x, top, width, height float64) (paint.Rect, bool) {
	left := math.Floor(max(ls.window.Left+1, min(ls.window.Right-width, x-width/2)))
	top = math.Floor(max(ls.window.Top+1, min(ls.window.Bottom-height, top)))
	for _, upward := range [...]bool{true, false} {
		area := paint.At(left, top, width, height)
		for i := ls.blocker(area); i >= 0; i = ls.blocker(area) {
			if area = paint.At(left, ls.taken[i].Bottom+1, width, height); upward {
				area = paint.At(left, ls.taken[i].Top-1-height, width, height)
			}
		}
		if ls.take(area) {
			return area, true
		}
	}
	return paint.Rect{}, false
}

// caption paints lines on a dark ground, near a point that is to be under their middle.
func (ls *labels) caption(b paint.Brush, x, bottom float64, color paint.Color, lines ...string) {
	var width float64
	for _, line := range lines {
		width = max(width, paint.Width(line)+5)
	}
	height := float64(len(lines)) * paint.LineHeight
	area, ok := ls.near(x, bottom-height, width, height)
	if !ok {
		return
	}
	b.Fill(area, paint.Ink.Faded(0.7))
	for i, line := range lines {
		b.Centered(line, area.Left+math.Ceil(width/2), area.Top+float64(i)*paint.LineHeight, color)
	}
}
