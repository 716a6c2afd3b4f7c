package physics

// Fall moves the body down and reports whether a surface stopped it. A steep face sheds it sideways.
func (s *Space) Fall(body *Body, dy Px) (stopped bool) {
	const faces = 8 // more than one tick's fall can meet
	for face := 1; ; face++ {
		gap, shedding := s.gapBelow(body, dy)
		body.Box = body.Shift(0, gap)
		if dy -= gap; dy == 0 || shedding == nil || face == faces || !s.slideOff(body, *shedding, dy) {
			return dy > 0
		}
	}
}

// slideOff moves the body sideways until it can sink by dy past a steep face, and reports whether it
// moved at all.
func (s *Space) slideOff(body *Body, face Shape, dy Px) bool {
	from := *body
	clearance := share(dy, face.Right-face.Left, Abs(face.topTilt)) + 1
	if s.MoveX(body, Sign(face.topTilt)*clearance, Gait{}) && body.Bottom == from.Bottom {
		// In a V the way down lies between the faces: from one to the other gains nothing.
		middle := from
		middle.Box = from.Shift((body.Left-from.Left)/2, 0)
		here, _ := s.gapBelow(body, dy)
		if there, _ := s.gapBelow(&middle, dy); there > here && s.Free(middle.Box) {
			*body = middle
		}
	}
	return body.Left != from.Left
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

// WayRound gives the sideways move that takes a box clear of the ceiling it touches, going left for
// a negative reach and right for a positive one. It is 0 if there is none within reach.
func (s *Space) WayRound(box Box, reach Px) Px {
	crown := Box{box.Left, box.Top - 1, box.Right, box.Top}
	var shift Px
	near := s.Near(crown)
	for i := range near {
		shape := &near[i]
		if shape.Material != Solid || !shape.Meets(crown) {
			continue
		}
		if reach > 0 {
			shift = max(shift, shape.Right-box.Left)
		} else {
			shift = min(shift, shape.Left-box.Right)
		}
	}
	if Abs(shift) > Abs(reach) || !s.Free(box.Union(box.Shift(shift, 0))) || !s.Free(crown.Shift(shift, 0)) {
		return 0
	}
	return shift
}
