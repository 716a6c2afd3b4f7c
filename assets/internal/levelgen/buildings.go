package main

import (
	"image"

	"github.com/coyote/coyote/assets/internal/scenerygen/layout"
)

// firstBuildingID leaves the theme's tileset room to grow.
const firstBuildingID = 2500

// materials are the instructions that build. The first two change what is drawn, and the others add back wall.
func materials() map[string]layout.Material {
	return map[string]layout.Material{
		"timber": layout.Timber, "brick": layout.Brick,
		"boards": layout.Timber, "brickwork": layout.Brick, "siding": layout.Siding, "wallpaper": layout.Wallpaper,
	}
}

func (l *level) build(word string, area image.Rectangle) {
	material := materials()[word]
	for p := range cellsOf(area) {
		if word == "timber" || word == "brick" {
			l.built[p] = material
		} else {
			l.lined[p], l.walled[p] = material, true
		}
	}
}

func (l *level) isBuilt(p image.Point) bool {
	return l.isGround(p) && l.built[l.clamp(p)] != layout.Earth
}

// builtTile frames a building where it meets the air or another material, and gives it a floor where it is open above.
func (l *level) builtTile(p image.Point) uint32 {
	kind, part, above := layout.WovenRock, layout.Part{Material: l.built[p]}, step(p, 0, -1)
	part.Sides = neighbours(p, func(q image.Point) bool {
		return l.isGround(q) && (q == above || l.built[l.clamp(q)] == part.Material)
	}) & layout.Sides
	switch {
	case l.isSlope(p):
		kind, part.Sides, part.Slope, part.Roof = layout.Slope, layout.Sides, l.slopeIndex(p), l.underSky(p)
	case l.isSlope(above) && l.isBuilt(above):
		kind, part.Slope, part.Roof = layout.Footing, l.slopeIndex(above), l.underSky(above)
	}
	piece, _ := l.buildings.FindPart(kind, part)
	return gid(piece, p.X, p.Y)
}

func (l *level) underSky(slope image.Point) bool {
	above := step(slope, 0, -1)
	return !l.walled[above] && l.at(above) != wall
}

// lining is what the back wall in a cell is made of.
func (l *level) lining(p image.Point) layout.Material {
	switch p = l.clamp(p); {
	case !l.walled[p]:
		return layout.Earth
	case l.lined[p] != layout.Earth:
		return l.lined[p]
	}
	return l.built[p]
}

// layLinings lays the back walls of buildings, which end square with their cells.
func (l *level) layLinings() {
	for p := range cellsOf(l.bounds) {
		material := l.lining(p)
		if material == layout.Earth || l.at(p) == rock && l.isBuilt(p) {
			continue
		}
		sides := neighbours(p, func(q image.Point) bool { return l.at(q) == rock || l.lining(q) == material }) & layout.Sides
		piece, _ := l.buildings.FindPart(layout.Wall, layout.Part{Material: material, Sides: sides})
		l.backWall[p] = gid(piece, p.X, p.Y)
	}
}

func (l *level) usesBuildings() bool {
	for _, layer := range append(l.layers(), tileLayer{tiles: l.covers}) {
		for _, tile := range layer.tiles {
			if tile&^flippedAcross > firstBuildingID {
				return true
			}
		}
	}
	return false
}
