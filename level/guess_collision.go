package level

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/coyote/coyote/level/internal/tiled"
)

// meaningIn reads a class and a name, and any property such as "collides" that is true.
func meaningIn(properties []tiled.Property, labels ...string) (found meaning, name string) {
	for _, property := range properties {
		if m := meaningOf(property.Name); strings.EqualFold(property.Value, "true") && m > found && m <= harm {
			found, name = m, property.Name
		}
	}
	for _, label := range labels {
		if found == meansNothing {
			found, name = meaningOf(label), label
		}
	}
	return found, name
}

var markingOf = map[meaning]string{terrain: classSolid, platforms: classSolid, collision: classSolid, ledges: classOneWay, harm: classHazard}

// guessCollision tries what is there only to collide, then what is named as ground, and last whatever is under the start.
func (g *guesser) guessCollision() {
	bySense := map[meaning][]sheet{}
	for _, s := range g.sheets {
		sense, _ := meaningIn(s.Properties, s.labels()...)
		if s.distant {
			sense = scenery
		}
		if s.marking() == "" && len(s.Objects)+len(cellsOf(s)) > 0 {
			bySense[sense] = append(bySense[sense], s)
		}
	}
	byTile := g.guessTiles(bySense)
	g.guessObjects()
	for _, sense := range [...]meaning{collision, ledges, harm} {
		g.markAll(bySense[sense], markingOf[sense])
	}
	if (byTile || g.foreign) && g.holdsStart() && !slices.ContainsFunc(bySense[collision], isBorder) {
		return
	}
	ledge := classSolid
	if g.markAll(slices.DeleteFunc(bySense[terrain], g.isNoGround), classSolid) {
		ledge = classOneWay
	}
	g.markAll(slices.DeleteFunc(bySense[platforms], g.isNoGround), ledge)
	if g.start == nil || g.hasSpawn || g.holdsStart() {
		return
	}
	unnamed := slices.DeleteFunc(bySense[meansNothing], func(s sheet) bool { return s.Kind != tiled.TileLayer || g.isNoGround(s) || math.IsInf(g.dropTo(s), 1) })
	if len(unnamed) > 0 {
		g.markAll([]sheet{slices.MaxFunc(unnamed, func(a, b sheet) int { return cmp.Compare(g.cellCount(a), g.cellCount(b)) })}, classSolid)
	}
}

func (g *guesser) cellCount(s sheet) int {
	_, cells := g.usedTiles(s)
	return cells
}

// isBorder holds for a layer that only fences the map in, and leaves its ground to others.
func isBorder(s sheet) bool {
	return slices.ContainsFunc(wordsOf(s.Name), func(word string) bool { return listed("bound boundary boundaries border barrier", word) })
}

func (g *guesser) markAll(sheets []sheet, marking string) bool {
	for _, s := range sheets {
		s.Class, g.foreign = marking, g.foreign || marking != classHazard
		g.tell("the layer", s.Name, marking)
		for _, o := range s.Objects {
			// There a platform is one that stays put, and can be jumped through.
			if _, moves := findProperty(o.Properties, "path"); g.ownClass(o) == "platform" && !moves && marking == classSolid {
				o.Class = classOneWay
			}
		}
	}
	return len(sheets) > 0
}

// guessTiles marks the tiles that say what they are, and reports whether any can be stood on.
func (g *guesser) guessTiles(bySense map[meaning][]sheet) (standable bool) {
	for _, set := range g.doc.AllTilesets {
		for _, id := range slices.Sorted(maps.Keys(set.Tiles)) {
			tile := set.Tiles[id]
			sense, name := meaningIn(tile.Properties, tile.Class)
			if marking := markingOf[sense]; marking != "" && match(tile.Class, g.classes) == "" {
				tile.Class, standable = marking, standable || marking != classHazard
				g.tell("a tile with", name, marking)
			}
		}
	}
	if g.foreign = standable; standable {
		for _, s := range bySense[scenery] {
			s.Class = classDecor
		}
	}
	return standable
}

