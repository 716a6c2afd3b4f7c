package world_test

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func seeded(seed uint64) dice {
	source := rand.NewPCG(seed, 0)
	return func(low, high int) int { return low + int(source.Uint64()%uint64(high-low+1)) }
}

// trial is a random room, settings and input.
type trial struct {
	twins
	values *settings.Values
	inputs []player.Input
}

// forAll draws one seed for each trial, because rapid's own numbers lean to the small, which would
// pile every room into one corner.
func forAll(t *testing.T, property func(*rapid.T, trial)) {
	t.Helper()
	rapid.Check(t, func(t *rapid.T) {
		d := seeded(bits.Reverse64(rapid.Uint64().Draw(t, "high")) ^ rapid.Uint64().Draw(t, "low"))
		property(t, trial{randomRooms(d), randomSettings(d), randomInputs(d, 400)})
	})
}

type corner struct{ x, y float64 }

func corners(shape physics.Shape) [4]corner {
	top, bottom := shape.Edges()
	left, right := shape.Left.Float(), shape.Right.Float()
	return [4]corner{{left, top.AtLeft.Float()}, {right, top.AtRight.Float()}, {right, bottom.AtRight.Float()}, {left, bottom.AtLeft.Float()}}
}

// depth is how far a box is inside a shape, by separating axes: negative when they are apart. It
// shares no arithmetic with the simulation.
func depth(box physics.Box, shape physics.Shape) float64 {
	a, b := corners(physics.Rect(box, solid)), corners(shape)
	least := math.Inf(1)
	for _, axis := range [...]corner{{1, 0}, {0, 1}, {b[0].y - b[1].y, b[1].x - b[0].x}, {b[3].y - b[2].y, b[2].x - b[3].x}} {
		span := func(points [4]corner) (low, high float64) {
			low, high = math.Inf(1), math.Inf(-1)
			for _, p := range points {
				along := (p.x*axis.x + p.y*axis.y) / math.Hypot(axis.x, axis.y)
				low, high = min(low, along), max(high, along)
			}
			return low, high
		}
		aLow, aHigh := span(a)
		bLow, bHigh := span(b)
		least = min(least, aHigh-bLow, bHigh-aLow)
	}
	return least
}

// shapesAround lists the terrain near the player, and every platform and block that is there now.
func shapesAround(w *world.World, margin physics.Px) []physics.Shape {
	shapes := w.Level.Terrain.AppendShapes(nil, w.Player().Box().Grow(margin+1))
	for i := range w.Things() {
		t, material := &w.Things()[i], oneWay
		if t.Traits.Solid {
			material = solid
		}
		if status := w.Status(t); t.Traits.Footing && status.On {
			shapes = append(shapes, physics.Rect(status.Box, material))
		}
	}
	return shapes
}

const rounding = 1e-4

func TestPlayerIsNeverInsideASolidAndStandsOnlyOnSomething(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w := world.New(tr.room.Level())
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			w.Step(in, &tuning)
			box, touching := w.Player().Box(), false
			if w.Player().State() == player.Dead {
				continue
			}
			for _, shape := range shapesAround(w, physics.Pixel) {
				inside := depth(box, shape)
				touching = touching || shape.Material != hazard && inside > -rounding
				if shape.Material == solid && inside > rounding {
					t.Fatalf("%+v is %g px inside %v", frameOf(w), inside, corners(shape))
				}
			}
			if box.Left < 0 || box.Right > roomWidth || w.Player().Ground().Standing && !touching {
				t.Fatalf("%+v is outside the map or stands on nothing", frameOf(w))
			}
		}
	})
}

