package world_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/game/internal/room"
	"github.com/coyote/coyote/game/internal/world"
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
		lv.Platforms, lv.Winds, lv.Springs = nil, nil, nil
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
				t.Fatalf("hanging: %+v", frameOf(w, nil))
			}
		}
	})
}

// rollingGround is a floor of slopes up to 45°, of any width and joined in any way.
func rollingGround(d dice) *room.Room {
	r, height := hall(), 320*physics.Pixel
	for left := physics.Px(0); left < 1600*physics.Pixel; {
		width := d.px(1, 40)
		rise := [...]physics.Px{0, width, -width, width * physics.Px(d(-100, 100)) / 100}[d(0, 3)]
		if physics.Abs(height+rise-320*physics.Pixel) > 100*physics.Pixel {
			rise = -rise
		}
		base := physics.ToPx(floor)
		r.Shapes(physics.Trapezoid(left, left+width, physics.Edge{AtLeft: height, AtRight: height + rise}, physics.Edge{AtLeft: base, AtRight: base}, solid))
		left, height = left+width, height+rise
	}
	return r
}

func TestWalkableGroundNeverTripsOrLaunchesARunner(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w := world.New(rollingGround(tr.dice).Spawn(800, 200).Level())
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
				t.Fatalf("from x %g to %+v", before.Feet().X.Float(), frameOf(w, nil))
			}
		}
	})
}

// Row 7 holds a press back only for a landing that really comes.
func TestAPressWithAnAirJumpLeftIsNeverLost(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		tr.values.Set(settings.ExtraAirJumps, 9)
		tr.values.Set(settings.DashBufferMs, 0) // a dash goes first
		w := world.New(tr.room.Level())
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
			if !events.Has(player.Jumped | player.AirJumped | player.WallJumped | player.Died) {
				t.Fatalf("only %v by %+v", world.AppendEventNames(nil, events), frameOf(w, nil))
			}
			w.Restore(&snapshot)
		}
	})
}
