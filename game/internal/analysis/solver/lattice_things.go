package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// addThings takes whatever moves to be everywhere on its path at once.
func (c *lattice) addThings(w *world.World, pogo int) {
	for i := range w.Things() {
		t := &w.Things()[i]
		status := w.Status(t)
		if c.addFixture(t, &status) {
			continue
		}
		switch traits := &t.Traits; {
		case traits.Holds:
			c.addHold(t)
		case traits.Footing && t.Path.Moves():
			along(&t.Path, t.Box, func(box physics.Box) { c.grantIn(bearing(traits, box), c.jump) })
		case traits.Solid && (traits.Lasting || traits.StruckBy != 0 && !traits.StruckBy.Has(c.strikes())):
			if status.On {
				c.addShape(physics.Rect(t.Box, physics.Solid), 0, false)
			}
		case traits.Footing:
			c.addShape(physics.Rect(t.Box, physics.OneWay), 0, false)
			if traits.StruckBy != 0 && c.moves.WallJump {
				c.addWalls(t.Box)
			}
		case traits.Restores:
			c.grantIn(touching(t.Box).Grow(-player.Width/2), reachOf(traits.LaunchPx.Float()))
		case traits.Flow.Y < 0:
			c.grantIn(touching(t.Box), 1)
		case traits.Target && pogo > 0:
			along(&t.Path, t.Box, func(box physics.Box) { c.grantIn(above(box), pogo) })
		}
	}
}

// bearing is where the feet are when a thing, in a box, holds the player or is stood on.
func bearing(traits *world.Traits, box physics.Box) physics.Box {
	if !traits.Holds {
		box.Bottom = box.Top
		return box
	}
	if box.Bottom += player.Height / 2; !traits.Footing {
		box.Top += player.Height / 2
	}
	return box
}

func (c *lattice) addHold(t *world.Thing) {
	strong := func(flow physics.Speed) int8 {
		return int8(physics.Sign(flow)) * int8(bitsOf(5*physics.Abs(flow) >= 4*c.swimSpeed))
	}
	along(&t.Path, t.Box, func(box physics.Box) {
		c.each(bearing(&t.Traits, box), func(index int, _ physics.Point) {
			c.grant(index, c.jump)
			c.cells[index].currentX, c.cells[index].currentY = strong(t.Traits.Flow.X), strong(t.Traits.Flow.Y)
		})
	})
}

// addWalls lets the sides of a box be kicked, though it may also be passed.
func (c *lattice) addWalls(box physics.Box) {
	for _, side := range [...]struct {
		x    physics.Px
		wall int8
	}{{box.Left - player.Width/2, 1}, {box.Right + player.Width/2, -1}} {
		beside := physics.Box{Left: side.x, Top: box.Top + cellSize, Right: side.x, Bottom: box.Bottom + tile}
		c.each(beside, func(index int, _ physics.Point) { c.cells[index].wall = side.wall })
	}
}

// along visits a box at places no more than a cell apart on a path.
func along(path *physics.Path, box physics.Box, visit func(physics.Box)) {
	visit(box)
	var from physics.Point
	for _, to := range path.Points() {
		leg := to.Minus(from)
		steps := min(4096, max(physics.Abs(leg.X), physics.Abs(leg.Y))/cellSize+1)
		for step := range steps {
			visit(box.Shift(from.X+leg.X*(step+1)/steps, from.Y+leg.Y*(step+1)/steps))
		}
		from = to
	}
}
