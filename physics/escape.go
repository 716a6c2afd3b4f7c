package physics

// escapeWidth bounds the sideways search for a free place. The sky is always free, so a search with
// no limit on its reach still ends.
const escapeWidth = 256 * Pixel

// Squeeze gives the nearest free place within reach on each axis that the box can get to without
// crossing terrain. Between two that are equally near, the sign of prefer picks the side.
func (s *Space) Squeeze(box Box, reach, prefer Px) (Box, bool) {
	search := escape{space: s, from: box, reach: reach, prefer: prefer, connected: true}
	return search.run()
}

// NearestFree gives the free place nearest to the box, whatever lies between.
func (s *Space) NearestFree(box Box, prefer Px) Box {
	if s.Free(box) {
		return box
	}
	search := escape{space: s, from: box, reach: Pixel << 22, prefer: prefer}
	if free, ok := search.run(); ok {
		return free
	}
	return box
}

// Settle gives the place for a box that an author meant to stand on the ground: out of a slope or
// a floor that it is a little inside, and down onto one that it is a hair above.
func (s *Space) Settle(box Box, prefer Px) Box {
	if dy, ok := s.freeInColumn(box, -1, (box.Bottom-box.Top)/2); ok {
		box = box.Shift(0, dy)
	} else {
		box = s.NearestFree(box, prefer)
	}
	raised := Body{Box: box.Shift(0, -s.gapAbove(box, seam))}
	reach := box.Bottom + seam - raised.Bottom
	if gap, _ := s.gapBelow(&raised, reach+1); gap <= reach {
		return raised.Shift(0, gap)
	}
	return box
}

type escape struct {
	space         *Space
	from          Box
	reach, prefer Px
	connected     bool

	found    bool
	best     Point
	distance Px
}

func (e *escape) run() (Box, bool) {
	s, width := e.space, min(e.reach, escapeWidth)
	// Quarter pixels find room along slopes; the edges of nearby shapes find exact fits.
	s.columns = append(s.columns[:0], 0)
	area := e.from.Grow(min(width, 32*Pixel) + 1)
	for _, shape := range s.Near(area) {
		if shape.Material == Solid && shape.Overlaps(area) {
			s.columns = append(s.columns, shape.Left-e.from.Right, shape.Right-e.from.Left)
		}
	}
	for _, dx := range s.columns {
		if Abs(dx) <= width {
			e.tryColumn(dx)
		}
	}
	for dx := Pixel / 4; dx <= width && (!e.found || dx <= e.distance); dx += Pixel / 4 {
		e.tryColumn(-dx)
		e.tryColumn(dx)
	}
	return e.from.Shift(e.best.X, e.best.Y), e.found
}

func (e *escape) tryColumn(dx Px) {
	limit := e.reach
	if e.found {
		limit = min(limit, e.distance)
	}
	bounds := e.space.terrain.bounds
	column := e.from.Shift(dx, 0)
	if Abs(dx) > limit || column.Left < bounds.Left || column.Right > bounds.Right {
		return
	}
	for _, direction := range [...]Px{-1, 1} {
		dy, ok := e.space.freeInColumn(column, direction, limit)
		if !ok || dy > 0 && column.Bottom+dy > bounds.Bottom {
			continue
		}
		if move := (Point{dx, dy}); e.better(move) && (!e.connected || e.space.connects(e.from, move)) {
			e.found, e.best, e.distance = true, move, hypot(dx, dy)
		}
	}
}

// better orders moves completely, so that the order in which they are tried makes no difference.
func (e *escape) better(move Point) bool {
	distance := hypot(move.X, move.Y)
	switch {
	case !e.found || distance != e.distance:
		return !e.found || distance < e.distance
	case move.Y != e.best.Y:
		return move.Y < e.best.Y
	default:
		return move.X*e.prefer > e.best.X*e.prefer
	}
}

// freeInColumn gives the shortest move up (-1) or down (1) that frees the box, if within limit.
func (s *Space) freeInColumn(box Box, direction, limit Px) (dy Px, ok bool) {
	for Abs(dy) <= limit {
		at := box.Shift(0, dy)
		var depth Px
		near := s.Near(at)
		for i := range near {
			shape := &near[i]
			if shape.Material != Solid || !shape.Meets(at) {
				continue
			}
			if direction < 0 {
				depth = max(depth, at.Bottom-shape.topUnder(at))
			} else {
				depth = max(depth, shape.bottomOver(at)-at.Top)
			}
		}
		if depth == 0 {
			return dy, true
		}
		dy += direction * depth
	}
	return 0, false
}

// connects reports whether the box can make the move without crossing terrain: in two straight
// legs, or because it ends overlapping its start, which leaves no room for a wall between them.
func (s *Space) connects(from Box, move Point) bool {
	to := from.Shift(move.X, move.Y)
	if to.Overlaps(from) {
		return true
	}
	s.hideMovers(true)
	defer s.hideMovers(false)
	for _, corner := range [...]Box{from.Shift(move.X, 0), from.Shift(0, move.Y)} {
		if s.Free(from.Union(corner)) && s.Free(corner.Union(to)) {
			return true
		}
	}
	return false
}
