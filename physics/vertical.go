package physics

// Fall moves the body down and reports whether a surface stopped it. A steep face sheds it sideways.
func (s *Space) Fall(body *Body, dy Px) (stopped bool) {
	gap, shedding := s.gapBelow(body, dy)
	body.Box = body.Shift(0, gap)
	switch {
	case gap == dy || shedding == nil:
		return gap < dy
	case s.rules < glancingRules:
		return s.fallByLevelSteps(body, shedding, dy-gap)
	}
	return s.slide(body, dy-gap)
}

// gapBelow is how far the body can sink, up to limit. If only steep faces stop it, shedding is the
// steepest of them, good until the next query.
func (s *Space) gapBelow(body *Body, limit Px) (gap Px, shedding *Shape) {
	gap = limit
	held := false
	area := Box{body.Left, body.Bottom - 1, body.Right, body.Bottom + limit}
	near := s.Near(area)
	for i := range near {
		shape := &near[i]
		if shape.Top >= area.Bottom || shape.Bottom < body.Bottom || !shape.overlapsX(area) || !body.canStandOn(shape) {
			continue
		}
		distance := shape.topUnder(body.Box) - body.Bottom
		if distance < 0 || distance > gap {
			continue
		}
		if distance < gap {
			gap, held, shedding = distance, false, nil
		}
		switch {
		case !shape.sheds(body.Box), shedding != nil && (shedding.topTilt < 0) != (shape.topTilt < 0):
			held = true
		case shedding == nil || shape.runPerPixel() < shedding.runPerPixel():
			shedding = shape
		}
	}
	if held {
		return gap, nil
	}
	return gap, shedding
}

// runPerPixel is how far a steep top goes sideways for each pixel down.
func (s *Shape) runPerPixel() Px { return share(Pixel, s.Right-s.Left, Abs(s.topTilt)) }

// Rise moves the body up by dy, a positive length, and reports whether a ceiling stopped it.
func (s *Space) Rise(body *Body, dy Px) (stopped bool) {
	gap := s.gapAbove(body.Box, dy)
	body.Box = body.Shift(0, -gap)
	return gap < dy
}

func (s *Space) gapAbove(box Box, limit Px) Px {
	gap := limit
	area := Box{box.Left, box.Top - limit, box.Right, box.Top + 1}
	near := s.Near(area)
	for i := range near {
		if shape := &near[i]; shape.Material == Solid && shape.Overlaps(area) {
			if distance := box.Top - shape.bottomOver(box); distance >= 0 {
				gap = min(gap, distance)
			}
		}
	}
	return gap
}
