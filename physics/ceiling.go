package physics

// Ceilings mirror floors. Up to 45° a head follows one sideways, and is stopped by it going
// straight up. A steeper one is an overhang: a wall sideways, and a face that a rise slides along.

// overhang reports a bottom of more than 45°, with the degree to spare that a top has.
func (s *Shape) overhang() bool {
	width := s.Right - s.Left
	return Abs(s.bottomTilt) > width+width/32
}

// RiseAlongOverhangs is Rise, but a ceiling of more than 45° turns the body aside and does not stop it.
func (s *Space) RiseAlongOverhangs(body *Body, dy Px) (stopped bool) {
	top := body.Top - dy
	return s.Rise(body, dy) && (s.rules < glancingRules || s.slide(body, top-body.Top))
}

// CeilingRise is how far the ceiling that a box touches slopes up over a move of dx. It is 0 for one
// that is level or slopes down.
func (s *Space) CeilingRise(box Box, dx Px) Px {
	ceiling, _ := s.slopeOverhead(box)
	if ceiling.side*dx <= 0 || s.rules < glancingRules {
		return 0
	}
	return Abs(dx) * Pixel / max(1, ceiling.run)
}

// slopeOverhead gives the slope that the box's head touches, facing the way that it rises. There is
// none under anything level, under a lowest corner, or between slopes that disagree.
func (s *Space) slopeOverhead(box Box) (slope face, steep bool) {
	crown := Box{box.Left, box.Top - 1, box.Right, box.Top}
	steep = true
	near := s.Near(crown)
	for i := range near {
		shape := &near[i]
		if shape.Material != Solid || !shape.Meets(crown) {
			continue
		}
		side := -Sign(shape.bottomTilt)
		if side == 0 || side == -slope.side || shape.fromPeak(box, side) < 0 {
			return face{}, false
		}
		slope = face{side, max(slope.run, share(Pixel, shape.Right-shape.Left, Abs(shape.bottomTilt)))}
		steep = steep && shape.overhang()
	}
	return slope, steep
}

// duck gives where a short move ends under a ceiling that slopes down ahead, if there is room below.
func (s *Space) duck(body *Body, dx Px) (Box, bool) {
	to := body.Shift(dx, 0)
	if s.rules < glancingRules {
		return to, false
	}
	near := s.Near(to)
	for i := range near {
		shape := &near[i]
		if shape.Material == Solid && Sign(shape.bottomTilt) == Sign(dx) && !shape.overhang() && shape.Meets(to) {
			return s.fit(body, dx, Abs(dx)+seam)
		}
	}
	return to, false
}

// WayRound gives the sideways move that takes a box clear of the ceiling it touches, or onto an
// overhang beside it, going left for a negative reach and right for a positive one. It is 0 if there
// is none within reach.
func (s *Space) WayRound(box Box, reach Px) Px {
	if s.rules < glancingRules {
		return s.wayRoundBounds(box, reach)
	}
	side := Sign(reach)
	crown := Box{box.Left, box.Top - 1, box.Right, box.Top}
	var distance Px
	corner := box.Top
	near := s.Near(crown)
	for i := range near {
		shape := &near[i]
		if shape.Material != Solid || !shape.Meets(crown) {
			continue
		}
		past := -shape.fromPeak(box, side) // to bring the whole head beyond the end behind it
		rises := Sign(shape.bottomTilt) == -side
		if !rises || !shape.overhang() {
			past += shape.Right - shape.Left
			if rises {
				corner = min(corner, shape.Bottom-Abs(shape.bottomTilt))
			}
		}
		distance = max(distance, past)
	}
	to := box.Shift(side*distance, 0)
	if distance == 0 || distance > Abs(reach) || !s.Free(box.Union(to)) {
		return 0
	}
	// It must be a corner, and not the seam where one slope goes on in the next piece.
	probe := Body{Box: to}
	if rest, met := s.straight(&probe, corner-1-box.Top); rest != 0 && met.side != side {
		return 0
	}
	return side * distance
}
