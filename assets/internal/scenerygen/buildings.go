package main

import (
	"fmt"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// builder draws the buildings' tileset. What is solid is warm and outlined, and back walls are cold and quiet.
type builder struct {
	// Each runs from a joint's shadow to a lit edge.
	boards, frame, bricks, dressed, shingles ramp
	outline                                  ink
	walls                                    map[layout.Material][4]ink
}

func rampOf(dark, light ink) (r ramp) {
	for i, percent := range []int{0, 26, 50, 74, 100} {
		r[i] = mix(dark, light, percent)
	}
	return r
}

func (t *theme) addBuildings(out output) error {
	p, sheet := t.plain, layout.Buildings(0)
	b := builder{
		boards: rampOf(p.mix("n", "b", 45), mix(p.mix("B", "f", 45), p["A"], 28)), frame: rampOf(p.mix("b", "B", 25), mix(p.mix("f", "z", 55), p["6"], 62)),
		bricks: rampOf(p.mix("n", "1", 60), p.mix("3", "A", 32)), dressed: rampOf(p["a"], p.mix("z", "w", 45)),
		shingles: rampOf(p["a"], mix(p.mix("z", "S", 50), p["w"], 30)), outline: p["k"],
		walls: map[layout.Material][4]ink{
			layout.Timber:    wallInks(p.mix("k", "p", 36), p.mix("a", "m", 40)),
			layout.Brick:     wallInks(p.mix("k", "n", 90), p.mix("m", "a", 45)),
			layout.Siding:    wallInks(mix(p.mix("n", "i", 60), p["a"], 18), p.mix("A", "I", 50)),
			layout.Wallpaper: wallInks(mix(p.mix("g", "n", 55), p["i"], 15), p.mix("a", "G", 35)),
		},
	}
	c := newCanvas(layout.Columns*tilePx, sheet.Rows*tilePx)
	for _, piece := range sheet.Pieces {
		left, top, w, h := piece.X*tilePx, piece.Y*tilePx, piece.W*tilePx, piece.H*tilePx
		switch piece.Kind {
		case layout.Prop:
			art := t.furniture(piece)
			if art == nil {
				return fmt.Errorf("nothing draws the prop %q", piece.Name)
			}
			c.stamp(left, top, art)
		case layout.Wall:
			c.paint(left, top, w, h, func(x, y int) ink { return b.wallPixel(piece.Part, x, y) })
		default:
			c.paint(left, top, w, h, func(x, y int) ink { return b.solidPixel(piece, x, y) })
		}
	}
	out.pictures["maps/tilesets/"+layout.BuildingsName+".png"] = c
	out.texts["maps/tilesets/"+layout.BuildingsName+".tsx"] = describe(layout.BuildingsName, sheet, c)
	return nil
}

// margins gives a pixel's distance from each side of its tile at which the building ends.
func margins(sides, x, y int) (top, right, bottom, left int) {
	from := func(side, distance int) int {
		if sides&side != 0 {
			return farPx
		}
		return distance
	}
	x, y = x%tilePx, y%tilePx
	return from(layout.N, y), from(layout.E, tilePx-1-x), from(layout.S, tilePx-1-y), from(layout.W, x)
}

func (b builder) solidPixel(p layout.Piece, x, y int) ink {
	const floorPx, roofPx, postPx = 7, 14, 6
	top, right, bottom, left := margins(p.Part.Sides, x, y)
	if p.Kind != layout.WovenRock {
		top = slopeForm(layout.Slopes()[p.Index], map[layout.Kind]int{layout.Footing: tilePx}[p.Kind]).below(x, y)
	}
	trim, covered := b.frame, floorPx
	if p.Part.Material == layout.Brick {
		trim = b.dressed
	}
	if p.Part.Roof {
		covered = roofPx
	}
	face := b.facePixel(p, x, y)
	switch side := min(left, right); {
	case top < 0:
		return ink{}
	case min(top, side, bottom) == 0:
		return b.outline
	case top < covered && p.Part.Roof:
		return b.shingles[shingleTone(x, top)]
	case top < covered:
		return trim[floorTone(x, top)]
	case top == covered:
		return b.outline
	case p.Part.Material == layout.Brick && side < 5+y/8%2*4:
		return trim[quoinTone(y, side, left < right)]
	case p.Part.Material == layout.Timber && side < postPx:
		return trim[postTone(y, side, left < right)]
	case bottom < 5:
		return trim[[]int{0, 1, 1, 2, 0}[bottom]]
	case top < covered+3:
		return mix(face, b.outline, 40)
	}
	return face
}

func shingleTone(x, down int) int {
	row := (down - 1) / 4
	switch across := x + row*4; {
	case down == 1:
		return 4
	case down == 13:
		return 2
	case down%4 == 0:
		return 0
	case across%8 == 0:
		return 1
	default:
		return 3 - (across/8+row)%2*min(row, 1) - row/2*(down%4/3)
	}
}

// floorTone is a row of plank ends on a joist.
func floorTone(x, down int) int {
	switch {
	case down == 1:
		return 4
	case down < 4 && x%16 == 15, down == 4:
		return 1
	case down == 2 && roll(3, x/4) > 0:
		return 4
	case down < 4:
		return 3
	case down == 5 && x%16 == 7:
		return 0
	}
	return 2
}

func postTone(y, in int, lit bool) int {
	switch {
	case in == 5, in == 3 && y%16 == 11:
		return 0
	case in == 1 && lit:
		return 3
	case in == 1, in == 4 && lit, terrace(y, 5, 4, in) == 0:
		return 1
	}
	return 2
}

func quoinTone(y, in int, lit bool) int {
	switch {
	case y%8 == 7, in == 4+y/8%2*4:
		return 0
	case y%8 == 0, in == 1 && lit:
		return 3
	case y%8 == 6, in == 1:
		return 1
	}
	return 2
}

// facePixel is clapboard, or brick.
func (b builder) facePixel(p layout.Piece, x, y int) ink {
	if p.Part.Material == layout.Brick {
		row := y / 4
		x = (x + row%2*4) % (p.W * tilePx)
		if y%4 == 3 || x%8 == 7 {
			return b.bricks[0]
		}
		return b.bricks[[]int{1, 2, 2, 2, 3}[roll(5, x/8, row)]+max(0, 1-y%4-x%8/5)]
	}
	row, down := y/tilePx*3+min(y%tilePx/5, 2), y%tilePx-min(y%tilePx/5, 2)*5
	along := mod(x-row*27-9, 64)
	switch {
	case down == 0:
		return b.boards[0]
	case down == 1, along == 0 && p.W > 1:
		return b.boards[1]
	case down == 3 && (along == 2 || along == 62) && p.W > 1:
		return b.boards[0]
	case y%tilePx == 15 || down == 4 && row%3 < 2:
		return b.boards[3+terrace(along, 11, 3, row)/3]
	case terrace(along, 7, 5, y) == 0:
		return mix(b.boards[1], b.boards[2], 50)
	}
	return b.boards[2]
}

// wallPixel is a back wall with square edges. Its top has no light line, which would pass for a floor.
func (b builder) wallPixel(p layout.Part, x, y int) ink {
	tone := b.walls[p.Material]
	top, right, bottom, left := margins(p.Sides, x, y)
	switch edge := min(top, right, bottom, left); {
	case edge == 0 || edge == 4:
		return tone[0]
	case edge < 4:
		return tone[2]
	}
	switch p.Material {
	case layout.Brick:
		if x += y / 4 % 2 * 4; y%4 == 3 || x%8 == 7 {
			return mix(tone[0], tone[1], 35)
		}
		return tone[1+roll(4, x%32/8, y/4)/3]
	case layout.Siding:
		if y%8 == 0 || (x+y/8*13)%32 == 0 && y/8%2 == 0 {
			return mix(tone[0], tone[1], 25)
		}
		return tone[1+max(y%8/7, terrace(x, 8, 6, y)/6)]
	case layout.Wallpaper:
		dx, dy := abs(x%16-8), abs((y+x/16*8)%16-8)
		switch {
		case dx+dy == 3 || dx == 0 && (dy == 0 || dy == 4):
			return mix(tone[2], tone[3], 60)
		case dx == 8:
			return mix(tone[0], tone[1], 40)
		case dx == 7:
			return tone[2]
		}
		return tone[1]
	}
	switch {
	case x%8 == 7, (y+x/8*11)%32 == 0 && x/8%2 == 0:
		return tone[0]
	case x%8 == 0, terrace(y, 10, 5, x) == 0:
		return tone[2]
	}
	return tone[1]
}
