package player

import "github.com/coyote/coyote/physics"

// features is what game/world's Surroundings can also say. Other Surroundings have none of it.
type features interface {
	// Plain reports that there is no water, ladder, belt or grip anywhere, which spares asking on every tick.
	Plain() bool
	// Spring gives a spring that a move touches.
	Spring(move physics.Sweep) (box physics.Box, height physics.Px, found bool)
	// Target reports whether a swing would bounce off something, and strikes nothing.
	Target(arc Arc) bool
	// Smash breaks whatever a dash can in an area, and reports whether there was any.
	Smash(area physics.Box) bool
	// Surface is how the ground under a body carries it, and its grip with 16 fraction bits.
	Surface(body physics.Box) (belt physics.Speed, grip physics.Px)
	// Water gives the surface and the flow of the water at a point.
	Water(at physics.Point) (surfaceY physics.Px, flow physics.Velocity, found bool)
	// Ladder gives the ladder that a body could hold.
	Ladder(body physics.Box) (physics.Box, bool)
	// HowlReturns reports whether every ring has ended, and a body stands on ground that gives a howl back.
	HowlReturns(body physics.Box, ground physics.Ground) bool
}

func featuresOf(around Surroundings) features {
	if f, ok := around.(features); ok {
		return f
	}
	return featureless{}
}

type featureless struct{}

func (featureless) Plain() bool { return true }

func (featureless) Spring(physics.Sweep) (box physics.Box, height physics.Px, found bool) { return }
func (featureless) Target(Arc) bool                                                       { return false }
func (featureless) Smash(physics.Box) bool                                                { return false }
func (featureless) Surface(physics.Box) (physics.Speed, physics.Px)                       { return 0, physics.Pixel }
func (featureless) Water(physics.Point) (y physics.Px, flow physics.Velocity, found bool) { return }
func (featureless) Ladder(physics.Box) (box physics.Box, found bool)                      { return }
func (featureless) HowlReturns(physics.Box, physics.Ground) bool                          { return true }
