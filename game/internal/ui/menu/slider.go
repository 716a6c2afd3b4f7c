package menu

import (
	"math"
	"strconv"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// Columns that line the sliders of a list up. With less room, a slider takes two lines.
const (
	labelColumn, valueColumn    = 116, 150
	shortestTrack, longestTrack = 64, 200
	captionHeight               = 15
	resetWidth                  = 40
	// trackMargin keeps the knob off the buttons beside the track.
	trackMargin = 6
)

// Slider is a number in a range. It stops at Default and at the multiples of Step, which must be above zero.
type Slider struct {
	Label, Help             string
	Min, Max, Step, Default float64
	Get                     func() float64
	Set                     func(float64)
	// Format is optional, and is called only when the value has changed.
	Format func(float64) string
	// Dim shows that it has no effect for now.
	Dim bool

	text   string
	textOf float64
}

type sliderParts struct{ caption, less, track, more, reset paint.Rect }

func (s *Slider) help() string { return s.Help }

// trackBeside is the length of a track on the same line as the words.
func (s *Slider) trackBeside(width float64, size sizing) float64 {
	return min(longestTrack, width-indent-max(labelColumn, paint.Width(s.Label))-valueColumn-2*size.line()-resetWidth)
}

func (s *Slider) height(width float64, size sizing) float64 {
	if s.trackBeside(width, size) < shortestTrack {
		return captionHeight + size.line()
	}
	return size.line()
}

func (s *Slider) parts(area paint.Rect, size sizing) (p sliderParts) {
	keys := area
	keys.Right--
	if track := s.trackBeside(width(area), size); track >= shortestTrack {
		p.caption, keys = cutRight(keys, track+2*size.line()+resetWidth)
	} else {
		p.caption = paint.At(area.Left, area.Top+3, width(area), captionHeight-1)
		keys.Left, keys.Top, keys.Bottom = area.Left+indent-size.pick(2, 3), area.Top+captionHeight-1, area.Bottom-1
	}
	keys, p.reset = cutRight(keys, resetWidth)
	keys, p.more = cutRight(keys, size.line())
	p.less, p.track = cutLeft(keys, size.line())
	return p
}

func (s *Slider) stopOf(value float64) float64 { return math.Round(value / s.Step) }

func (s *Slider) act(do gesture, area paint.Rect, size sizing) Event {
	p, stop := s.parts(area, size), s.stopOf(s.Get())
	switch {
	case do.reset, do.pointer.Tapped(p.reset):
		return s.stopAt(s.stopOf(s.Default))
	case do.pointer.Tapped(p.less):
		return s.stopAt(stop - 1)
	case do.pointer.Tapped(p.more):
		return s.stopAt(stop + 1)
	case do.pointer.Tapped(p.track):
		return s.slideTo(float64(do.pointer.At.X), p.track)
	case do.step != 0:
		return s.stopAt(stop + float64(do.step))
	}
	return None
}

func (s *Slider) slideTo(x float64, track paint.Rect) Event {
	share := (x - track.Left - trackMargin) / (width(track) - 2*trackMargin)
	return s.stopAt(s.stopOf(s.Min + share*(s.Max-s.Min)))
}

// place is where a value lies on the track.
func (s *Slider) place(value float64, track paint.Rect) float64 {
	return track.Left + trackMargin + math.Round((width(track)-2*trackMargin)*max(0, min(1, (value-s.Min)/(s.Max-s.Min))))
}

// knob is where a drag takes hold of the knob. At an end of the track, it reaches onto the button there.
func (s *Slider) knob(track paint.Rect, size sizing) paint.Rect {
	side := size.line()
	return paint.At(s.place(s.Get(), track)-side/2, track.Top, side, height(track))
}

func (s *Slider) stopAt(stop float64) Event {
	const tidy = 1e6 // 13 × 0.05 is to be stored as 0.65
	value := max(s.Min, min(s.Max, math.Round(stop*s.Step*tidy)/tidy))
	if s.stopOf(value) == s.stopOf(s.Default) {
		value = s.Default
	}
	before := s.Get()
	if value == before {
		return None
	}
	if s.Set(value); s.Get() == before {
		return None
	}
	return Changed
}

func (s *Slider) valueText() string {
	if value := s.Get(); s.text == "" || value != s.textOf {
		if s.textOf = value; s.Format != nil {
			s.text = s.Format(value)
		} else {
			s.text = number(value)
		}
	}
	return s.text
}

func number(value float64) string { return strconv.FormatFloat(math.Round(value*100)/100, 'f', -1, 64) }

func (s *Slider) draw(brush paint.Brush, area paint.Rect, state look) {
	p, value := s.parts(area, state.size), s.Get()
	drawStrip(brush, area, p.caption, state)
	brush = dimmed(brush, s.Dim)
	color := paint.SandLit
	if value != s.Default {
		color = paint.Teal
		drawCentered(drawKey(brush, p.reset, state, true), "Reset", p.reset, paint.Cream)
	}
	drawLabel(brush, s.Label, drawValue(brush, s.valueText(), inside(p.caption), color), paint.Cream)
	drawSign(drawKey(brush, p.less, state, value > s.Min), p.less, state.size, false)
	drawSign(drawKey(brush, p.more, state, value < s.Max), p.more, state.size, true)
	s.drawTrack(brush, p.track, state.size)
}

func drawSign(brush paint.Brush, area paint.Rect, size sizing, plus bool) {
	x, y, arm := middleX(area), middleY(area), size.pick(3, 5)
	brush.Fill(paint.At(x-arm, y-1, 2*arm, 2), paint.Cream)
	if plus {
		brush.Fill(paint.At(x-1, y-arm, 2, arm-1), paint.Cream)
		brush.Fill(paint.At(x-1, y+1, 2, arm-1), paint.Cream)
	}
}

func (s *Slider) drawTrack(brush paint.Brush, track paint.Rect, size sizing) {
	left, length, y, zoom := track.Left+trackMargin, width(track)-2*trackMargin, middleY(track), size.pick(1, 2)
	place := func(value float64) float64 { return s.place(value, track) }
	groove := paint.At(left-1, y-zoom, length+2, 2*zoom)
	drawPill(brush, paint.Inset(groove, -1), paint.Ink)
	brush.Fill(groove, paint.Stone)
	groove.Right = place(s.Get())
	brush.Fill(groove, paint.Teal)
	brush.Fill(paint.At(place(s.Default), y-5*zoom, zoom, 10*zoom), paint.Gold)
	brush.Scaled(assets.Sprite("slider-knob").Frames[0], place(s.Get()), y, zoom, zoom)
}
