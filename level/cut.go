package level

import (
	"cmp"
	"math"
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// Bounds on cutting all of a map's polygons, in edges looked at and in pieces made.
const (
	maxCuttingWork = 10_000_000
	maxPieces      = 400_000
)

// cut turns polygons in map pixels into shapes, and passes on the doubt about them or adds its own.
func (b *builder) cut(polygons [][]tiled.Point, doubt string, material physics.Material, place func() string) ([]physics.Shape, string) {
	var shapes []physics.Shape
	for _, polygon := range polygons {
		points := make([]physics.Point, len(polygon))
		for i, p := range polygon {
			points[i] = b.world(p)
		}
		pieces, crossed := b.cutter.trapezoids(points, material)
		if shapes = append(shapes, pieces...); crossed {
			doubt = cmp.Or(doubt, doubtCrossed)
		}
	}
	if b.cutter.exhausted() && b.first("cutting") {
		b.errorf(place(), "the map's collision shapes are over the limit of 400,000 pieces or 10 million cuts; draw them with fewer points")
	}
	return shapes, doubt
}

// cutter cuts polygons into trapezoids with upright sides.
type cutter struct{ work, pieces int }

func (c *cutter) exhausted() bool { return c.work > maxCuttingWork || c.pieces > maxPieces }

// side is an edge of a polygon that is not upright.
type side struct {
	left, right physics.Point
	across      physics.Edge // within the present slab
	floor       *side        // the other side of the piece that this is the top of
	piece       int
}

type piece struct {
	left, right physics.Px
	top, bottom physics.Edge
}

// at measures from the side's upper end, so that a mirrored side rounds alike.
func (s *side) at(x physics.Px) physics.Px {
	high, low := s.left, s.right
	if low.Y < high.Y {
		high, low = low, high
	}
	drop := float64(float64(low.Y-high.Y)*float64(x-high.X)) / float64(low.X-high.X)
	return high.Y + physics.Px(math.Round(drop))
}

// trapezoids sweeps from left to right, in slabs between the polygon's corners. Within a slab the sides pair up from
// the top, and a pair that carries on from the slab before only widens its piece.
func (c *cutter) trapezoids(polygon []physics.Point, material physics.Material) (shapes []physics.Shape, crossed bool) {
	waiting, xs := sidesOf(polygon)
	c.work += len(polygon)
	var open []*side
	var pieces []piece
	for i := 1; i < len(xs) && !c.exhausted(); i++ {
		left, right := xs[i-1], xs[i]
		open = slices.DeleteFunc(open, func(s *side) bool { return s.right.X <= left })
		for len(waiting) > 0 && waiting[0].left.X == left {
			open, waiting = append(open, waiting[0]), waiting[1:]
		}
		c.work += len(open)
		crossed = stack(open, left, right) || crossed
		for pair := range slices.Chunk(open, 2) {
			top, floor := pair[0], pair[1]
			if top.floor != floor || pieces[top.piece].right != left {
				top.floor, top.piece = floor, len(pieces)
				pieces = append(pieces, piece{left: left, top: top.across, bottom: floor.across})
				c.pieces++
			}
			p := &pieces[top.piece]
			p.right, p.top.AtRight, p.bottom.AtRight = right, top.across.AtRight, floor.across.AtRight
		}
	}
	for _, p := range pieces {
		top := physics.Edge{AtLeft: min(p.top.AtLeft, p.bottom.AtLeft), AtRight: min(p.top.AtRight, p.bottom.AtRight)}
		bottom := physics.Edge{AtLeft: max(p.top.AtLeft, p.bottom.AtLeft), AtRight: max(p.top.AtRight, p.bottom.AtRight)}
		if top != bottom {
			shapes = append(shapes, physics.Trapezoid(p.left, p.right, top, bottom, material))
		}
	}
	return shapes, crossed
}

// sidesOf gives a polygon's sides by their left ends, and the x of its corners in rising order.
func sidesOf(polygon []physics.Point) (sides []*side, xs []physics.Px) {
	for i, from := range polygon {
		to := polygon[(i+1)%len(polygon)]
		if xs = append(xs, from.X); from.X < to.X {
			sides = append(sides, &side{left: from, right: to})
		} else if to.X < from.X {
			sides = append(sides, &side{left: to, right: from})
		}
	}
	slices.SortStableFunc(sides, func(a, b *side) int { return cmp.Compare(a.left.X, b.left.X) })
	slices.Sort(xs)
	return sides, slices.Compact(xs)
}

// stack orders the sides that span a slab from the top, and reports whether any cross by more than a hair.
func stack(sides []*side, left, right physics.Px) (crossed bool) {
	for _, s := range sides {
		s.across = physics.Edge{AtLeft: s.at(left), AtRight: s.at(right)}
	}
	slices.SortStableFunc(sides, func(a, b *side) int {
		return cmp.Compare(a.across.AtLeft+a.across.AtRight, b.across.AtLeft+b.across.AtRight)
	})
	for i := 1; i < len(sides); i++ {
		above, below := sides[i-1].across, sides[i].across
		crossed = crossed || max(above.AtLeft-below.AtLeft, above.AtRight-below.AtRight) > physics.Pixel/2
	}
	return crossed
}
