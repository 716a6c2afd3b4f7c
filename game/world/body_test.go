package world_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

func TestSpawnStartsGroundedFacingRight(t *testing.T) {
	r := play(t, hall(), "1 jump").happens("jump", 1)
	r.holds("a grounded start", r.at(0).grounded).holds("facing right", r.world.Player().Facing() == 1)
	play(t, hall(), "30").isIn("idle", 1, 30).never("land")
}

func TestHurtboxIsInsetByAtMostFourPixels(t *testing.T) {
	box := room.Box(0, 0, 12, 22)
	hurt := player.Hurtbox(box)
	if box.Union(hurt) != box || hurt.Union(box.Grow(-4*physics.Pixel)) != hurt {
		t.Errorf("hurtbox %v of %v", hurt, box)
	}
}

func TestGroundIsNoWiderThanTheBox(t *testing.T) {
	play(t, ledge().Spawn(837.99, shelf), "5").always("grounded", grounded)
	play(t, ledge().Spawn(838, shelf), "5").always("in the air", airborne)
}

func TestRunReachesTopSpeedAndRestInTheSetTimes(t *testing.T) {
	for _, speed := range []float64{60, 180, 480} {
		for _, w := range []window{{0, 1}, {80, 5}, {100, 6}, {1000, 60}} {
			r := play(t, hall(), "70 right; 70", f("run_speed=%g", speed), f("run_accel_ms=%d", w.ms), f("run_brake_ms=%d", w.ms))
			top := r.when("at top speed", func(f frame) bool { return f.vx == speed })
			rest := r.when("at rest", func(f frame) bool { return f.vx == 0 })
			r.is("ticks to top speed", float64(top), float64(w.ticks)).is("ticks to rest", float64(rest-70), float64(w.ticks))
			r.holds("a move on the first tick", r.at(1).x > r.at(0).x).isIn("run", 1, 70).isIn("idle", rest, 140)
		}
	}
}

func TestATurnSkidsThroughBrakingAndSpeedingUp(t *testing.T) {
	r := play(t, hall(), "10 right; 20 left").isIn("skid", 11, 15).isIn("run", 16, 30)
	r.is("vx after braking", r.at(15).vx, 0).is("vx a tick early", r.at(20).vx, -150).is("vx", r.at(21).vx, -180)
	r = play(t, hall(), "10 right; 1 left", "run_accel_ms=0", "run_brake_ms=0")
	r.is("vx of an instant turn", r.last().vx, -180)
}

func TestAirControlIsAShareOfTheGroundRates(t *testing.T) {
	for _, share := range []float64{0, 0.25, 0.65, 1} {
		r := play(t, sky(), "2 right", f("air_control=%g", share))
		r.is("vx", r.last().vx, 60*share)
		r = play(t, hall(), "10 right; 2 jump", f("air_control=%g", share))
		r.is("vx after letting go", r.last().vx, 180-72*share)
	}
}

func TestOverspeedFadesByItsDragWhileHeld(t *testing.T) {
	for _, drag := range []float64{0, 500, 1200} {
		r := play(t, hall(), "1 right dash; 12 right jump", f("overspeed_drag=%g", drag))
		r.is("vx", r.last().vx, 480-drag*12/60)
	}
	r := play(t, hall(), "1 right dash; 30 right jump", "overspeed_drag=4000")
	r.always("at run speed or above", func(f frame) bool { return f.vx >= 180 })
}

func TestMapEdgesAreWallsItsTopIsOpenAndItsBottomKills(t *testing.T) {
	strip := func() *room.Room { return room.Draw(`.P. ###`) }
	r := play(t, strip(), "30 left; 30 right; 21 right jump")
	r.is("x at the left edge", r.at(30).x, 6).is("x at the right edge", r.last().x, 42).is("y above the map", r.last().y, 16-56)
	r = play(t, room.Draw(`P.. #..`), "60 right")
	r.holds("a death below the map", r.at(r.first("death")).y > 32)
}

func TestTileSeamsAreNeverFelt(t *testing.T) {
	for _, speed := range []float64{60, 180, 480} {
		play(t, hall(), "90 right", f("run_speed=%g", speed), "run_accel_ms=0").
			always("level at full speed", func(f frame) bool { return f.grounded && f.vx == speed && f.y == floor })
	}
	shaft := room.Draw(`..# ..# ..# ..# ..# ..# ..# .P# ###`).Grant(noMoves())
	r := play(t, shaft, "5 right; 40 right jump")
	r.is("rise along a wall", r.rise(6), 56).happens("land", play(t, hall(), "5; 40 jump").first("land"))
}

func TestAHairlineWallStopsTheFastestDashAndAHairlineFloorTheFastestFall(t *testing.T) {
	r := play(t, hall().Block(room.Box(850, 0, 0.01, floor), solid), "20 right dash", "dash_speed=1200")
	r.is("x", r.last().x, 844)
	fastest := []string{"fast_fall_speed=1600", "fast_fall_gravity=4"}
	for y := 500.0; y < 530; y++ {
		for _, material := range []physics.Material{solid, oneWay} {
			r = play(t, sky().Block(room.Box(0, y, 1600, 0.01), material), "60 down", fastest...)
			r.is("y", r.last().y, y)
		}
		play(t, sky().Block(room.Box(0, y, 1600, 0.01), hazard), "30 down", fastest...).first("death")
	}
}

