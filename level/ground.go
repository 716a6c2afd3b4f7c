package level

import (
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// groundSearch keeps the leftmost, and then highest, place to stand that it has been offered.
type groundSearch struct {
	space   *physics.Space
	bounds  physics.Box
	enemies physics.Index
	tries   int
	// A place with the head above the map's top is usually the roof of the level, so it is kept apart.
	inside, onTop *physics.Point
}

// maxGroundTries ends the search in a map with next to no safe ground.
const maxGroundTries = 1_000_000

func (b *builder) firstSafeGround(space *physics.Space) physics.Point {
	enemies := slices.Clone(b.level.Cacti)
	for _, beetle := range b.level.Beetles {
		enemies = append(enemies, beetle.Thing)
	}
	search := groundSearch{space: space, bounds: b.level.Terrain.Bounds()}
	search.enemies = physics.NewIndex(len(enemies), func(i int) physics.Box { return enemies[i].Box })
	for _, l := range b.layers {
		if l.grid != nil {
			b.offerTiles(l, &search)
		}
	}
	for _, block := range b.blocks {
		for _, shape := range block.shapes {
			search.offer(shape)
		}
	}
	// An infinite map ends at its highest tile, so that is a roof only if it is over the other place.
	switch inside, onTop := search.inside, search.onTop; {
	case inside != nil && (onTop == nil || !b.unbounded() || inside.X <= onTop.X || search.roofed(*inside)):
		return *inside
	case onTop != nil:
		return *onTop
	}
	feet := physics.Point{X: search.bounds.Left + tileHeight/2*physics.Pixel, Y: search.bounds.Top + playerHeight}
	if len(b.level.Platforms) > 0 {
		box := b.level.Platforms[0].Box
		feet = physics.Point{X: box.Feet().X, Y: box.Top}
	}
	return space.NearestFree(playerOn(b.betweenWalls(feet)), 1).Feet()
}

// offerTiles passes over the tiles that lie directly under a whole solid one, which are most.
func (b *builder) offerTiles(l *layer, search *groundSearch) {
	whole := physics.Rect(physics.Box{Right: b.cellWidth, Bottom: tileHeight * physics.Pixel}, physics.Solid)
	coveredRow := slices.Repeat([]int{l.cells.Min.Y - 1}, l.cells.Dx())
	l.VisitCells(l.cells, tiled.Order{}, func(x, y int, gid tiled.GID) {
		corner := b.cellCorner(l, x, y)
		if search.inside != nil && corner.X > search.inside.X {
			return
		}
		covered := &coveredRow[x-l.cells.Min.X]
		open := *covered != y
		for _, shape := range l.forms[formID(b.doc, gid)].shapes {
			if shape == whole {
				*covered = y + 1
			}
			if shape.Box = shape.Shift(corner.X, corner.Y); open {
				search.offer(shape)
			}
		}
	})
}

// offer tries places a tile apart along the top of a shape.
func (s *groundSearch) offer(shape physics.Shape) {
	const step = tileHeight * physics.Pixel
	left, right := max(shape.Left, s.bounds.Left), min(shape.Right, s.bounds.Right)
	first := max(left+min(step, right-left)/2, s.bounds.Left+playerWidth/2)
	for x := first; x < right && standable(shape) && s.tries < maxGroundTries; x += step {
		if s.inside != nil && x > s.inside.X {
			return
		}
		s.tries++
		box, ok := s.standAt(shape, x)
		if !ok {
			continue
		}
		best := &s.inside
		if box.Top < s.bounds.Top {
			best = &s.onTop
		}
		if feet := box.Feet(); *best == nil || feet.X < (*best).X || feet.X == (*best).X && feet.Y < (*best).Y {
			*best = &feet
		}
	}
}

func (s *groundSearch) standAt(shape physics.Shape, x physics.Px) (physics.Box, bool) {
	top, _ := shape.Edges()
	slope := side{left: physics.Point{X: shape.Left, Y: top.AtLeft}, right: physics.Point{X: shape.Right, Y: top.AtRight}}
	y := min(slope.at(max(shape.Left, x-playerWidth/2)), slope.at(min(shape.Right, x+playerWidth/2)))
	const hair = physics.Pixel / 16
	body := physics.Body{Box: playerOn(physics.Point{X: x, Y: y - hair})}
	if y > s.bounds.Bottom || !s.space.Free(body.Box) {
		return body.Box, false
	}
	s.space.Fall(&body, 2*hair)
	around := body.Grow(physics.Pixel)
	return body.Box, s.space.Ground(&body).Standing &&
		!s.space.HitsHazard(physics.Sweep{From: around, To: around}) && len(s.enemies.Append(nil, around)) == 0
}

func (s *groundSearch) roofed(feet physics.Point) bool {
	box := playerOn(feet)
	box.Top, box.Bottom = s.bounds.Top, s.bounds.Top+physics.Pixel
	return !s.space.Free(box)
}
