package telemetry

import (
	"fmt"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// trench draws a run at a trench, in tiles. Its far side is made of far.
func trench(width, depth int, far string) *room.Room {
	sky, gap := strings.Repeat(".", 25+width)+"\n", strings.Repeat(".", width)
	return room.Draw(strings.Repeat(sky, 6) + "P" + sky[1:] +
		strings.Repeat("#####"+gap+strings.Repeat(far, 20)+"\n", depth) + strings.Repeat("#", 25+width))
}

func mustBeLate(t *testing.T, c course, late physics.Ticks, where string) {
	t.Helper()
	want := TooLate
	if late <= physics.ToTicks(c.values.Get(settings.CoyoteMs)) {
		want = SavedByCoyote
	}
	if presses := c.press(c.edge() + late); len(presses) != 1 || presses[0].Verdict != want || presses[0].Moment != Edge || presses[0].Offset != late {
		t.Errorf("%s, %d late: %+v", where, late, presses)
	}
}

func TestALatePressOverATrenchIsLateWhateverCatchesIt(t *testing.T) {
	for _, depth := range []int{1, 2, 3, 5} {
		for _, far := range []string{"#", "-"} {
			for _, granted := range []level.Abilities{{}, {AirJump: true}, {WallJump: true}} {
				for _, windows := range [][2]float64{{0, 0}, {100, 120}, {0, 300}, {300, 0}} {
					c := on(trench(5, depth, far), player.Right, granted).with(settings.CoyoteMs, windows[0]).with(settings.JumpBufferMs, windows[1])
					for late := physics.Ticks(1); late <= Reach; late++ {
						mustBeLate(t, c, late, fmt.Sprintf("%d deep to %s with %+v under %v", depth, far, granted, windows))
					}
				}
			}
		}
	}
}

func TestALatePressIsLateOverATrenchTooWideToClear(t *testing.T) {
	c := on(trench(10, 2, "#"), player.Right, level.Abilities{})
	for late := range c.landing() - c.edge() - 1 {
		mustBeLate(t, c, late+1, "10 wide")
	}
}

func TestALatePressSaysWhatItDidInstead(t *testing.T) {
	c := on(trench(5, 2, "#"), player.Right, level.Abilities{})
	if got, want := c.press(c.edge() + 8)[0].Note(), "8 frames after the edge, too late by 33 ms: it jumped from below"; got != want {
		t.Errorf("the note is %q, want %q", got, want)
	}
}

func TestOnlyTheFirstPressWithinReachOfATrenchIsLate(t *testing.T) {
	c := on(trench(5, 2, "#"), player.Right, level.Abilities{})
	edge, down := c.edge(), c.landing()
	mustBe(t, c.press(edge+Reach), "too_late jump edge 18")
	mustBe(t, c.press(edge+Reach+1), fmt.Sprint("on_time jump landing ", edge+Reach+1-down))
	mustBe(t, c.press(edge+7, down-2), "too_late none edge 7", "saved_by_buffer jump landing -2")
	mustBe(t, c.with(settings.JumpBufferMs, 0).press(edge+7, down+1), "too_late none edge 7", "on_time jump landing 1")
}

func TestAJumpFromTheFootOfAStepIsNotLate(t *testing.T) {
	c := on(trench(5, 2, "."), player.Right, level.Abilities{})
	down := c.landing()
	mustBe(t, c.press(down-2), "saved_by_buffer jump landing -2")
	mustBe(t, c.press(down+2), "on_time jump landing 2")
	mustBe(t, c.with(settings.JumpBufferMs, 0).press(down-2), "too_early none landing -2")
}

func TestAJumpAfterADashOffALedgeIsMeasuredFromTheEdge(t *testing.T) {
	c := on(trench(9, 2, "#"), player.Right, level.Abilities{Dash: true})
	c = c.tapping(player.Dash, c.edge()-5)
	w := world.New(c.level)
	for tuning := w.Tune(&c.values); w.Player().Ground().Standing; {
		w.Step(player.Input{Held: c.held, Pressed: c.taps[w.Tick()+1]}, &tuning)
	}
	for late := physics.Ticks(1); late <= Reach; late++ {
		want := TooLate
		if late <= 6 {
			want = SavedByCoyote
		}
		if p := c.press(w.Tick() + late)[1]; p.Verdict != want || p.Moment != Edge || p.Offset != late {
			t.Errorf("%d late: %+v", late, p)
		}
	}
}

func TestAPressThatABounceAbsorbsIsNoMiss(t *testing.T) {
	c := on(drop().Spring(room.Box(90, 292, 20, 8), 96), 0, level.Abilities{AirJump: true})
	bounce := c.first(func(p *player.Player, _ player.Status) bool { return p.Velocity().Y < 0 })
	for offset := physics.Ticks(-6); offset <= 6; offset++ {
		mustBe(t, c.press(bounce+offset), unrelated)
	}
}
