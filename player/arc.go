package player

import "github.com/coyote/coyote/physics"

// Arc is the quarter circle that a swing sweeps.
type Arc struct {
	Aim    Aim
	origin physics.Point
	radius physics.Px
}

// largestTargetRadius keeps the corners of big targets, such as a bed of thorns, within reach.
const largestTargetRadius = 8 * physics.Pixel

// Bounds holds everything that the arc can touch.
func (a Arc) Bounds() physics.Box {
	return physics.Box{Left: a.origin.X, Top: a.origin.Y, Right: a.origin.X, Bottom: a.origin.Y}.Grow(a.radius)
}

// Touches reports whether the swing hits a target, and where. The target counts as round, and the
// arc widens by the angle that its radius subtends: grazing its edge is a hit.
func (a Arc) Touches(target physics.Box) (contact physics.Point, hit bool) {
	if !a.Bounds().Overlaps(target) {
		return contact, false
	}
	radius := min(largestTargetRadius, (target.Right-target.Left)/2, (target.Bottom-target.Top)/2)
	// A long target is a row of circles. The likeliest to be hit are those nearest to the swing's
	// origin and to its tip.
	core := target.Grow(-radius)
	for _, from := range [...]physics.Point{a.origin, a.tip()} {
		if a.touchesCircle(nearestIn(core, from), radius) {
			return nearestIn(target, a.origin), true
		}
	}
	return contact, false
}

func (a Arc) touchesCircle(center physics.Point, radius physics.Px) bool {
	along, across := a.split(center.Minus(a.origin))
	if reach := a.radius + radius; along <= 0 || along*along+across*across > reach*reach {
		return false
	}
	// The arc's sides are the diagonals, and the center is (across − along)/√2 outside one.
	outside := across - along
	return outside <= 0 || outside*outside <= 2*radius*radius
}

// split gives an offset's parts along the aim and to either side of it.
func (a Arc) split(offset physics.Point) (along, across physics.Px) {
	unit := a.unit()
	return offset.X*unit.X + offset.Y*unit.Y, physics.Abs(offset.X*unit.Y + offset.Y*unit.X)
}

func (a Arc) unit() physics.Point {
	return [...]physics.Point{AimRight: {X: 1}, AimLeft: {X: -1}, AimUp: {Y: -1}, AimDown: {Y: 1}}[a.Aim]
}

func (a Arc) tip() physics.Point {
	return physics.Point{X: a.origin.X + a.unit().X*a.radius, Y: a.origin.Y + a.unit().Y*a.radius}
}

func nearestIn(box physics.Box, to physics.Point) physics.Point {
	return physics.Point{X: max(box.Left, min(box.Right, to.X)), Y: max(box.Top, min(box.Bottom, to.Y))}
}
