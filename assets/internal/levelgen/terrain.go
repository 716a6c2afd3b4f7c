package main

import (
	"image"
	"maps"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// neighbours is the mask of the eight cells around p that pass a test.
func neighbours(p image.Point, test func(image.Point) bool) int {
	mask := 0
	for bit, d := range []image.Point{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}} {
		if test(p.Add(d)) {
			mask |= 1 << bit
		}
	}
	return mask
}

// fullCorners is the mask of p's corners at which all four cells pass a test.
func fullCorners(p image.Point, test func(image.Point) bool) int {
	if !test(p) {
		return 0
	}
	return layout.Reduce(neighbours(p, test)) & layout.Corners
}

// woven picks a piece's tile by place, so that its texture runs on into the next cell.
func (l *level) woven(kind layout.Kind, index int, p image.Point) uint32 {
	piece, _ := l.sheet.Find(kind, index)
	return gid(piece, p.X, p.Y)
}

func (l *level) anyOf(kind layout.Kind, index int, p image.Point) uint32 {
	piece, _ := l.sheet.Find(kind, index)
	return gid(piece, layout.Hash(p.X, p.Y, 1), layout.Hash(p.X, p.Y, 2))
}

func (l *level) layTerrain() {
	for p := range cellsOf(l.bounds) {
		l.layCell(p)
	}
	l.buryRelics()
}

func (l *level) layCell(p image.Point) {
	switch {
	case l.at(p) == rock && l.isBuilt(p):
		l.terrain[p] = l.builtTile(p)
	case l.at(p) == rock:
		l.terrain[p] = l.rockTile(p)
	case l.at(p) == ledge:
		l.terrain[p] = l.ledgeTile(p)
	case l.at(p) == hazard:
		l.terrain[p] = l.hazardTile(p)
	case l.isSlope(p):
		l.terrain[p] = l.slopeTile(p)
	}
}

// buryRelics lays a fossil or a vein in most patches of deep rock, and no two alike side by side.
func (l *level) buryRelics() {
	const patchW, patchH = 11, 6
	strata, _ := l.sheet.Find(layout.Strata, 0)
	for patch := range cellsOf(image.Rect(0, 0, l.bounds.Dx()/patchW+1, l.bounds.Dy()/patchH+1)) {
		roll := func(n, seed int) int { return layout.Hash(patch.X, patch.Y, l.bounds.Dx(), seed) % n }
		relic, _ := l.sheet.Find(layout.Relic, (patch.X*3+patch.Y*2+l.bounds.Dx())%layout.Relics)
		at := image.Pt(patch.X*patchW+roll(patchW-relic.W, 1), patch.Y*patchH+roll(patchH-relic.H+1, 2))
		stamp, fits := stampOf(relic, at, roll(2, 3) == 0), roll(3, 4) > 0
		for q := range stamp {
			fits = fits && strata.Holds(int(l.terrain[q])-1) && l.inlays[q] == 0 && !l.secret[q]
		}
		if fits {
			maps.Copy(l.inlays, stamp)
		}
	}
}

func (l *level) rockTile(p image.Point) uint32 {
	mask := layout.Reduce(neighbours(p, l.isGround))
	const base = layout.W | layout.S | layout.E
	if above := step(p, 0, -1); l.isSlope(above) && mask&base == base {
		return l.woven(layout.Footing, l.slopeIndex(above), p)
	}
	if mask == layout.Surrounded {
		return l.enclosedTile(p)
	}
	if _, ok := l.sheet.Find(layout.WovenRock, mask); ok {
		return l.woven(layout.WovenRock, mask, p)
	}
	if mask&layout.Corners == 0 && layout.Hash(p.X, p.Y)%2 == 0 {
		// Rock one tile thick has no dark inside, so the brush's tile serves as a variant.
		return l.anyOf(layout.BrushRock, mask, p)
	}
	return l.anyOf(layout.LooseRock, mask, p)
}

func (l *level) enclosedTile(p image.Point) uint32 {
	deep := fullCorners(p, func(q image.Point) bool {
		return l.at(q) == rock && !l.isSlope(step(q, 0, -1)) && neighbours(q, l.isGround) == layout.Surrounded && neighbours(q, l.isBuilt) == 0
	})
	if deep != layout.Corners {
		return l.woven(layout.Fade, deep, p)
	}
	return l.woven(layout.Strata, 0, p)
}

// slopeIndex finds a cell's entry in layout.Slopes. Gentle slopes pair up from their low end.
func (l *level) slopeIndex(p image.Point) int {
	c := l.at(p)
	switch c {
	case '/':
		return 0
	case '\\':
		return 1
	}
	index, downhill := 2, -1
	if c == '>' {
		index, downhill = 3, 1
	}
	if l.cells[step(p, downhill, 0)] == c {
		index += 2
	}
	return index
}

func (l *level) slopeTile(p image.Point) uint32 {
	index := l.slopeIndex(p)
	uphill := step(p, 1-index%2*2, 0)
	switch {
	case l.at(step(p, 0, 1)) != rock:
		l.failAt(p, "a slope needs rock under it")
	case index >= 2 && (index < 4) != (l.cells[uphill] == l.at(p)):
		l.failAt(p, "gentle slopes come in twos: << or >>")
	case !l.isGround(uphill):
		l.failAt(p, "a slope's high side must meet rock or another slope")
	}
	if l.isBuilt(p) {
		return l.builtTile(p)
	}
	if l.mirrored[p] {
		return l.woven(layout.Slope, index^1, p) | flippedAcross
	}
	return l.woven(layout.Slope, index, p)
}

func (l *level) ledgeTile(p image.Point) uint32 {
	left, right := l.at(step(p, -1, 0)), l.at(step(p, 1, 0))
	part := layout.LedgeMiddle
	switch {
	case left == rock:
		part = layout.LedgeBracedLeft
	case right == rock:
		part = layout.LedgeBracedRight
	case left != ledge && right != ledge:
		part = layout.LedgeSingle
	case left != ledge:
		part = layout.LedgeLeft
	case right != ledge:
		part = layout.LedgeRight
	case layout.Hash(p.X, p.Y)%3 == 0:
		part = layout.LedgeWorn
	}
	piece, _ := l.sheet.Find(layout.Ledge, 0)
	return gid(piece, part, 0)
}

// hazardTile roots a hazard in the rock beside it: the floor first, then ceiling, then walls.
func (l *level) hazardTile(p image.Point) uint32 {
	around := neighbours(p, func(q image.Point) bool { return l.at(q) == rock })
	for _, side := range []int{layout.S, layout.N, layout.W, layout.E} {
		if around&side != 0 {
			return l.anyOf(layout.Hazard, side, p)
		}
	}
	l.failAt(p, "a hazard needs rock on one side")
	return 0
}

// layBackWall covers the cells marked as wall and half a tile around them.
func (l *level) layBackWall() {
	isWall := func(p image.Point) bool { return l.at(p) == wall }
	for p := range cellsOf(l.bounds) {
		beside := neighbours(p, isWall)&^layout.Corners != 0
		if isWall(p) || beside && l.at(p) != air && l.at(p) != rock {
			l.walled[p] = true
		}
	}
	for p := range cellsOf(l.bounds) {
		if l.at(p) == rock && neighbours(p, func(q image.Point) bool { return l.at(q) != rock }) == 0 {
			continue
		}
		open := fullCorners(p, func(q image.Point) bool { return !l.walled[l.clamp(q)] || l.lining(q) != layout.Earth })
		if open != layout.Corners {
			l.backWall[p] = l.woven(layout.Wall, layout.Corners&^open, p)
		}
	}
}
