package physics

// Incline is how far the ground under a body falls for each pixel that it goes to one side, -1 or 1.
// It is negative uphill, and 0 on the flat, on a peak and in the air.
func (s *Space) Incline(body *Body, side Px) Px {
	steepest, found := Px(0), false
	near := s.Near(body.Grow(1))
	for i := range near {
		shape := &near[i]
		if shape.Top > body.Bottom || !shape.overlapsX(body.Box) || shape.topUnder(body.Box) != body.Bottom || !body.canStandOn(shape) {
			continue
		}
		var fall Px
		if shape.ramp() && shape.fromPeak(body.Box, shape.topTilt) >= 0 {
			fall = side * shape.topTilt * Pixel / (shape.Right - shape.Left)
		}
		// Of two surfaces, the body goes on along the one that rises more.
		if !found || fall < steepest {
			steepest, found = fall, true
		}
	}
	return steepest
}
