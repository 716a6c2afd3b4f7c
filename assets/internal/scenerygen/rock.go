package main

import (
	"image"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// stone is the stone that a pixel belongs to, and where its middle is.
type stone struct {
	id     int
	middle image.Point
}

// masonry is a repeating pattern of stones.
type masonry struct {
	w, h   int
	stones []stone
}

func (t *theme) masonry(w, h int, seeds []image.Point) masonry {
	m := masonry{w: w, h: h, stones: make([]stone, w*h)}
	for i := range m.stones {
		x, y, best := i%w, i/w, -1
		for id, seed := range seeds {
			dx, dy := mod(x-seed.X+w/2, w)-w/2, mod(y-seed.Y+h/2, h)-h/2
			if reach := t.reach(dx, dy); best < 0 || reach < best {
				best, m.stones[i] = reach, stone{id, image.Pt(-dx, -dy)}
			}
		}
	}
	return m
}

func (t *theme) wovenMasonry() masonry {
	return t.masonry(layout.WeaveColumns*tilePx, layout.WeaveRows*tilePx, t.seeds)
}

// looseMasonry repeats every tile. Its variants differ in the middle, so that they all join.
func (t *theme) looseMasonry(variant int) masonry {
	seeds := []image.Point{{15, 3}, {3, 11}, {7 + roll(3, variant), 3 + roll(2, variant, 1)}}
	if variant%2 == 1 {
		seeds = append(seeds, image.Pt(9+variant/2, 11))
	}
	return t.masonry(tilePx, tilePx, seeds)
}

// at returns the stone at a pixel, with its middle relative to that pixel.
func (m masonry) at(x, y int) stone { return m.stones[mod(y, m.h)*m.w+mod(x, m.w)] }

func (m masonry) differs(x, y, dx, dy int) bool { return m.at(x, y).id != m.at(x+dx, y+dy).id }

func (m masonry) joint(x, y int) bool {
	corner := m.differs(x, y, -1, 0) && (m.differs(x, y, 0, -1) || m.differs(x, y, 0, 2))
	return m.differs(x, y, 1, 0) || m.differs(x, y, 0, 1) || corner
}

// relief is how many tones lighter than its stone a pixel is.
func (m masonry) relief(x, y int) int {
	switch {
	case m.joint(x, y):
		return -2
	case m.joint(x, y-1) && !m.joint(x+1, y):
		return 1
	case m.joint(x+1, y) && m.joint(x, y+1), m.joint(x+1, y) && m.joint(x, y+2):
		return -1
	}
	return 0
}

// form is the shape of the rock in one tile. Its functions take pixels of that tile or near it.
type form struct {
	solid func(x, y int) bool
	// depth is the distance from the open air, and below the distance under a floor.
	depth, below func(x, y int) int
}

const (
	enclosedPx = 18 // the depth at which a tile's neighbours say no more
	farPx      = 99
)

func buried(depth func(x, y int) int) form {
	return form{solid: func(int, int) bool { return true }, depth: depth, below: func(int, int) int { return farPx }}
}

// blockForm is a full tile that is open to the air wherever mask has no neighbour.
func blockForm(mask int, m masonry, origin image.Point) form {
	open := func(side int) bool { return mask&side == 0 }
	side := func(bit, distance int) int {
		if open(bit) {
			return distance
		}
		return farPx
	}
	notch := func(bit, sides, dx, dy int) int {
		if mask&sides != sides {
			return farPx
		}
		return side(bit, hypot(max(dx, 0), max(dy, 0)))
	}
	const last = tilePx - 1
	f := form{}
	f.below = func(x, y int) int {
		return min(side(layout.N, y), notch(layout.NW, layout.N|layout.W, x+1, y), notch(layout.NE, layout.N|layout.E, tilePx-x, y))
	}
	f.depth = func(x, y int) int {
		const shadowPx = 9 // undersides start darker
		return min(enclosedPx, f.below(x, y)-2, side(layout.W, x+2), side(layout.E, last-x+5), side(layout.S, last-y+shadowPx),
			notch(layout.SW, layout.S|layout.W, x, last-y)+shadowPx, notch(layout.SE, layout.S|layout.E, last-x, last-y)+shadowPx)
	}
	f.solid = func(x, y int) bool {
		across := min(side(layout.W, x), side(layout.E, last-x))
		top, bottom := side(layout.N, y), side(layout.S, last-y)
		if min(across, top, bottom) < 0 || across+top < 1 || across+bottom < 3 {
			return false
		}
		// Some stones sit a pixel back from the edge; the floor is always true.
		recessed := m.at(origin.X+x, origin.Y+y).id%2 == 0 || m.joint(origin.X+x, origin.Y+y)
		return top < 5 || !recessed || min(across, bottom) > 0
	}
	return f
}

// brushForm is a block whose stones sink into the dark before the tile ends.
func brushForm(mask int, m masonry, origin image.Point) form {
	f := blockForm(mask, m, origin)
	depth := f.depth
	f.depth = func(x, y int) int {
		d := depth(x, y)
		return d + max(d-8, 0)*5/2
	}
	return f
}

// slopeForm is a slope tile, or with dropPx of a tile's height, the rock under it.
func slopeForm(s layout.Incline, dropPx int) form {
	below := func(x, y int) int {
		height := s.LeftPx + floorDiv((s.RightPx-s.LeftPx)*(2*x+1)+tilePx, 2*tilePx)
		return y + dropPx - tilePx + height
	}
	return form{
		solid: func(x, y int) bool { return below(x, y) >= 0 },
		depth: func(x, y int) int { return min(below(x, y)-2, enclosedPx) },
		below: below,
	}
}

// cornerShare blends a mask's four corners over a tile: 0 at a clear one, 256 at a set one.
func cornerShare(corners, x, y int) int {
	share := 0
	for bit, weight := range map[int]int{
		layout.NW: (tilePx - x) * (tilePx - y), layout.NE: x * (tilePx - y),
		layout.SW: (tilePx - x) * y, layout.SE: x * y,
	} {
		if corners&bit != 0 {
			share += weight
		}
	}
	return share
}

func fadeForm(deepCorners int) form {
	return buried(func(x, y int) int { return tilePx + max(cornerShare(deepCorners, x, y), 0)*17/256 })
}

// toneAt darkens whole stones with depth, so that the fade follows their outlines.
func toneAt(depth int) int {
	for i, limit := range []int{5, 13, 20, 25, 29} {
		if depth < limit {
			return 5 - i
		}
	}
	return 0
}

// rockPixel colours pixel (x, y) of a tile that lies at origin in the masonry.
func (t *theme) rockPixel(f form, m masonry, origin image.Point, x, y int) ink {
	if !f.solid(x, y) {
		return ink{}
	}
	mx, my := origin.X+x, origin.Y+y
	below := f.below(x, y)
	crust := 4 + wave(mx, m.w, 4, 3, 7) + roll(t.fringe+1, mod(mx, m.w))*(mx%2)
	edge := !f.solid(x, y-1) || !f.solid(x, y+1) || below > 1 && (!f.solid(x-1, y) || !f.solid(x+1, y))
	switch {
	case edge && below <= crust:
		return t.rock[2]
	case edge:
		return t.rock[0]
	case below <= 1+wave(mx, m.w, 3, 1, 8):
		return t.crust[2]
	case below < crust:
		return t.crust[1]
	case below == crust:
		return t.crust[0]
	case below == crust+1:
		return t.rock[2]
	}
	s := m.at(mx, my)
	tone := toneAt(f.depth(x+s.middle.X, y+s.middle.Y) + roll(5, s.id) - 2)
	relief := m.relief(mx, my)
	if t.faceted && relief > -2 {
		relief = facing(s, relief)
	}
	switch {
	case tone >= 4 && s.id%7 == 5 && s.middle.Y == 0 && s.middle.X/2 == 1:
		return t.glint
	case tone <= 2 && relief > -2 && (!t.faceted || tone < 2 || relief > 0):
		relief = 0
	case relief == 0 && !f.solid(x-2, y):
		relief = 1
	case relief >= 0 && (!f.solid(x+2, y) || !f.solid(x, y+2)):
		relief = -1
	}
	return t.rock[clamp(tone+relief, 0, len(t.rock)-1)]
}

// facing splits a stone along a ridge, and keeps the lit edge only on the face that is towards the light.
func facing(s stone, relief int) int {
	switch {
	case s.middle.X*(1+s.id%2)+s.middle.Y < -2 || s.middle.Y < -3:
		return -1
	case s.middle.Y > 2 && s.middle.X > -2:
		return 1
	}
	return relief
}

// deepTile is the dark heart of the rock. Variant 0 is bare; the others hold a pebble or a seam.
func (t *theme) deepTile(variant int) *canvas {
	c := newCanvas(tilePx, tilePx)
	c.rect(0, 0, tilePx, tilePx, t.rock[0])
	x, y := 5+roll(6, variant, 1), 4+roll(7, variant, 2)
	switch {
	case variant == 0:
	case variant%3 == 0:
		c.ellipse(x, y, 3+variant%2, 2, t.rock[1])
		c.rect(x-2, y-2, 4, 1, t.rock[2])
	case variant%3 == 1:
		c.rect(x-5, y, 8, 1, t.rock[1])
		c.rect(x-1, y+1, 6, 1, t.rock[1])
		c.rect(x-3, y+4, 3, 1, t.rock[1])
	default:
		c.ellipse(x, y, 2, 1, t.rock[1])
		c.rect(x+3, y+3, 2, 2, t.rock[1])
	}
	return c
}

// seamPixel keeps the stones whose middles lie in a lens, so that the patch has no cut edge.
func (t *theme) seamPixel(variant int, m masonry, x, y int) ink {
	mx, my := x+variant*21, y+variant*11
	s := m.at(mx, my)
	dx, dy := x+s.middle.X-m.w/2, y+s.middle.Y-m.h/2
	distance := hypot(dx, dy*5/2)
	switch {
	case distance > 22-variant*5 || m.joint(mx, my):
		return t.rock[0]
	case distance < 13 && m.relief(mx, my) > 0:
		return mix(t.rock[1], t.rock[2], 60)
	case distance < 13:
		return t.rock[1]
	}
	return mix(t.rock[0], t.rock[1], 55)
}

// wallPixel colours the back wall, which ends raggedly between a tile's set and clear corners.
func (t *theme) wallPixel(corners int, m masonry, mx, my int) ink {
	x, y := mx%tilePx, my%tilePx
	cover := cornerShare(corners, x, y) + wave(x, tilePx, 4, 50, 1) + wave(y, tilePx, 4, 50, 2) - 180
	if cover < 0 {
		return ink{}
	}
	mx, my = mx+27, my+13 // out of step with the rock in front
	switch id := roll(99, m.at(mx, my).id, 5); {
	case cover < 24:
		return t.wall[0]
	case corners != layout.Corners && cover < 44:
		return t.wall[2]
	case id%3 == 0 && m.relief(mx, my) > 0:
		return t.wall[3]
	case id%3 == 0 && !m.joint(mx, my):
		return t.wall[2]
	case m.joint(mx, my) && id%3 != 1:
		return t.wall[0]
	}
	return t.wall[1]
}