// The cage's bars are a hundredth of a pixel thick. Whoever is outside has passed through one.
func TestNothingIsTunnelledThrough(t *testing.T) {
	for name, material := range map[string]physics.Material{"solid": solid, "hazard": hazard} {
		t.Run(name, func(t *testing.T) {
			forAll(t, func(t *rapid.T, tr trial) {
				cage := room.Box(20, 10, 216, 160)
				tr.room.Block(room.Box(20, 10, 216, 0.01), material).Block(room.Box(20, 170, 216, 0.01), material).
					Block(room.Box(20, 10, 0.01, 160), material).Block(room.Box(236, 10, 0.01, 160), material)
				tr.values.Set(settings.Invincible, 0)
				w := world.New(tr.room.Level())
				tuning := w.Tune(tr.values)
				caged := func() bool { return cage.Union(player.Hurtbox(w.Player().Box())) == cage }
				if !caged() {
					return // the spawn was in rock, and the nearest room is outside
				}
				for _, in := range tr.inputs {
					w.Step(in, &tuning)
					if w.Player().State() != player.Dead && !cage.Overlaps(player.Hurtbox(w.Player().Box())) {
						t.Fatalf("escaped: %+v", frameOf(w))
					}
				}
			})
		})
	}
}

func TestOnePressGivesAtMostOneJump(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w := world.New(tr.room.Level())
		tuning, unspent := w.Tune(tr.values), 0
		for _, in := range tr.inputs {
			if in.Pressed.Has(player.Jump) {
				unspent = 1
			}
			uses := w.Step(in, &tuning).Set & (player.Jumped | player.WallJumped | player.AirJumped | player.Dropped)
			if unspent -= bits.OnesCount32(uint32(uses)); unspent < 0 {
				t.Fatalf("tick %d: %v without a press", w.Tick(), w.EventNames())
			}
		}
	})
}

func mirrorButtons(b player.Buttons) player.Buttons {
	if sideways := b & (player.Left | player.Right); sideways == player.Left || sideways == player.Right {
		return b ^ (player.Left | player.Right)
	}
	return b
}

func TestMirroredPlayIsMirrored(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w, mirror := world.New(tr.room.Level()), world.New(tr.mirror.Level())
		if !w.Fits(w.Level.Spawn) {
			return // both players face right, which breaks a tie between two ways out of the rock
		}
		tuning, fresh := w.Tune(tr.values), true
		for _, in := range tr.inputs {
			if fresh {
				in = player.Input{Held: player.Right}
			}
			events := w.Step(in, &tuning)
			mirrored := mirror.Step(player.Input{Held: mirrorButtons(in.Held), Pressed: mirrorButtons(in.Pressed)}, &tuning)
			fresh = events.Has(world.Respawned)
			a, b := w.Player(), mirror.Player()
			if events.Set != mirrored.Set || a.Box() != mirrorBox(b.Box()) || a.State() != b.State() ||
				a.Velocity() != (physics.Velocity{X: -b.Velocity().X, Y: b.Velocity().Y}) {
				t.Fatalf("%+v\n%+v", frameOf(w), frameOf(mirror))
			}
		}
	})
}

func TestRestoredSnapshotsAndForksContinueWithTheSameHashes(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w := world.New(tr.room.Level())
		tuning, split := w.Tune(tr.values), tr.dice(0, len(tr.inputs)-1)
		for _, in := range tr.inputs[:split] {
			w.Step(in, &tuning)
		}
		var snapshot world.State
		w.Snapshot(&snapshot)
		fork := w.Fork()
		for _, in := range randomInputs(tr.dice, 100) {
			w.Step(in, &tuning)
		}
		w.Restore(&snapshot)
		straight := world.New(w.Level)
		for tick, in := range tr.inputs {
			straight.Step(in, &tuning)
			if tick < split {
				continue
			}
			w.Step(in, &tuning)
			fork.Step(in, &tuning)
			if want := straight.Hash(); w.Hash() != want || fork.Hash() != want {
				t.Fatalf("tick %d: straight %x, restored %x, fork %x", tick+1, want, w.Hash(), fork.Hash())
			}
		}
	})
}

func TestNoResultDependsOnWhatWasLookedAtBefore(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w, distracted := world.New(tr.room.Level()), world.New(tr.room.Level())
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			feet := w.Player().Box().Feet()
			distracted.Fits(physics.Point{X: feet.X + tr.px(-500, 500), Y: feet.Y})
			distracted.Fits(physics.Point{X: feet.X + tr.px(-20, 20), Y: feet.Y + tr.px(-20, 20)})
			if w.Step(in, &tuning) != distracted.Step(in, &tuning) || *w.Player() != *distracted.Player() {
				t.Fatalf("%+v\n%+v", frameOf(w), frameOf(distracted))
			}
		}
	})
}
