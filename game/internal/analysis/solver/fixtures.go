package solver

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// fixture is a thing that needs a signal, such as a gate, a door or a lift that waits for a switch.
// It is shut while it is solid or, if it moves, while it waits.
type fixture struct {
	*world.Thing
	shutAtFirst bool
}

func (f *fixture) moves() bool { return f.Path.Moves() }

// spends holds for one that opens at a touch, and uses up what it needs.
func (f *fixture) spends() bool { return f.Traits.Touched && !f.moves() }

func (f *fixture) shut(status *world.Status) bool {
	if f.moves() {
		return status.Waiting
	}
	return status.On
}

// wire names the fixtures that change a cell. They count from 1.
type wire struct {
	barrier, support uint16
	refill           uint8 // that the support gives
}

// arrangement says, of each fixture, whether it is in the way and whether it bears the player.
type arrangement struct{ blocks, bears []bool }

func (c *lattice) arrange(shut func(fixture int) bool) arrangement {
	a := arrangement{make([]bool, len(c.fixtures)+1), make([]bool, len(c.fixtures)+1)}
	for i := range c.fixtures {
		a.blocks[i+1], a.bears[i+1] = shut(i), shut(i) != c.fixtures[i].moves()
	}
	return a
}

// addFixture reports whether the thing is one.
func (c *lattice) addFixture(t *world.Thing, first *world.Status) bool {
	traits := &t.Traits
	if traits.Needs == "" || traits.Gives != "" || !traits.Footing && !traits.Holds && !traits.Harms || len(c.fixtures) == math.MaxUint16 {
		return false
	}
	if c.wires == nil {
		c.wires = make([]wire, len(c.cells))
	}
	f := fixture{Thing: t}
	f.shutAtFirst = f.shut(first)
	c.fixtures = append(c.fixtures, f)
	number, reach := uint16(len(c.fixtures)), c.refillFor(c.jump)
	if traits.Solid || traits.Harms {
		c.each(touching(t.Box), func(index int, feet physics.Point) {
			if t.Box.Overlaps(coreAt(feet)) {
				c.wires[index].barrier = number
			}
		})
	}
	if traits.Harms {
		return true
	}
	if f.moves() {
		c.grantIn(bearing(traits, t.Box), c.jump)
	}
	along(&t.Path, t.Box, func(box physics.Box) {
		c.each(bearing(traits, box), func(index int, _ physics.Point) { c.wires[index].support, c.wires[index].refill = number, reach })
	})
	return true
}

// under gives a cell as it is in an arrangement.
func (c *lattice) under(a *arrangement, index int) cell {
	here, w := c.cells[index], c.wires[index]
	here.blocked = here.blocked || a.blocks[w.barrier]
	if a.bears[w.support] && !here.harmful {
		here.refill = max(here.refill, w.refill)
	}
	// The cells at the map's edges have a wall already.
	if c.moves.WallJump && here.wall == 0 && !here.harmful {
		here.wall = int8(bitsOf(a.blocks[c.wires[index+1].barrier]) - bitsOf(a.blocks[c.wires[index-1].barrier]))
	}
	return here
}

// arranged gives the lattice with its fixtures made part of it.
func (c *lattice) arranged(a *arrangement) *lattice {
	if c.wires == nil {
		return c
	}
	fixed := *c
	fixed.cells = make([]cell, len(c.cells))
	for index := range fixed.cells {
		fixed.cells[index] = c.under(a, index)
	}
	return &fixed
}

// allOpen is the arrangement in which every fixture helps and none hinders.
func (c *lattice) allOpen() *arrangement {
	a := c.arrange(func(int) bool { return false })
	for i := range c.fixtures {
		a.bears[i+1] = true
	}
	return &a
}

// giversIn lists the things that give what a fixture or another giver needs.
func (c *lattice) giversIn(w *world.World) (givers []*world.Thing) {
	for i := range w.Things() {
		t := &w.Things()[i]
		if slices.ContainsFunc(c.fixtures, func(f fixture) bool { return f.Traits.Needs == t.Traits.Gives }) || callsGiver(w, t) {
			givers = append(givers, t)
		}
	}
	return givers
}

// callsGiver reports whether a thing gives what another giver needs before it can be set off.
func callsGiver(w *world.World, t *world.Thing) bool {
	return t.Traits.Gives != "" && slices.ContainsFunc(w.Things(), func(other world.Thing) bool {
		return other.Traits.Gives != "" && other.Traits.Needs == t.Traits.Gives
	})
}

// zone is a set of cells.
type zone []uint64

func (c *lattice) newZone() zone  { return make(zone, len(c.cells)/64+1) }
func (z zone) has(index int) bool { return z[index/64]&(1<<(index%64)) != 0 }
func (z zone) add(index int)      { z[index/64] |= 1 << (index % 64) }

// sure shrinks a zone to the cells all of whose places are in it, and generous grows it to those with any.
const sure, generous = -3 * px, cellSize

func (c *lattice) zoneTouching(margin physics.Px, boxes ...physics.Box) zone {
	z := c.newZone()
	for _, box := range boxes {
		c.each(touching(box).Grow(margin), func(index int, _ physics.Point) { z.add(index) })
	}
	return z
}

// zoneSettingOff is where some moves, or a touch, can set a thing off.
func (c *lattice) zoneSettingOff(t *world.Thing, moves player.Buttons, margin physics.Px) zone {
	z, by := c.newZone(), t.Traits.StruckBy&moves
	path, from := &t.Path, t.Box
	if corners := path.Points(); t.Traits.StruckAtEnd && path.Moves() {
		end := corners[len(corners)-1]
		path, from = &physics.Path{}, from.Shift(end.X, end.Y)
	}
	along(path, from, func(box physics.Box) {
		switch {
		case by.Has(player.Howl):
			c.each(touching(box).Grow(c.howlRange+margin), func(index int, feet physics.Point) {
				if between(physics.Point{X: feet.X, Y: feet.Y - player.Height/2}, box) <= c.howlRange+2*margin {
					z.add(index)
				}
			})
		case by.Has(player.Attack):
			c.each(touching(box).Grow(c.swingReach+2*margin), func(index int, _ physics.Point) { z.add(index) })
		case by != 0 || t.Traits.Touched:
			c.each(touching(box).Grow(margin), func(index int, _ physics.Point) { z.add(index) })
		}
	})
	return z
}

// between is the distance from a point to the nearest of a box.
func between(at physics.Point, box physics.Box) physics.Px {
	dx, dy := max(0, box.Left-at.X, at.X-box.Right)/px, max(0, box.Top-at.Y, at.Y-box.Bottom)/px
	return physics.Px(physics.Sqrt(int64(dx*dx+dy*dy))) * px
}
