package world_test

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
)

func flat() *room.Room { return hall().WithHowlAndSlide().Spawn(40, floor) }

// downhill goes down at 45° from x 100 to 400, and is then flat.
func downhill() *room.Room {
	return flat().Shapes(room.Slope(0, 340, 100, 340, floor), room.Slope(100, 340, 400, floor, floor)).Spawn(40, 340)
}

// kicker is the hill with a ramp that ends in a lip at x 532.
func kicker() *room.Room {
	return downhill().Shapes(room.Slope(500, floor, 532, floor-32, floor)).Grant(noMoves()).WithHowlAndSlide()
}

func TestASlideNeedsItsGrantAndSomeSpeed(t *testing.T) {
	play(t, hall(), "20 right; 20 right down").never("slide")
	play(t, flat(), "20 down").never("slide")
	play(t, flat(), "20 right; 20 down; 5").happens("slide", 21).isIn("slide", 21, 40).isIn("run", 41, 41)
}

func TestASlideLosesLittleOnTheFlatAndEndsWhenSlow(t *testing.T) {
	r := play(t, flat(), "20 right; 200 right down").happens("slide", 21)
	r.near("speed after half a second", r.at(50).vx, 145, 1).isIn("run", 130, 220).is("speed at the end", r.last().vx, 180)
}

func TestASlideGainsDownhillUpToItsLimitAndLosesUphill(t *testing.T) {
	for _, limit := range []float64{300, 420} {
		r, top := play(t, downhill(), "15 right; 90 down", f("slide_max_speed=%g", limit)), 0.0
		for _, frame := range r.frames {
			top = max(top, frame.vx)
		}
		r.is("top speed", top, limit).isIn("slide", 16, 105)
	}
	up := play(t, downhill().Spawn(460, floor), "10 left; 50 down")
	up.holds("a stop on the slope", up.last().vx == 0 && up.last().y < floor-10)
}

func TestAJumpFromASlideKeepsItsSpeedAndItsHeight(t *testing.T) {
	for _, held := range []string{"down", "right down", "right", ""} {
		r := play(t, downhill(), "15 right; 75 down; 60 jump "+held).happens("jump", 91)
		r.during(91, r.first("land"), "as fast", func(f frame) bool { return f.vx >= r.at(90).vx-2 }).is("rise", r.rise(91), 56)
		r.holds("no fast fall from a down that was never let go", r.at(r.first("land")-1).state == "fall")
	}
	r := play(t, downhill(), "15 right; 75 down; 5 jump; 25 jump left")
	r.holds("steering against it brakes", r.last().vx < 0)
}

func TestDownAndJumpInASlideOnAOneWayJumps(t *testing.T) {
	play(t, sky().WithHowlAndSlide().Block(room.Box(700, shelf, 400, 4), oneWay), "20 right; 10 down; 1 down jump").happens("jump", 31).never("drop")
}

func TestALipLaunchesAlongTheRampAndCoyoteTimeFollows(t *testing.T) {
	plain := play(t, kicker(), "15 right; 200 down")
	lip := plain.leaves()
	plain.near("the angle", plain.at(lip).vy, -plain.at(lip).vx, 1).holds("speed", plain.at(lip).vx > 300)
	for _, w := range windows() {
		for late := range w.ticks + 2 {
			r := play(t, kicker(), "15 right; "+pressAt(lip+late-15, "down", "jump", 80), f("coyote_ms=%d", w.ms))
			if jumped := r.at(lip + late).has("jump"); jumped != (late <= w.ticks) {
				t.Errorf("%d of %d ticks late: %+v", late, w.ticks, r.at(lip+late))
			} else if jumped {
				r.near("the peak", r.peak(lip+late).y, plain.peak(lip).y-56, 8)
			}
		}
	}
}

