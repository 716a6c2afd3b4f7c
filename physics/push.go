package physics

// Push is what the movers did to a body in one tick.
type Push struct {
	Lifted   MoverID // the mover that came up under it
	Squeezed bool    // it now overlaps something solid
	Move     Px      // how far the fastest of the movers that met it went
}

// Advance goes on to the next tick. The body is carried by the ground it stood on, and pushed by
// whatever runs into it.
func (s *Space) Advance(body *Body, ground Ground) Push {
	s.tick++
	s.Near(body.Grow(1))
	if len(s.nearMovers) == 0 {
		return Push{}
	}
	// Displacements meet only what stays put. One mover shoving the body into another shows as an
	// overlap at the end.
	s.hideMovers(true)
	start := body.Box
	var push Push
	if ground.Mover != 0 {
		path, tick := &s.Mover(ground.Mover).Path, s.PathTick(ground.Mover, s.tick)
		carry := path.Offset(tick).Minus(path.Offset(tick - 1))
		s.displace(body, carry, Gait{})
		push.Move = Abs(carry.X) + Abs(carry.Y)
	}
	s.pushers = s.travel.Append(s.pushers[:0], start.Union(body.Box).Grow(1))
	for _, i := range s.pushers {
		shape := s.movers[i].Shape
		shape.Box, shape.mover = s.moverAt(i, s.tick), MoverID(i+1)
		if s.absent(i, s.tick) || !body.canStandOn(&shape) {
			continue
		}
		before := s.moverAt(i, s.tick-1)
		shove := shoveFrom(&shape, before, body.Box, start)
		if shove == (Point{}) {
			continue
		}
		s.displace(body, shove, Gait{Walking: ground.Standing && ground.Mover == 0})
		push.Move = max(push.Move, Abs(shape.Left-before.Left)+Abs(shape.Top-before.Top))
		if shove.Y < 0 {
			push.Lifted = shape.mover
		}
	}
	s.hideMovers(false)
	push.Squeezed = !s.Free(body.Box)
	return push
}

// shoveFrom gives the move that keeps a box on the side of a mover where it started the tick.
func shoveFrom(mover *Shape, moverBefore, box, boxBefore Box) Point {
	var dx, dy Px
	if mover.overlapsX(box) {
		if moverBefore.Top >= boxBefore.Bottom {
			dy = min(0, mover.Top-box.Bottom)
		} else if mover.Material == Solid && moverBefore.Bottom <= boxBefore.Top {
			dy = max(0, mover.Bottom-box.Top)
		}
	}
	if mover.Material == Solid && mover.overlapsY(box) {
		if moverBefore.Left >= boxBefore.Right {
			dx = min(0, mover.Left-box.Right)
		} else if moverBefore.Right <= boxBefore.Left {
			dx = max(0, mover.Right-box.Left)
		}
	}
	if dy != 0 && (dx == 0 || Abs(dy) <= Abs(dx)) {
		return Point{Y: dy}
	}
	return Point{X: dx}
}

func (s *Space) displace(body *Body, by Point, gait Gait) {
	if by.Y < 0 {
		s.Rise(body, -by.Y)
	}
	s.MoveX(body, by.X, gait)
	if by.Y > 0 {
		s.Fall(body, by.Y)
	}
}
