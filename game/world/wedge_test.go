package world_test

import (
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

func inputsOf(t testing.TB, text string) []player.Input {
	t.Helper()
	script, err := replay.ReadScript(strings.NewReader(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(script.Inputs())
}

// then plays a script on from the end of a run, and leaves that run as it is. Its frames count from there.
func (r run) then(text string) run {
	r.t.Helper()
	w := r.world.Fork()
	tuning, played := w.Tune(valuesWith(r.t)), run{r.t, r.script + "; " + text, w, []frame{frameOf(w)}}
	for _, in := range inputsOf(r.t, text) {
		w.Step(in, &tuning)
		played.frames = append(played.frames, frameOf(w))
	}
	return played
}

func begin(t testing.TB, lv *level.Level, rules physics.Rules) run {
	w := world.New(lv)
	w.Restart(rules)
	return run{t, "", w, []frame{frameOf(w)}}
}

// wedgeMap gives the start of a map in testdata/wedges, and the script beside it.
func wedgeMap(t *testing.T, name string, rules physics.Rules) (start run, script string) {
	t.Helper()
	lv, err := level.Load("testdata/wedges/"+name+".tmx", level.OpenDisk, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	text, err := os.ReadFile("testdata/wedges/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	return begin(t, lv, rules), strings.ReplaceAll(strings.TrimSpace(string(text)), "\n", ";")
}

func TestAHeadGlancesOffTheSlopingCeiling(t *testing.T) {
	start, script := wedgeMap(t, "ceiling-slope", physics.NewestRules)
	r := start.then(script).happens("bump", 31).happens("land", 44)
	r.during(14, 47, "at full speed", func(f frame) bool { return f.vx == 180 })
	for tick := 31; tick <= 33; tick++ {
		r.near("head under the slope", r.at(tick).y-22, 240+(r.at(tick).x+6-240)*0.75+0.25, 0.26)
	}
	start, _ = wedgeMap(t, "ceiling-slope", 1)
	r.is("vx under the first rules", start.then(script).at(31).vx, 0)
}

func TestWalkingBackLeavesTheAngleBetweenASlopeAndACeiling(t *testing.T) {
	start, script := wedgeMap(t, "wedge-under-slope", physics.NewestRules)
	r := start.then(script)
	r.is("x at the end of the script", r.last().x, 6)
	r = start
	r.world.MovePlayer(physics.Point{X: 90 * physics.Pixel, Y: 159 * physics.Pixel})
	r = r.then("20 right dash")
	r.is("x in the angle", r.last().x, 100.8)
	r = r.then("8 left").always("walking", func(f frame) bool { return f.grounded && f.vx < 0 })
	r.is("x after walking back", r.last().x, 100.8-16.5)
}

func TestAJumpSlidesUpOutOfALeaningSlot(t *testing.T) {
	start, script := wedgeMap(t, "wedge-leaning-slot", physics.NewestRules)
	r := start.then(script).happens("jump", 76).never("bump")
	r.is("x in the slot", r.at(75).x, 71.65).is("y in the slot", r.at(75).y, 147.63).is("rise", r.rise(76), 56)
	r.world.MovePlayer(physics.Point{X: physics.ToPx(71.65), Y: physics.ToPx(147.62)})
	for _, held := range []string{"", "left", "right"} {
		out := r.then("5; 25 jump " + held).never("bump")
		out.near("rise", out.rise(6), 56, 0.5)
	}
}

func TestLeaningOnASteepFaceFromAOneWaySlopeStandsStill(t *testing.T) {
	start, script := wedgeMap(t, "land-again-and-again", physics.NewestRules)
	start.then(script).happens("land", 60, 172, 213, 268, 340)
	r := start.then("30; 120 left")
	r.holds("one landing", len(r.ticksOf("land")) == 1).during(40, 150, "still", func(f frame) bool {
		return f.state == "idle" && f.x == r.at(40).x && f.y == r.at(40).y && math.Abs(f.x-88.69) < 0.01
	})
	r = r.then("1 down jump; 40").happens("drop", 151)
	r.is("y after dropping through the slope", r.last().y, 176)
}

// roofed is the hall under a ceiling that is 30 px above the spawn's head, and comes down to the right.
func roofed(gradient float64) *room.Room {
	const head = floor - 22 - 30
	return hall().Grant(noMoves()).Shapes(physics.Trapezoid(physics.ToPx(714), physics.ToPx(914), physics.Edge{},
		physics.Edge{AtLeft: physics.ToPx(head - 100*gradient), AtRight: physics.ToPx(head + 100*gradient)}, solid))
}

func TestARunningJumpKeepsItsSpeedUnderACeilingThatSlopesEitherWay(t *testing.T) {
	for _, gradient := range []float64{-0.3, -0.1, 0.1, 0.5, 1} {
		r := play(t, roofed(gradient).Spawn(778, floor), "6 right; 14 right jump")
		r.during(6, 20, "at full speed", func(f frame) bool { return f.vx == 180 }).holds("one bump", len(r.ticksOf("bump")) == 1)
		r.is("x", r.last().x, 778+10.5+14*3)
	}
}

func TestAJumpGoesOnUpAlongACeilingThatRisesAhead(t *testing.T) {
	r := play(t, roofed(1).Spawn(837, floor), "30 left jump")
	r.is("vy along the slope", r.at(1).vy, -180).is("rise from a pixel below it", r.rise(1), 13.63)
	r = play(t, roofed(1), "40 jump")
	r.is("rise straight up", r.rise(1), 30).is("x", r.last().x, 808)
}

func TestAJumpKeepsItsHeightAlongAnOverhang(t *testing.T) {
	for _, gradient := range []float64{1.1, 2, 5} {
		r := play(t, roofed(gradient), "40 jump").never("bump")
		r.is("rise", r.rise(1), 56).is("x", r.last().x, 808-26/gradient)
	}
}

func TestAWedgeThatAPlatformOpensAndClosesIsLandedInOnce(t *testing.T) {
	for _, speed := range []float64{5, 20, 60} {
		for _, held := range []string{"", "left", "right"} {
			gully := sky().Grant(noMoves()).Shapes(room.Slope(760, 400, 860, 600, floor)).Spawn(800, 440).
				Platform(room.Box(820, 380, 16, 220), solid, room.Shuttle(20, 0, speed, 100))
			r := play(t, gully, "400 "+held).never("death")
			r.holds(f("one landing at %g px/s, not %d", speed, len(r.ticksOf("land"))), len(r.ticksOf("land")) == 1)
		}
	}
}