func TestASlideOffALedgeLeavesCoyoteTimeAndItsSpeed(t *testing.T) {
	edge := ledge().Spawn(600, shelf).Grant(noMoves()).WithHowlAndSlide()
	plain := play(t, edge, "1 dash; 90 down", "extra_dashes=1")
	last := plain.leaves()
	r := play(t, edge, "1 dash; "+pressAt(last+5, "down", "jump", 9), "extra_dashes=1").happens("jump", last+6)
	r.is("speed", r.last().vx, plain.at(last).vx)
	play(t, edge, "1 dash; "+pressAt(last+6, "down", "jump", 9), "extra_dashes=1").never("jump")
}

func TestADashIntoASlideKeepsItsSpeedForAMoment(t *testing.T) {
	for tick, fast := range map[int]bool{2: true, 10: true, 19: true, 20: false} {
		r := play(t, flat(), f("%d right dash; 25 right down", tick-1))
		r.holds(f("fast to be %v with down from tick %d", fast, tick), (r.at(22).vx > 460) == fast)
	}
	r := play(t, flat().Spawn(40, floor-30), "1 right down dash; 30 right down")
	r.holds("the speed of a slanting dash", r.last().state == "slide" && r.last().vx > 310)
}

func TestALandingWithSpeedSlidesAndASlopeTurnsTheFallIntoMore(t *testing.T) {
	r := play(t, flat().Spawn(40, 500), "60 right down")
	r.happens("slide", r.first("land"))
	r = play(t, downhill().Spawn(100, 250), "60 right down")
	r.holds("more than a run", r.at(r.first("land")).vx > 300)
}

func TestAPromptWallJumpKeepsTheSpeedOfArrival(t *testing.T) {
	walled := func() *room.Room { return downhill().Block(room.Box(640, 0, 16, floor), solid) }
	const approach = "15 right; 75 down; "
	plain := play(t, walled(), approach+"60 right jump")
	hit := plain.when("at the wall", func(f frame) bool { return f.x == 634 })
	for late, want := range map[int]float64{1: plain.at(hit - 1).vx, 9: plain.at(hit - 1).vx, 10: 240} {
		r := play(t, walled(), approach+f("%d right jump; 1 right; 1 right jump", hit+late-92), "landing_wait_ms=0").happens("wall_jump", hit+late)
		r.is("speed", -r.last().vx, want)
	}
}

func TestSlideGraceBridgesASlipOfTheThumb(t *testing.T) {
	for _, w := range windows() {
		play(t, flat(), "20 right; 5 down; 30", f("slide_grace_ms=%d", w.ms)).isIn("slide", 21, 25+w.ticks).isIn("run", 26+w.ticks, 26+w.ticks)
	}
}

func TestABeltCarriesAndAJumpKeepsItsSpeed(t *testing.T) {
	belt := hall().Add("solid", room.Box(700, 600, 300, 16), "belt=60").Spawn(808, 600)
	r := play(t, belt, "30; 30 jump")
	r.is("x", r.at(30).x, 838).is("vx", r.at(30).vx, 0).is("x in the air", r.last().x, 868)
	r = play(t, belt, "30 left")
	r.is("a tick against it", r.at(30).x-r.at(29).x, -2)
}

func TestGripChangesStoppingAndMudTheTopSpeed(t *testing.T) {
	on := func(grip string) run {
		return play(t, hall().Add("solid", room.Box(700, 600, 800, 16), "grip="+grip).Spawn(808, 600), "60 right; 60")
	}
	ice, rock, mud := on("0.2"), on("1"), on("2")
	ice.near("the stop", ice.last().x-ice.at(60).x, 6*(rock.last().x-rock.at(60).x), 3).is("speed", ice.at(60).vx, 180)
	mud.is("speed", mud.at(60).vx, 90)
}

func TestHoppingInASlideOnABeltOrALiftGainsNothing(t *testing.T) {
	ground := room.Box(0, 600, 1600, 16)
	for _, r := range []*room.Room{flat().Add("solid", ground, "belt=100"), flat().Platform(ground, solid, room.Shuttle(900, 0, 100, 0))} {
		play(t, r.Spawn(40, 600), "20 right"+strings.Repeat("; 1 right down jump; 24 right down", 8)).
			always("no faster than a run on it", func(f frame) bool { return f.vx <= 280 })
	}
}
