package physics

// glancingRules is the first version in which a head follows a sloping ceiling and a fall ends in
// the very angle between two surfaces. This file is how bodies moved before it.
const glancingRules Rules = 2

// fallByLevelSteps takes a body down a steep face by moving it level and then letting it sink. An
// overhang blocks the level move, and a floor that the face meets is overshot.
func (s *Space) fallByLevelSteps(body *Body, shedding *Shape, dy Px) (stopped bool) {
	const faces = 8
	for face := 1; dy > 0 && shedding != nil && face < faces && s.stepOffFace(body, *shedding, dy); face++ {
		var gap Px
		gap, shedding = s.gapBelow(body, dy)
		body.Box = body.Shift(0, gap)
		dy -= gap
	}
	return dy > 0
}

// stepOffFace moves the body sideways until it can sink by dy past a steep face, and reports whether
// it moved at all.
func (s *Space) stepOffFace(body *Body, face Shape, dy Px) bool {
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

// groundWithoutPlay lets a body on steep faces stand if they disagree, or if something solid is
// within half a pixel on their downhill side.
func (s *Space) groundWithoutPlay(body *Body) Ground {
	const play = Pixel / 2
	_, shedding := s.gapBelow(body, 1)
	if shedding != nil && s.Free(body.Shift(Sign(shedding.topTilt)*play, 0)) {
		return Ground{}
	}
	return Ground{Standing: true, Solid: true, Lasting: true}
}

// wayRoundBounds is WayRound that takes every piece of a ceiling for its bounding box.
func (s *Space) wayRoundBounds(box Box, reach Px) Px {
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
