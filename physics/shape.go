package physics

import "slices"

// Material says what a shape does to a body.
type Material uint8

// The materials.
const (
	Solid  Material = iota // blocks from every side
	OneWay                 // stops a landing from above, and nothing else
	Hazard                 // blocks nothing
)

// Shape is a trapezoid with upright sides. Any polygon can be cut into these.
type Shape struct {
	Box      // its bounds
	Material Material
	mover    MoverID
	// How much lower each edge's right end is than its left.
	topTilt, bottomTilt Px
}

// Rect gives the shape that fills a box.
func Rect(box Box, material Material) Shape { return Shape{Box: box, Material: material} }

// Edge is the y of the two ends of a shape's top or bottom.
type Edge struct{ AtLeft, AtRight Px }

// Trapezoid gives the shape between two edges. Left must be less than right, and the top edge
// must nowhere be below the bottom edge.
func Trapezoid(left, right Px, top, bottom Edge, material Material) Shape {
	return Shape{
		Box:        Box{left, min(top.AtLeft, top.AtRight), right, max(bottom.AtLeft, bottom.AtRight)},
		Material:   material,
		topTilt:    top.AtRight - top.AtLeft,
		bottomTilt: bottom.AtRight - bottom.AtLeft,
	}
}

// Edges gives the shape's top and bottom.
func (s Shape) Edges() (top, bottom Edge) {
	return Edge{s.Top + max(0, -s.topTilt), s.Top + max(0, s.topTilt)},
		Edge{s.Bottom - max(0, s.bottomTilt), s.Bottom - max(0, -s.bottomTilt)}
}

// Meets reports whether the shape and the box share any area.
func (s *Shape) Meets(box Box) bool {
	return s.Overlaps(box) && s.topUnder(box) < box.Bottom && s.bottomOver(box) > box.Top
}

// topUnder is the highest point of the shape within the box's width, which must overlap it.
func (s *Shape) topUnder(box Box) Px {
	if s.topTilt == 0 {
		return s.Top
	}
	return s.Top + s.inset(box, s.topTilt)
}

// bottomOver is the lowest point of the shape within the box's width, which must overlap it.
func (s *Shape) bottomOver(box Box) Px {
	if s.bottomTilt == 0 {
		return s.Bottom
	}
	return s.Bottom - s.inset(box, -s.bottomTilt)
}

// inset is how far an edge has receded from the bounds where the box first meets it. It is
// measured from the edge's outermost end, so a mirrored shape rounds the same way.
func (s *Shape) inset(box Box, tilt Px) Px {
	return share(Abs(tilt), max(0, s.fromPeak(box, tilt)), s.Right-s.Left)
}

// fromPeak is how far the box stops short of an edge's outermost end.
func (s *Shape) fromPeak(box Box, tilt Px) Px {
	if tilt < 0 {
		return s.Right - box.Right
	}
	return box.Left - s.Left
}

// steep reports a top of more than 45°, with a degree to spare for slopes drawn by eye.
func (s *Shape) steep() bool {
	width := s.Right - s.Left
	return Abs(s.topTilt) > width+width/32
}

// ramp reports a top that is sloped and can be walked.
func (s *Shape) ramp() bool { return s.topTilt != 0 && !s.steep() }

// sheds reports whether the box would rest on a steep face. A peak holds only a box that reaches
// past it, so there is no foothold where the face meets a wall or goes on in the next tile.
func (s *Shape) sheds(box Box) bool {
	return s.topTilt != 0 && s.steep() && s.fromPeak(box, s.topTilt) >= 0
}

// appendPlaced adds a shape in another place, field by field, which spares it a second copy.
func appendPlaced(shapes []Shape, shape *Shape, box Box, mover MoverID) []Shape {
	if len(shapes) == cap(shapes) {
		shapes = slices.Grow(shapes, 1)
	}
	shapes = shapes[:len(shapes)+1]
	to := &shapes[len(shapes)-1]
	to.Box, to.Material, to.mover, to.topTilt, to.bottomTilt = box, shape.Material, mover, shape.topTilt, shape.bottomTilt
	return shapes
}
