package main

import (
	"image"
	"maps"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

func (l *level) placeProp(prop layout.Piece, area image.Rectangle, flip bool) {
	stamp := tiles{}
	switch prop.Mount {
	case layout.Column:
		// A ledge fills only the top of its cell, so whatever holds it up reaches into that cell.
		if l.at(step(area.Min, 0, -1)) == ledge {
			area.Min.Y--
		}
		for p := range cellsOf(area) {
			stamp[p] = gid(prop, 0, part(p.Y, area.Min.Y, area.Max.Y))
		}
	case layout.Row:
		for p := range cellsOf(area) {
			stamp[p] = gid(prop, part(p.X, area.Min.X, area.Max.X), 0)
		}
	default:
		stamp = stampOf(prop, area.Min, flip)
	}
	if prop.Name == "lantern" {
		l.hang(area.Min)
	}
	l.bare[area.Min] = true
	layer := l.inlays
	// What is fixed to the face of a solid wall is drawn over it.
	onSolid := prop.Mount == layout.Centred && l.at(area.Min) == rock && prop.ID(0, 0) >= firstBuildingID
	if prop.Mount != layout.Inlaid && !onSolid {
		layer = l.layerFor(stamp)
	}
	maps.Copy(layer, stamp)
}

func (l *level) checkSupport(line int, prop layout.Piece, at image.Point) {
	under := step(at, 0, 1)
	if (prop.Mount == layout.Standing || prop.Name == "torch") && !l.isGround(under) && l.at(under) != ledge {
		l.fail(line, "the %s in column %d must stand on rock or a ledge", prop.Name, l.source[at].column)
	}
}

// hang runs a rope from a cell up to the rock above it, if that is near.
func (l *level) hang(from image.Point) {
	const longestRope = 8
	rope, _ := l.sheet.Prop("rope")
	stamp := tiles{}
	for p := step(from, 0, -1); len(stamp) <= longestRope; p.Y-- {
		if l.at(p) == rock {
			maps.Copy(l.layerFor(stamp), stamp)
			return
		}
		stamp[p] = gid(rope, 0, 1)
		if l.at(step(p, 0, -1)) == rock {
			stamp[p] = gid(rope, 0, 0)
		}
		l.bare[p] = true
	}
}

// part is 0 at the start of a span, 2 at its end and 1 between.
func part(at, from, to int) int {
	switch at {
	case to - 1:
		return 2
	case from:
		return 0
	}
	return 1
}

func stampOf(prop layout.Piece, anchor image.Point, flip bool) tiles {
	corner := step(anchor, -(prop.W-1)/2, -prop.H/2)
	switch prop.Mount {
	case layout.Standing:
		corner.Y = anchor.Y - prop.H + 1
	case layout.Hanging:
		corner.Y = anchor.Y
	}
	stamp := tiles{}
	for d := range cellsOf(image.Rect(0, 0, prop.W, prop.H)) {
		stamp[corner.Add(d)] = gid(prop, d.X, d.Y)
		if flip {
			stamp[corner.Add(d)] = gid(prop, prop.W-1-d.X, d.Y) | flippedAcross
		}
	}
	return stamp
}

// layerFor returns the lowest layer in front of every earlier prop that the stamp overlaps.
func (l *level) layerFor(stamp tiles) tiles {
	lowest := 0
	for i, layer := range l.props {
		for p := range stamp {
			if layer[p] != 0 {
				lowest = i + 1
			}
		}
	}
	if lowest == len(l.props) {
		l.props = append(l.props, tiles{})
	}
	return l.props[lowest]
}

func (l *level) scatterPlants() {
	floor := []string{"tuft1", "tuft2", "tuft3", "tuft4", "tuft1", "tuft2", "tuft3", "flower1", "flower2", "stone1", "stone2"}
	ceiling := []string{"root1", "root2", "root3"}
	for p := range cellsOf(l.bounds) {
		if c := l.at(p); l.bare[p] || c != air && c != wall && !isMark(rune(c)) {
			continue
		}
		// Odds that change every few tiles make clumps and clearings.
		if layout.Hash(p.X, p.Y, 3)%10 > 2+layout.Hash(p.X/3, p.Y)%6 {
			continue
		}
		switch {
		case l.lined[p] != layout.Earth, l.isBuilt(step(p, 0, 1)), l.isBuilt(step(p, 0, -1)):
		case l.at(step(p, 0, 1)) == rock:
			l.plant(p, floor)
		case l.at(step(p, 0, -1)) == rock:
			l.plant(p, ceiling)
		}
	}
}

func (l *level) plant(p image.Point, choices []string) {
	prop, _ := l.sheet.Prop(choices[layout.Hash(p.X, p.Y, 4)%len(choices)])
	l.plants[p] = stampOf(prop, p, layout.Hash(p.X, p.Y, 5)%2 == 0)[p]
}