func (g *guesser) guessObjects() {
	for s, o := range g.everyObject {
		sense, name := meaningIn(o.Properties, o.Class, o.Name)
		box := boundsIn(s, o)
		if marking := markingOf[sense]; marking != "" && g.ownClass(o) == "" && box.Left < box.Right && box.Top < box.Bottom &&
			meaningOf(s.Name) != scenery && !g.surroundsStart(box) {
			o.Class, g.foreign = marking, g.foreign || marking != classHazard
			g.tell("an object called", name, marking)
		}
	}
}

// chest is a point well inside the player at the start.
func (g *guesser) chest() tiled.Point { return tiled.Point{X: g.start.X, Y: g.start.Y - g.cell.Y/2} }

func (g *guesser) surroundsStart(box Rect) bool {
	return g.start != nil && box.Left < g.start.X && g.start.X < box.Right && box.Top < g.start.Y-1.5*g.cell.Y && g.chest().Y < box.Bottom
}

func (g *guesser) cellAt(s sheet, at tiled.Point) image.Point {
	whole := func(cells float64) int { return int(math.Floor(max(-1e6, min(1e6, cells)))) }
	return image.Pt(whole((at.X-s.offset.X)/g.cell.X), whole((at.Y-s.offset.Y)/g.cell.Y))
}

// isNoGround holds for a layer that would bury the player, as a back wall would, and for one whose tiles' shapes already say what collides.
func (g *guesser) isNoGround(s sheet) bool {
	used, cells := g.usedTiles(s)
	shaped, buried := 0, 0
	for tile, count := range used {
		if tile != nil && len(tile.Shapes) > 0 {
			shaped += count
		}
	}
	if g.start == nil {
		return 2*shaped > cells || !g.unbounded() && 10*cells > 9*g.doc.Width*g.doc.Height
	}
	chest := g.cellAt(s, g.chest())
	s.VisitCells(image.Rect(-1, -1, 2, 1).Add(chest), tiled.Order{}, func(int, int, tiled.GID) { buried++ })
	return 2*shaped > cells && g.holdsStart() || buried == 6 || slices.ContainsFunc(s.Objects, func(o *tiled.Object) bool { return g.surroundsStart(boundsIn(s, o)) })
}

// dropTo gives how far below the start the layer has a tile, in cells.
func (g *guesser) dropTo(s sheet) float64 {
	return g.dropOnto(s, func(tiled.Tile) bool { return true })
}

func (g *guesser) dropOnto(s sheet, counts func(tiled.Tile) bool) float64 {
	chest, drop := g.cellAt(s, g.chest()), math.Inf(1)
	s.VisitCells(image.Rect(chest.X, chest.Y, chest.X+1, tiled.MaxTilesFromOrigin), tiled.Order{}, func(_, y int, gid tiled.GID) {
		if counts(g.doc.Tile(gid).Details()) {
			drop = min(drop, float64(y-chest.Y))
		}
	})
	return drop
}

// holdsStart reports whether what collides so far has ground under the start. With no start it is taken to.
func (g *guesser) holdsStart() bool {
	if g.start == nil {
		return true
	}
	for _, s := range g.sheets {
		stands := func(class string, shaped bool) bool {
			class = cmp.Or(class, s.marking())
			return s.marking() != classDecor && (class == classSolid || class == classOneWay || class == "platform" || class == "" && shaped)
		}
		if !math.IsInf(g.dropOnto(s, func(tile tiled.Tile) bool { return stands(match(tile.Class, markings()), len(tile.Shapes) > 0) }), 1) {
			return true
		}
		for _, o := range s.Objects {
			if box := boundsIn(s, o); stands(g.ownClass(o), len(o.Tile.Details().Shapes) > 0) && box.Left <= g.start.X && g.start.X <= box.Right && box.Bottom >= g.start.Y {
				return true
			}
		}
	}
	return false
}
