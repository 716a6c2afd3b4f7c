package physics

// Point is a place or a displacement.
type Point struct{ X, Y Px }

// Minus gives the displacement from q to p.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Box is an upright rectangle. Boxes that only share an edge do not overlap.
type Box struct{ Left, Top, Right, Bottom Px }

// BoxOnFeet gives the box of that size whose bottom middle is at feet.
func BoxOnFeet(feet Point, width, height Px) Box {
	return Box{feet.X - width/2, feet.Y - height, feet.X + width/2, feet.Y}
}

// Feet is the middle of the bottom edge.
func (b Box) Feet() Point { return Point{b.Left + (b.Right-b.Left)/2, b.Bottom} }

// Center is the middle of the box.
func (b Box) Center() Point { return Point{b.Feet().X, b.Top + (b.Bottom-b.Top)/2} }

// Shift gives the box moved by (dx, dy).
func (b Box) Shift(dx, dy Px) Box { return Box{b.Left + dx, b.Top + dy, b.Right + dx, b.Bottom + dy} }

// Grow gives the box with a margin on every side. A negative margin shrinks it.
func (b Box) Grow(margin Px) Box {
	return Box{b.Left - margin, b.Top - margin, b.Right + margin, b.Bottom + margin}
}

// Union is the smallest box that holds both.
func (b Box) Union(o Box) Box {
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// Overlaps reports whether the boxes share any area.
func (b Box) Overlaps(o Box) bool { return b.overlapsX(o) && b.overlapsY(o) }

func (b Box) overlapsX(o Box) bool { return b.Left < o.Right && o.Left < b.Right }
func (b Box) overlapsY(o Box) bool { return b.Top < o.Bottom && o.Top < b.Bottom }

func (b Box) contains(o Box) bool {
	return b.Left <= o.Left && o.Right <= b.Right && b.Top <= o.Top && o.Bottom <= b.Bottom
}

// Sweep is a box moving in a straight line during one tick.
type Sweep struct{ From, To Box }

// Bounds holds the whole movement.
func (s *Sweep) Bounds() Box { return s.From.Union(s.To) }

// Hits reports whether the box meets the shape anywhere after its start.
func (s *Sweep) Hits(shape Shape) bool {
	if !s.Bounds().Overlaps(shape.Box) {
		return false
	}
	// Samples lie closer together than a body is wide, so even a hairline shape is met.
	dx, dy := s.To.Left-s.From.Left, s.To.Top-s.From.Top
	samples := max(Abs(dx), Abs(dy))/(stride/2) + 1
	for i := samples; i > 0; i-- {
		if shape.Meets(s.From.Shift(dx*i/samples, dy*i/samples)) {
			return true
		}
	}
	return false
}
