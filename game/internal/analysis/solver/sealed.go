package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// openSpace gives every cell that the player could get to if they could fly, nothing harmed them, no key
// were spent and no gate shut again. What lies outside it is out of reach for certain. It is nil for
// a map that the lattice does not cover.
func (c *lattice) openSpace(start *world.World) zone {
	first, ok := c.index(c.nearest(start.Player().Box().Feet()))
	if !ok || c.partial {
		return nil
	}
	given := map[string]bool{}
	givers := c.giversIn(start)
	zones := make([]zone, len(givers))
	for i, t := range givers {
		// A thing that is not as it first was has been set off already.
		// One above the lattice may be reached by a way that it does not know.
		given[t.Traits.Gives] = given[t.Traits.Gives] || t.Area.Top < c.origin.Y || start.Status(t).On != c.first.Status(t).On
		zones[i] = c.zoneSettingOff(t, c.strikes(), generous)
	}
	shut := func(index int) bool {
		if c.wires == nil || c.wires[index].barrier == 0 {
			return false
		}
		f := &c.fixtures[c.wires[index].barrier-1]
		return f.Traits.Solid && f.shutAtFirst && !given[f.Traits.Needs]
	}
	reached, next := c.newZone(), []int{first}
	reached.add(first)
	for len(next) > 0 {
		next = c.fill(reached, next, shut)
		opened := false
		for i, t := range givers {
			if !given[t.Traits.Gives] && zones[i].meets(reached) {
				given[t.Traits.Gives], opened = true, true
			}
		}
		if !opened {
			break
		}
	}
	return reached
}

// fill spreads from some cells, and gives those at which something shut stopped it.
func (c *lattice) fill(reached zone, next []int, shut func(index int) bool) (stopped []int) {
	for len(next) > 0 {
		from := next[len(next)-1]
		next = next[:len(next)-1]
		if from < c.columns {
			next = c.crossSky(reached, next)
		}
		for way := range 9 {
			switch to, ok := c.index(from%c.columns+way%3-1, from/c.columns+way/3-1); {
			case !ok || reached.has(to) || c.cells[to].blocked:
			case shut(to):
				stopped = append(stopped, from)
			default:
				reached.add(to)
				next = append(next, to)
			}
		}
	}
	return stopped
}

// crossSky reaches all of the top row, since there may be a way over whatever divides it.
func (c *lattice) crossSky(reached zone, next []int) []int {
	for index := range c.columns {
		if !reached.has(index) {
			reached.add(index)
			next = append(next, index)
		}
	}
	return next
}

func (z zone) meets(other zone) bool {
	for i := range z {
		if z[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

// sealedOff gives the first of an errand's targets that lies outside the open space, if one does.
func (c *lattice) sealedOff(start *world.World, e *errand) *GaveUp {
	open := c.openSpace(start)
	if open == nil {
		return nil
	}
	for _, target := range e.targets() {
		beyond := slices.ContainsFunc(target.boxes, func(box physics.Box) bool { return box.Top < c.origin.Y })
		if beyond || c.zoneTouching(generous, target.boxes...).meets(open) {
			continue
		}
		g := &GaveUp{Sealed: true, Target: target.name, Furthest: start.Player().Box().Feet()}
		g.Short = beeline(g.Furthest, target.boxes)
		c.each(c.area(), func(index int, feet physics.Point) {
			if !open.has(index) || c.cells[index].refill == 0 {
				return
			}
			if short := beeline(feet, target.boxes); short < g.Short {
				g.Furthest, g.Short = feet, short
			}
		})
		return g
	}
	return nil
}
