package world_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// These properties say that something does happen, which a player who is stuck would not satisfy.

func TestAPlayerNeverHangsInTheAir(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		for range 8 {
			tr.addSlope()
		}
		lv := tr.room.Level()
		room.Remove(lv, "platform", "wind", "spring")
		w := world.New(lv)
		tuning, hanging := w.Tune(tr.values), 0
		for _, in := range tr.inputs {
			before := w.Player().Box()
			w.Step(in, &tuning)
			p := w.Player()
			if hanging++; p.Ground().Standing || p.Velocity().Y <= 0 || p.State() == player.Dashing || p.Box().Bottom != before.Bottom {
				hanging = 0
			}
			if hanging > 3 {
				t.Fatalf("hanging: %+v", frameOf(w))
			}
		}
	})
}

// rollingGround is a floor of slopes up to 45°, of any width and joined in any way.
func rollingGround(d dice, material physics.Material) *room.Room {
	r, height := hall(), 320*physics.Pixel
	for left := physics.Px(0); left < 1600*physics.Pixel; {
		width := d.px(1, 40)
		rise := [...]physics.Px{0, width, -width, width * physics.Px(d(-100, 100)) / 100}[d(0, 3)]
		if physics.Abs(height+rise-320*physics.Pixel) > 100*physics.Pixel {
			rise = -rise
		}
		base := physics.ToPx(floor)
		r.Shapes(physics.Trapezoid(left, left+width, physics.Edge{AtLeft: height, AtRight: height + rise}, physics.Edge{AtLeft: base, AtRight: base}, material))
		left, height = left+width, height+rise
	}
	return r
}

func TestWalkableGroundNeverTripsOrLaunchesARunner(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w := world.New(rollingGround(tr.dice, [...]physics.Material{solid, oneWay}[tr.dice(0, 1)]).Spawn(800, 200).Level())
		tuning := w.Tune(tr.values)
		for !w.Player().Ground().Standing && w.Tick() < 600 {
			w.Step(player.Input{}, &tuning)
		}
		const walking = player.Left | player.Right | player.Dash
		for _, in := range tr.inputs {
			before := w.Player().Box()
			w.Step(player.Input{Held: in.Held & walking, Pressed: in.Pressed & walking}, &tuning)
			p := w.Player()
			if p.Box().Left == 0 || p.Box().Right == physics.ToPx(1600) {
				return
			}
			if !p.Ground().Standing || p.Box().Left-before.Left != p.Velocity().X.PerTick() || p.Status(&tuning).WallTicks == 0 {
				t.Fatalf("from x %g to %+v", before.Feet().X.Float(), frameOf(w))
			}
		}
	})
}

// Row 10 holds a press back only for a landing that really comes.
func TestAPressWithAnAirJumpLeftIsNeverLost(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		tr.values.Set(settings.ExtraAirJumps, 9)
		tr.values.Set(settings.DashBufferMs, 0) // a dash goes first
		lv := tr.room.Level()
		room.Remove(lv, "spring") // a bounce takes a press
		lv.Abilities.Attack = false
		w := world.New(lv)
		tuning := w.Tune(tr.values)
		wait := physics.ToTicks(tr.values.Get(settings.LandingWaitMs))
		var snapshot world.State
		for _, in := range tr.inputs {
			w.Step(in, &tuning)
			if state := w.Player().State(); state != player.Falling && state != player.WallSliding || w.Player().Status(&tuning).AirJumps == 0 {
				continue
			}
			w.Snapshot(&snapshot)
			held := in.Held&(player.Left|player.Right|player.Down) | player.Jump
			events := w.Step(player.Input{Held: held, Pressed: player.Jump}, &tuning).Set
			for range wait {
				events |= w.Step(player.Input{Held: held}, &tuning).Set
			}
			if !events.Has(player.Jumped | player.AirJumped | player.WallJumped | player.Died | world.Rescued) {
				t.Fatalf("only %b by %+v", events, frameOf(w))
			}
			w.Restore(&snapshot)
		}
	})
}

func TestAOneWayFloorAlwaysHoldsWhoeverDoesNotDrop(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		r := rollingGround(tr.dice, oneWay)
		if path, _ := tr.paths(); tr.oneIn(2) {
			r = hall().Platform(room.Box(-200, 320, 2000, 1), oneWay, path)
		}
		w := world.New(r.Spawn(800, 150).Wind(room.Box(700, 0, 300, floor), float64(tr.dice(-600, 600)), float64(tr.dice(-600, 600))).Level())
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			if in.Pressed.Has(player.Jump) {
				in.Held &^= player.Down
			}
			if w.Step(in, &tuning); frameOf(w).y > 445 {
				t.Fatalf("fell through: %+v", frameOf(w))
			}
		}
	})
}

// roomNear looks for a free place within reach of the player by trying every half pixel. The
// place must have a quarter of a pixel to spare on each side.
func roomNear(w *world.World, reach physics.Px) (physics.Box, bool) {
	shapes, bounds := shapesAround(w, reach), w.Level.Terrain.Bounds()
	for dx := -reach; dx <= reach; dx += physics.Pixel / 2 {
		for dy := -reach; dy <= reach; dy += physics.Pixel / 2 {
			box := w.Player().Box().Shift(dx, dy)
			box.Left, box.Right = box.Left-physics.Pixel/4, box.Right+physics.Pixel/4
			blocks := func(shape physics.Shape) bool { return shape.Material == solid && depth(box, shape) > 0 }
			if box.Left >= 0 && box.Right <= bounds.Right && box.Bottom <= bounds.Bottom && !slices.ContainsFunc(shapes, blocks) {
				return box, true
			}
		}
	}
	return physics.Box{}, false
}

func TestNobodyIsCrushedWithRoomToSpare(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		for range 6 {
			tr.addPlatform()
		}
		w := world.New(tr.room.Level())
		tuning, reach := w.Tune(tr.values), physics.ToPx(tr.values.Get(settings.CornerCorrection))
		for _, in := range tr.inputs {
			if !w.Step(in, &tuning).Has(player.Died) || w.Fits(w.Player().Box().Feet()) {
				continue
			}
			if free, ok := roomNear(w, reach); ok {
				t.Fatalf("crushed with room at %+v: %+v", free.Feet().Minus(w.Player().Box().Feet()), frameOf(w))
			}
		}
	})
}
