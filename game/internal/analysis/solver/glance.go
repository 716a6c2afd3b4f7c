package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// glance is a world on one tick. Describing a state asks after the same things many times, so it keeps the answers.
type glance struct {
	world    *world.World
	rings    []howlRing
	statuses []world.Status // by thing
	readIn   []uint64       // by thing: the look that its status is from
	looks    uint64

	window physics.Box
	within []int32 // the things with traits that can be in the window
}

type howlRing struct {
	middle physics.Point
	radius physics.Px
}

func newGlance(w *world.World) *glance {
	g := &glance{world: w, statuses: make([]world.Status, len(w.Things())), readIn: make([]uint64, len(w.Things()))}
	g.look()
	return g
}

// look forgets the tick that was seen before.
func (g *glance) look() {
	g.looks++
	g.rings = g.rings[:0]
	for middle, radius := range g.world.EachRing {
		g.rings = append(g.rings, howlRing{middle, radius})
	}
}

// status is good until the next look.
func (g *glance) status(t *world.Thing) *world.Status {
	number := t.Order()
	if g.readIn[number] != g.looks {
		g.statuses[number], g.readIn[number] = g.world.Status(t), g.looks
	}
	return &g.statuses[number]
}

// thingsAround gives, in order, every thing with traits that can be in an area, and some others.
func (g *glance) thingsAround(area physics.Box) []int32 {
	if g.window.Union(area) != g.window {
		g.window = area.Grow(3 * tile)
		g.within = slices.DeleteFunc(g.world.AppendThings(g.within[:0], g.window), func(number int32) bool {
			return g.world.Things()[number].Traits == world.Traits{}
		})
	}
	return g.within
}