func TestASmallShapeWhollyInsideThePlayerIsFound(t *testing.T) {
	speck := room.Box(807, floor-12, 1, 1)
	play(t, hall().Block(speck, hazard), "1").happens("death", 1)
	play(t, hall().Cactus(speck), "1").happens("hurt", 1)
	play(t, hall().Block(room.Box(700, 500, 200, 140), hazard), "1").happens("death", 1)
	r := play(t, hall().Block(speck, solid), "1")
	r.holds("a spawn clear of the speck", !r.world.Player().Box().Overlaps(speck))
}

func TestOneWaysStopOnlyALandingFromAbove(t *testing.T) {
	for height := 2.0; height <= 30; height += 2 {
		r := play(t, hall().Block(room.Box(830, floor-height, 64, 16), oneWay), "40 right")
		r.during(6, 40, "running on the floor", func(f frame) bool { return f.vx == 180 && f.y == floor })
	}
	r := play(t, hall().Block(room.Box(700, floor-40, 200, 16), oneWay), "60 jump")
	r.is("rise through it", r.rise(1), 56).is("y", r.last().y, floor-40)
	r = play(t, hall().Block(room.Box(700, floor-56.5, 200, 16), oneWay), "60 jump")
	r.is("y after falling short", r.last().y, floor)
}

// hill has a flat top between two slopes of one gradient.
func hill(gradient float64) *room.Room {
	top := floor - 96*gradient
	return hall().Shapes(room.Slope(850, floor, 946, top, floor), room.Slope(978, top, 1074, floor, floor)).
		Block(room.Box(946, top, 32, floor-top), solid)
}

func TestSlopesKeepTheRunnerGroundedAtEverySpeed(t *testing.T) {
	for _, speed := range []float64{60, 180, 333, 480} {
		tiled := room.Draw(`
			.............................
			......./\....../##\..........
			....../##\..../####\.........
			.P.../####\/\/######\........
			#############################`)
		for _, hills := range []*room.Room{hill(0.1), hill(0.5), hill(1), tiled} {
			ticks := int(380 * 60 / speed)
			r := play(t, hills, f("%d right; %d left", ticks, ticks), f("run_speed=%g", speed), "run_accel_ms=0", "run_brake_ms=0")
			r.always("grounded at full speed", func(f frame) bool { return f.grounded && math.Abs(f.vx) == speed && f.vy == 0 })
			r.never("land").is("y back at the start", r.last().y, r.at(0).y)
		}
	}
	play(t, hill(1), "24 right dash", "dash_speed=1200", "dash_ms=400").always("grounded", grounded)
}

func TestTheBoxRestsOnItsUphillCornerAndDoesNotSlide(t *testing.T) {
	for _, gradient := range []float64{0.25, 1} {
		r := play(t, hill(gradient).Spawn(900, 500), "120")
		r.is("x", r.last().x, 900).is("y", r.last().y, floor-(906-850)*gradient).isIn("idle", r.first("land"), 120)
	}
}

func TestASteepSlopeIsAWall(t *testing.T) {
	for _, gradient := range []float64{1.1, 2, 5} {
		r := play(t, hill(gradient), "60 right; 20 right dash")
		r.is("x", r.last().x, 844).always("on the floor", func(f frame) bool { return f.y == floor })
		r = play(t, hill(gradient).Spawn(900, floor-60*gradient).Grant(noMoves()), "200 right")
		r.always("grounded only on the floor", func(f frame) bool { return !f.grounded || f.y == floor }).is("y", r.last().y, floor)
	}
}

func TestASteepSlopeHasNoFootholdWhereItMeetsAWall(t *testing.T) {
	buttress := sky().Block(room.Box(814, 0, 16, floor), solid).Shapes(room.Slope(798, floor, 814, floor-64, floor))
	play(t, buttress.Grant(noMoves()), "120 right").always("grounded only on the floor", func(f frame) bool { return !f.grounded || f.y == floor })
}

func TestAPlayerWedgedBetweenSteepSlopesCanJumpOut(t *testing.T) {
	for _, width := range []float64{0.01, 10, 30, 90} {
		gully := sky().Shapes(room.Slope(780, 500, 810, 600, floor), room.Slope(810, 600, 810+width, 500, floor)).Spawn(800, 400)
		for _, held := range []string{"", "left", "right"} {
			r := play(t, gully, f("40; 80 %s; 1 jump", held))
			r.happens("jump", 121).during(r.first("land"), 120, "grounded", grounded)
		}
	}
}

func TestAWalkerFeelsOnlyStepsOfMoreThanAPixel(t *testing.T) {
	step := func(height float64) *room.Room { return hall().Block(room.Box(830, floor-height, 20, height), solid) }
	r := play(t, step(1), "30 right").always("grounded", grounded)
	r.holds("to be past it", r.last().x > 860)
	r = play(t, step(1.01), "30 right")
	r.is("x", r.last().x, 824)
	play(t, step(1.01).Spawn(840, floor-1.01), "30 right").first("land")
}
