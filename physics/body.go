package physics

// seam is the largest unevenness that a walking body does not feel. Maps drawn by eye, and maps
// scaled from other tile sizes, are full of such steps.
const seam = Pixel

// Body is a box that moves through a Space.
type Body struct {
	Box
	// While dropping, one-way surfaces down to dropY, and dropMover wherever it goes, are ignored.
	dropping  bool
	dropY     Px
	dropMover MoverID
}

// DropThrough lets the body fall through the one-way ground that it stands on, and no lower one.
func (b *Body) DropThrough(ground Ground) {
	b.dropping, b.dropY, b.dropMover = true, b.Bottom+seam, ground.Mover
}

// EndDrop makes every one-way surface count again.
func (b *Body) EndDrop() { *b = Body{Box: b.Box} }

// canStandOn reports whether the shape's top stops this body.
func (b *Body) canStandOn(shape *Shape) bool {
	if shape.Material != OneWay {
		return shape.Material == Solid
	}
	if !b.dropping {
		return true
	}
	lowest := b.dropY
	if shape.topTilt != 0 {
		lowest += b.Right - b.Left // a slope goes on down under the body, perhaps in the next tile
	}
	return shape.Top > lowest && (shape.mover == 0 || shape.mover != b.dropMover)
}

// Ground is what lies directly under a body.
type Ground struct {
	Standing bool
	Solid    bool    // some of it cannot be dropped through
	Lasting  bool    // some of it neither moves nor goes away
	Mover    MoverID // what carries the body; none while any of the ground stays still
}

// Ground finds what the body stands on: surfaces that touch its feet, no lower and no wider.
func (s *Space) Ground(body *Body) Ground {
	var ground Ground
	var still, onFace bool
	var grip Px
	near := s.Near(body.Grow(1))
	for i := range near {
		shape := &near[i]
		if shape.Top > body.Bottom || !shape.overlapsX(body.Box) || shape.topUnder(body.Box) != body.Bottom || !body.canStandOn(shape) {
			continue
		}
		if shape.sheds(body.Box) {
			onFace = true
			continue
		}
		ground.Standing = true
		ground.Solid = ground.Solid || shape.Material == Solid
		if shape.mover == 0 || !s.Mover(shape.mover).Path.Moves() {
			still = true
			ground.Lasting = ground.Lasting || !s.canGoAway(shape.mover)
		} else if width := min(shape.Right, body.Right) - max(shape.Left, body.Left); width > grip {
			grip, ground.Mover = width, shape.mover
		}
	}
	if still {
		ground.Mover = 0
	}
	if onFace && !ground.Standing {
		return s.groundInWedge(body)
	}
	return ground
}

// groundInWedge is the ground of a body on steep faces alone. It stands where it can slide no
// further, or it could never jump out of a V.
func (s *Space) groundInWedge(body *Body) Ground {
	if s.rules < glancingRules {
		return s.groundWithoutPlay(body)
	}
	if !s.wedged(body) {
		return Ground{}
	}
	dropping := *body
	dropping.DropThrough(Ground{})
	return Ground{Standing: true, Solid: s.wedged(&dropping), Lasting: true}
}
