package play_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// trial is a session on a one-way ledge, whose top is at y 96, above a floor.
type trial struct {
	*play.Session
	held    player.Buttons
	counts  map[player.Event]int
	highest float64
}

func try(key settings.Key, value float64) *trial {
	values := settings.Defaults()
	values.Set(settings.Juice, 0)
	values.Set(key, value)
	lv := room.Draw(`
		............
		............
		............
		............
		............
		.....P......
		------------
		............
		............
		############`).Level()
	t := &trial{Session: play.New(lv, &values, play.Quiet{}), counts: map[player.Event]int{}}
	t.OnTick = func(_ player.Input, events player.Events) {
		for bit := player.Event(1); bit != 0; bit <<= 1 {
			if events.Has(bit) {
				t.counts[bit]++
			}
		}
		t.highest = max(t.highest, 96-t.World.Player().Box().Bottom.Float())
	}
	return t
}

func (t *trial) hold(updates int, held player.Buttons) *trial {
	for range updates {
		t.Update(play.Controls{Held: held, Pressed: held &^ t.held})
		t.held = held
	}
	return t
}

func TestATapIsAFullJumpWithTheAssistAndShortHopsHaveTheirOwnButton(t *testing.T) {
	for _, c := range []struct {
		assist float64
		press  play.Controls
		wantPx float64
	}{
		{0, play.Controls{Pressed: player.Jump}, 17},
		{1, play.Controls{Pressed: player.Jump}, 56},
		{1, play.Controls{ShortHop: true}, 17},
		{0, play.Controls{ShortHop: true}, 0},
	} {
		run := try(settings.AlwaysFullJump, c.assist)
		for range 2 { // the second time shows that nothing is left held
			run.highest = 0
			run.Update(c.press)
			if run.hold(90, 0); math.Abs(run.highest-c.wantPx) > 1 {
				t.Errorf("assist %g, %+v: rose %.1f px, want %g", c.assist, c.press, run.highest, c.wantPx)
			}
		}
	}
}

func TestDownAloneDropsOnlyWithTheAssistAndOnlyStraightDown(t *testing.T) {
	for _, c := range []struct {
		assist float64
		held   player.Buttons
		drops  int
	}{{0, player.Down, 0}, {1, player.Down, 1}, {1, player.Down | player.Slant, 0}} {
		if run := try(settings.DropButton, c.assist).hold(60, c.held); run.counts[player.Dropped] != c.drops || run.counts[player.Jumped] != 0 {
			t.Errorf("%+v: %d drops and %d jumps", c, run.counts[player.Dropped], run.counts[player.Jumped])
		}
	}
}

func TestHoldingDashStopsTimeAndLettingGoDashesTheWayLastHeld(t *testing.T) {
	run := try(settings.DashAimPause, 1).hold(3, 0).hold(10, player.Dash|player.Left).hold(10, player.Dash|player.Up)
	if aim := run.Pose(run.Moment(1)).Aim; run.World.Tick() != 3 || aim.X != 0 || aim.Y != -1 {
		t.Fatalf("while aiming the tick is %d and the arrow points %v", run.World.Tick(), aim)
	}
	if v := run.hold(1, player.Up).World.Player().Velocity(); run.counts[player.Dashed] != 1 || v.X != 0 || v.Y.Float() != -480 {
		t.Errorf("letting go gave %d dashes at %v", run.counts[player.Dashed], v)
	}
	if run.hold(5, player.Dash); run.World.Tick() != 9 {
		t.Errorf("a dash that is not ready stopped time at tick %d", run.World.Tick())
	}
}

func TestARepressIsIgnoredForExactlyItsGuard(t *testing.T) {
	for gap, airJumps := range map[int]int{1: 0, 6: 0, 7: 1} {
		run := try(settings.RepressGuardMs, 100).hold(12, player.Jump).hold(gap, 0).hold(5, player.Jump)
		if run.counts[player.Jumped] != 1 || run.counts[player.AirJumped] != airJumps {
			t.Errorf("after %d frames up: %d jumps and %d air jumps, want 1 and %d", gap, run.counts[player.Jumped], run.counts[player.AirJumped], airJumps)
		}
	}
}
