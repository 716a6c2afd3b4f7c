package main

import (
	"image"
	"image/color"
	"math"

	"github.com/coyote/coyote/assets/internal/palette"
	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

const tilePx = layout.TilePx

type ink = color.NRGBA

// inks is the palette, by letter or name.
type inks palette.Palette

// mix is the colour percent of the way from a to b.
func mix(a, b ink, percent int) ink {
	channel := func(a, b uint8) uint8 { return uint8((int(a)*(100-percent) + int(b)*percent) / 100) }
	return ink{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: a.A}
}

func (p inks) mix(a, b string, percent int) ink { return mix(p[a], p[b], percent) }

// canvas is a picture whose edges may wrap, so that what is drawn on it tiles.
type canvas struct {
	*image.NRGBA
	w, h           int
	wrapsX, wrapsY bool
}

func newCanvas(w, h int) *canvas {
	return &canvas{NRGBA: image.NewNRGBA(image.Rect(0, 0, w, h)), w: w, h: h}
}

func (c *canvas) wrap(x, y int) (int, int) {
	if c.wrapsX {
		x = mod(x, c.w)
	}
	if c.wrapsY {
		y = mod(y, c.h)
	}
	return x, y
}

func (c *canvas) at(x, y int) ink { return c.NRGBAAt(c.wrap(x, y)) }

func (c *canvas) has(x, y int) bool { return c.at(x, y).A != 0 }

func (c *canvas) set(x, y int, colour ink) {
	x, y = c.wrap(x, y)
	c.SetNRGBA(x, y, colour)
}

// paint asks for each pixel of a rectangle, counted from its corner. Clear ones are skipped.
func (c *canvas) paint(left, top, w, h int, pixel func(x, y int) ink) {
	for y := range h {
		for x := range w {
			if colour := pixel(x, y); colour.A != 0 {
				c.set(left+x, top+y, colour)
			}
		}
	}
}

func (c *canvas) rect(left, top, w, h int, colour ink) {
	c.paint(left, top, w, h, func(int, int) ink { return colour })
}

func (c *canvas) stamp(left, top int, from *canvas) { c.paint(left, top, from.w, from.h, from.at) }

func (c *canvas) ellipse(cx, cy, rx, ry int, colour ink) {
	for y := -ry; y <= ry; y++ {
		half := rx * root(64*(ry*ry+ry-y*y)) / max(root(64*(ry*ry+ry)), 1)
		c.rect(cx-half, cy+y, 2*half+1, 1, colour)
	}
}

// line strokes from a to b with a width that tapers between the two given.
func (c *canvas) line(a, b image.Point, fromPx, toPx int, colour ink) {
	steps := max(abs(b.X-a.X), abs(b.Y-a.Y), 1)
	for i := range steps + 1 {
		p, w := a.Add(b.Sub(a).Mul(i).Div(steps)), fromPx+(toPx-fromPx)*i/steps
		c.rect(p.X-w/2, p.Y-w/2, w, w, colour)
	}
}

// glow lays see-through rings of light behind what is already drawn.
func (c *canvas) glow(cx, cy, radius int, light ink) {
	const rings = 5
	c.paint(cx-radius, cy-radius, 2*radius, 2*radius, func(x, y int) ink {
		ring := rings - rings*hypot(2*(x-radius)+1, 2*(y-radius)+1)/(2*radius)
		under := c.at(cx-radius+x, cy-radius+y)
		if ring <= 0 || under.A != 0 {
			return ink{}
		}
		light.A = uint8(4 + ring*ring*2 + ring*3)
		return light
	})
}

// trimmed drops the empty rows at the top.
func (c *canvas) trimmed() image.Image {
	for y := range c.h {
		for x := range c.w {
			if c.wrapsY || c.has(x, y) {
				return c.SubImage(image.Rect(0, y, c.w, c.h))
			}
		}
	}
	return c
}

func abs(v int) int { return max(v, -v) }

func mod(v, n int) int { return (v%n + n) % n }

func floorDiv(v, n int) int { return (v - mod(v, n)) / n }

func clamp(v, low, high int) int { return min(max(v, low), high) }

// root is exact on every machine: IEEE 754 fixes how a square root rounds.
func root(v int) int { return int(math.Sqrt(float64(max(v, 0)))) }

func hypot(x, y int) int { return root(x*x + y*y) }

// roll is a fixed random number from 0 to n−1 for its seeds.
func roll(n int, seeds ...int) int { return layout.Hash(seeds...) % n }

// wave is smooth noise from 0 to height that turns every stepPx and repeats after periodPx.
func wave(x, periodPx, stepPx, height, seed int) int {
	knots := max(periodPx/stepPx, 1)
	at := mod(x, periodPx) * knots * 256 / periodPx
	t := at % 256
	t = t * t * (768 - 2*t) / 65536
	a, b := roll(256, at/256, seed), roll(256, (at/256+1)%knots, seed)
	return (a*(256-t) + b*t) * (height + 1) / 65536
}

// terrace is noise from 0 to height that holds its value over uneven steps of about stepPx.
func terrace(x, stepPx, height, seed int) int {
	i := floorDiv(x, stepPx)
	if mod(x, stepPx) < roll(stepPx, i, seed, 1) {
		i--
	}
	return roll(height+1, i, seed)
}
