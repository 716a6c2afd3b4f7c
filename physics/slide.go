package physics

// face is a steep surface that turns a fall or a rise aside. The zero face turns nothing.
type face struct {
	side Px // the way it sends the body: -1 or 1
	run  Px // how far it goes sideways for each pixel up or down
}

// straight moves the body down by dy, or up for a negative one. It gives what is left of dy,
// and the face that stopped the body, if only steep ones that agree did.
func (s *Space) straight(body *Body, dy Px) (rest Px, met face) {
	if dy < 0 {
		gap := s.gapAbove(body.Box, -dy)
		if body.Box = body.Shift(0, -gap); gap < -dy {
			if ceiling, steep := s.slopeOverhead(body.Box); steep {
				met = ceiling
			}
		}
		return dy + gap, met
	}
	gap, shedding := s.gapBelow(body, dy)
	if body.Box = body.Shift(0, gap); gap < dy && shedding != nil {
		met = face{Sign(shedding.topTilt), shedding.runPerPixel()}
	}
	return dy - gap, met
}

// slide is a straight move that goes on along steep faces. It reports whether the body was stopped short,
// which leaves it in the very angle between its face and whatever lay in the way.
func (s *Space) slide(body *Body, dy Px) (stopped bool) {
	const legs = 32 // more than one tick's move can need
	for range legs {
		var met face
		if dy, met = s.straight(body, dy); met.side == 0 {
			break
		}
		to := s.along(body, met, max(-stride, min(stride, dy)))
		if to.Top == body.Top {
			break
		}
		dy -= to.Top - body.Top
		if body.Box = to; dy == 0 {
			break
		}
	}
	return dy != 0
}

// along gives where the body gets to by following a face for dy, or until it meets something else.
func (s *Space) along(body *Body, f face, dy Px) Box {
	reached := *body
	open, shut := Px(0), Abs(dy)*(f.run+1)/Pixel+2
	for try := shut - 1; open+1 < shut; try = (open + shut) / 2 {
		to, met, ok := s.sidestep(body, f.side*try, dy)
		if ok && (to.Top == body.Top+dy || met.side == f.side) {
			open, reached.Box = try, to
		} else {
			shut = try
		}
	}
	// The smallest step more takes it from the face onto what it met, if that is any further on.
	if rest := body.Top + dy - reached.Top; rest != 0 {
		if to, _, ok := s.sidestep(&reached, f.side, rest); ok && to.Top != reached.Top {
			return to
		}
	}
	return reached.Box
}

// sidestep gives where the body ends if it moves by dx and then straight by dy. Only the end needs
// room, so the two together pass along a leaning slot that has none for dx alone.
func (s *Space) sidestep(body *Body, dx, dy Px) (to Box, met face, ok bool) {
	moved := *body
	if moved.Box, ok = s.fit(body, dx, dy); !ok {
		return to, met, false
	}
	if rest := body.Top + dy - moved.Top; rest != 0 {
		_, met = s.straight(&moved, rest)
	}
	return moved.Box, met, true
}

// fit gives the body's box moved by dx, and by as little of dy as frees it, if any does.
func (s *Space) fit(body *Body, dx, dy Px) (Box, bool) {
	to := body.Shift(dx, 0)
	needed, ok := s.freeInColumn(to, Sign(dy), Abs(dy))
	to = to.Shift(0, needed)
	return to, ok && (needed == 0 || s.passable(body.Box, to)) && (dy < 0 || !s.sinksIntoOneWay(body, to))
}

// passable reports whether there is room all the way along a short slanting move. Room at its two
// ends alone would let a body through a gap that is too small, and not let it back.
func (s *Space) passable(from, to Box) bool {
	dx, dy := to.Left-from.Left, to.Top-from.Top
	if s.Free(to.Union(from.Shift(0, dy))) {
		return true
	}
	// The way is tightest where a side of the box passes a corner. The queries stay within this one.
	area := from.Union(to)
	near := s.Near(area)
	for i := range near {
		shape := &near[i]
		if shape.Material != Solid || !shape.Meets(area) {
			continue
		}
		for _, at := range [...]Px{shape.Left - from.Right + 1, shape.Right - from.Left - 1, shape.Left - from.Left, shape.Right - from.Right} {
			if min(0, dx) < at && at < max(0, dx) {
				if _, ok := s.freeInColumn(from.Shift(at, 0), Sign(dy), Abs(dy)); !ok {
					return false
				}
			}
		}
	}
	return s.Free(to)
}

// sinksIntoOneWay reports whether a short move takes the body's feet through a one-way from above.
func (s *Space) sinksIntoOneWay(body *Body, to Box) bool {
	near := s.Near(to)
	for i := range near {
		shape := &near[i]
		if shape.Material == OneWay && shape.Overlaps(to) && body.canStandOn(shape) &&
			body.Bottom <= shape.topUnder(body.Box) && to.Bottom > shape.topUnder(to) {
			return true
		}
	}
	return false
}

// wedged reports whether the body can neither sink nor slide down. It asks what a fall would, so
// that a body stands exactly where a fall ends.
func (s *Space) wedged(body *Body) bool {
	probe := *body
	_, met := s.straight(&probe, seam)
	if probe.Top != body.Top || met.side == 0 {
		return probe.Top == body.Top
	}
	to, _, ok := s.sidestep(body, met.side, seam)
	return !ok || to.Top == body.Top
}

// lodge lets a walker who has come onto a steep face down to its foot, if that is within reach.
// They would otherwise fall there, land, and walk onto the face again.
func (s *Space) lodge(body *Body, reach Px) {
	lodged := *body
	if s.slide(&lodged, reach+1) {
		*body = lodged
	}
}

// FollowWedge keeps a body that has just lost its ground in the angle between a steep face and a
// moving solid, as that opens or closes. It reports whether there is such an angle just below.
func (s *Space) FollowWedge(body *Body) bool {
	lodged := *body
	if s.rules < glancingRules || !s.slide(&lodged, 2*stride) {
		return false
	}
	if _, shedding := s.gapBelow(&lodged, 1); shedding == nil {
		return false
	}
	sides := Box{lodged.Left - 1, lodged.Top, lodged.Right + 1, lodged.Bottom}
	near := s.Near(sides)
	for i := range near {
		if shape := &near[i]; shape.mover != 0 && shape.Material == Solid && shape.Overlaps(sides) && s.Mover(shape.mover).Path.Moves() {
			*body = lodged
			return true
		}
	}
	return false
}
