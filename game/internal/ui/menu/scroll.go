package menu

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
)

const (
	barWidth      = 8
	shortestThumb = 16
	pxPerNotch    = 44
	// A flicked list keeps this share of its speed in each update.
	glide = 0.93
)

// scroller is a view onto content that may be taller.
type scroller struct {
	view             paint.Rect
	content, offset  float64
	speedPxPerUpdate float64
}

func (s *scroller) limit() float64 { return max(0, s.content-height(s.view)) }

// by scrolls, and reports whether there was room to.
func (s *scroller) by(distance float64) bool {
	before := s.offset
	s.offset = max(0, min(s.limit(), s.offset+distance))
	return s.offset != before
}

// show scrolls the least that brings a stretch of the content into view, or else its top.
func (s *scroller) show(top, bottom float64) {
	s.speedPxPerUpdate = 0
	s.by(max(0, bottom-s.offset-height(s.view)))
	s.by(min(0, top-s.offset))
}

func (s *scroller) drag(distance float64) {
	s.by(-distance)
	s.speedPxPerUpdate = (s.speedPxPerUpdate - distance) / 2
}

func (s *scroller) coast() {
	if s.speedPxPerUpdate *= glide; math.Abs(s.speedPxPerUpdate) < 0.5 || !s.by(s.speedPxPerUpdate) {
		s.speedPxPerUpdate = 0
	}
}

// bar is empty when everything is in view.
func (s *scroller) bar() paint.Rect {
	if s.limit() == 0 {
		return paint.Rect{}
	}
	_, bar := cutRight(s.view, barWidth)
	return bar
}

func (s *scroller) thumb() paint.Rect {
	bar := s.bar()
	length := max(shortestThumb, math.Round(height(bar)*height(bar)/s.content))
	return paint.At(bar.Left+3, bar.Top+math.Round((height(bar)-length)*s.offset/s.limit()), barWidth-3, length)
}

// moveThumb puts the thumb's top at y.
func (s *scroller) moveThumb(y float64) {
	if travel := height(s.view) - height(s.thumb()); travel > 0 {
		s.by((y-s.view.Top)/travel*s.limit() - s.offset)
	}
}

func (s *scroller) draw(brush paint.Brush) {
	if bar := s.bar(); !paint.Empty(bar) {
		bar.Left += 3
		drawPill(brush, bar, paint.Ink)
		drawPill(brush, s.thumb(), paint.Sand)
	}
}
