package player

import (
	"math"
	"testing"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// These tests run the player alone, on bare shapes. Those of game/world run it among things, in rooms drawn in text.

func box(left, top, right, bottom float64) physics.Box {
	return physics.Box{Left: physics.ToPx(left), Top: physics.ToPx(top), Right: physics.ToPx(right), Bottom: physics.ToPx(bottom)}
}

// yard is surroundings with at most one of each feature.
type yard struct {
	featureless
	water, ladder, spring, target physics.Box
	belt                          physics.Speed
}

func (*yard) Wind(physics.Box) physics.Velocity   { return physics.Velocity{} }
func (*yard) Interrupts(physics.Sweep, bool) bool { return false }
func (*yard) Plain() bool                         { return false }

func (y *yard) Strike(arc Arc) (physics.Point, bool) { return arc.Touches(y.target) }

func (y *yard) Surface(physics.Box) (physics.Speed, physics.Px) { return y.belt, physics.Pixel }

func (y *yard) Water(at physics.Point) (physics.Px, physics.Velocity, bool) {
	return y.water.Top, physics.Velocity{}, y.water.Overlaps(physics.BoxOnFeet(at, 2, 1))
}

func (y *yard) Ladder(body physics.Box) (physics.Box, bool) { return y.ladder, y.ladder.Overlaps(body) }

func (y *yard) Spring(move physics.Sweep) (physics.Box, physics.Px, bool) {
	return y.spring, 100 * physics.Pixel, move.Hits(physics.Rect(y.spring, physics.Hazard))
}

// rig is a player with every move, on a floor at y 0 that ends at x 100, with a wall at x -100.
type rig struct {
	Player
	yard
	t      *testing.T
	space  *physics.Space
	tuning Tuning
	latch  Latch
	seen   Event
	topY   float64
}

func newRig(t *testing.T, x, y float64, shapes ...physics.Shape) *rig {
	values := settings.Defaults()
	shapes = append(shapes, physics.Rect(box(-100, 0, 100, 16), physics.Solid))
	r := &rig{t: t, space: physics.NewSpace(physics.NewTerrain(box(-100, -999, 2000, 999), nil, shapes), nil, nil), topY: y}
	r.tuning = Tune(&values, Abilities{WallJump: true, Dash: true, AirJump: true, Attack: true, Howl: true, Slide: true})
	r.Player = Spawn(box(x, y, x, y).Feet(), r.space)
	return r
}

func (r *rig) hold(buttons Buttons, ticks int) *rig {
	for range ticks {
		r.latch.Sample(buttons, 0)
		events, move := r.Step(r.latch.Take(), &r.tuning, r.space, &r.yard)
		if spring, height, touched := r.yard.Spring(move); touched {
			events.Set |= r.Player.Spring(move, spring, height, &r.tuning, r.space).Set
		}
		r.seen, r.topY = r.seen|events.Set, min(r.topY, r.Box().Bottom.Float())
	}
	return r
}

func (r *rig) until(buttons Buttons, done func() bool) *rig {
	r.t.Helper()
	for tick := 0; !done(); tick++ {
		if r.hold(buttons, 1); tick > 600 {
			r.t.Fatalf("still %s at %v", r.State(), r.Box().Feet())
		}
	}
	return r
}

func (r *rig) inTheAir() bool { return !r.Ground().Standing }

func (r *rig) saw(event Event, want bool) *rig {
	r.t.Helper()
	if r.seen.Has(event) != want {
		r.t.Errorf("the events are %b, and %b among them should be %v", r.seen, event, want)
	}
	return r
}

func (r *rig) is(what string, got, want float64) *rig {
	r.t.Helper()
	if math.Abs(got-want) > 0.1 {
		r.t.Errorf("%s is %.2f, want %g", what, got, want)
	}
	return r
}

func (r *rig) isIn(state State) *rig {
	r.t.Helper()
	if r.State() != state {
		r.t.Errorf("the state is %s, want %s", r.State(), state)
	}
	return r
}
