package world_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
)

// riding stands the player on a wide platform.
func riding(material physics.Material, path physics.Path) *room.Room {
	return sky().Platform(room.Box(700, shelf, 200, 8), material, path)
}

func TestARiderIsCarriedFromTickOneAndGroundedAtAnySpeed(t *testing.T) {
	for _, material := range []physics.Material{solid, oneWay} {
		for _, speed := range []float64{7, 60, 700, 5000} {
			for _, way := range [][2]float64{{300, 0}, {0, 300}, {0, -300}, {-180, 240}, {240, -180}} {
				r := play(t, riding(material, room.Shuttle(way[0], way[1], speed, 50)), "200").never("land")
				r.always("idle", func(f frame) bool { return f.grounded && f.state == "idle" && f.vx == 0 && f.vy == 0 })
				r.is("first dx", r.at(1).x-808, way[0]/300*speed/60).is("first dy", r.at(1).y-shelf, way[1]/300*speed/60)
				play(t, riding(material, room.Shuttle(way[0], way[1], speed, 0)), "20 left; 40 right").always("grounded", grounded)
			}
		}
	}
}

func TestAPlatformWaitsAtEachEndAndALoopCloses(t *testing.T) {
	r := play(t, riding(solid, room.Shuttle(30, 0, 60, 500)), "121")
	r.during(30, 60, "at the far end", func(f frame) bool { return f.x == 838 }).is("x", r.at(61).x, 837)
	r.during(90, 120, "at the start", func(f frame) bool { return f.x == 808 }).is("x", r.at(121).x, 809)
	loop := physics.NewPath([]physics.Point{room.Point(5, 5), room.Point(35, 5), room.Point(35, 45)}, true, physics.ToSpeed(60), 0)
	r = play(t, riding(solid, loop), "120")
	r.is("x on the way home", r.at(95).x, 823).is("y on the way home", r.at(95).y, shelf+20).is("x", r.last().x, 808)
}

func TestARisingOneWayCatchesAFallingPlayer(t *testing.T) {
	for _, speed := range []float64{30, 400, 2000} {
		for y := 300.0; y < 330; y += 2.5 {
			r := play(t, sky().Platform(room.Box(700, y, 200, 1), oneWay, room.Shuttle(0, -5000, speed, 0)), "60 down")
			r.during(r.first("land"), 60, "grounded", grounded).is("y", r.last().y, y-speed)
		}
	}
}

func TestAOneWayLiftBesideAWallNeverTrapsOrCrushes(t *testing.T) {
	lift := riding(oneWay, room.Shuttle(0, -100, 120, 5000)).Block(room.Box(814, 0, 16, floor), solid).Block(room.Box(700, 80, 200, 16), solid)
	r := play(t, lift, "150 right").never("death")
	r.is("y after the ceiling scrapes the player off", play(t, lift, "150").last().y, floor)
}

func TestAJumpAddsThePlatformsSidewaysAndUpwardSpeedButNeverDownward(t *testing.T) {
	plain := play(t, hall(), "1 jump").last()
	for way, lent := range map[[2]float64][2]float64{{400, 0}: {100, 0}, {0, -400}: {0, -100}, {0, 400}: {0, 0}, {-240, 320}: {-60, 0}, {240, -320}: {60, -80}} {
		lift := func() *room.Room { return riding(solid, room.Shuttle(way[0], way[1], 100, 0)) }
		check := func(r run, tick int, own float64) {
			r.happens("jump", tick).is("vx", r.at(tick).vx, own+lent[0]).is("vy", r.at(tick).vy, plain.vy+lent[1])
		}
		check(play(t, lift(), "5; 1 jump"), 6, 0)
		due := play(t, lift().Spawn(808, 120), "60").first("land") + 1
		check(play(t, lift().Spawn(808, 120), pressAt(due-3, "", "jump", 5)), due, 0)
		held, own := "right", 180.0
		if lent[0] < 0 {
			held, own = "left", -180
		}
		late := play(t, lift(), "60 "+held).leaves() + 4
		check(play(t, lift(), pressAt(late, held, "jump", 1)), late, own)
	}
}

func TestAStoppedPlatformsSpeedIsRememberedForTheGrace(t *testing.T) {
	lift := riding(solid, room.Shuttle(30, -40, 100, 2000)) // it arrives on tick 30
	for _, w := range windows() {
		r := play(t, lift, pressAt(30+w.ticks, "", "jump", 1), f("lift_grace_ms=%d", w.ms))
		r.is("vx", r.last().vx, 60)
		r = play(t, lift, pressAt(31+w.ticks, "", "jump", 1), f("lift_grace_ms=%d", w.ms))
		r.is("vx", r.last().vx, 0)
	}
}

func TestLentSpeedLastsUntilALandingAWallOrSteeringAgainstIt(t *testing.T) {
	belt := func() *room.Room { return riding(solid, room.Shuttle(600, 0, 100, 0)) }
	r := play(t, belt(), "1 jump; 40")
	land := r.first("land")
	r.during(1, land-1, "at the platform's speed", func(f frame) bool { return f.vx == 100 }).isIn("idle", land, 41)
	r = play(t, belt().Block(room.Box(820, 100, 4, 30), solid), "30 jump")
	r.is("vx after a wall", r.last().vx, 0)
	r = play(t, belt(), "2 jump; 2 jump left; 10 jump")
	r.is("vx after steering against it", r.last().vx, 0)
}

func TestReleasingJumpDoesNotCutALiftsSpeed(t *testing.T) {
	plain := play(t, hall(), "1 jump; 1")
	r := play(t, riding(solid, room.Shuttle(0, -400, 200, 0)), "1 jump; 1")
	r.is("vy", r.last().vy, plain.last().vy-200)
}

func TestAPlatformPushesAndKillsOnlyWithoutRoom(t *testing.T) {
	for _, speed := range []float64{60, 900, 4000} {
		ram := func(gap float64) *room.Room {
			return hall().Platform(room.Box(760, 500, 16, 140), solid, room.Shuttle(124-gap, 0, speed, 5000)).Block(room.Box(900, 0, 1, floor), solid)
		}
		r := play(t, ram(12), "150").never("death")
		r.is("x", r.last().x, 894)
		if speed == 60 { // a faster ram's move is longer than the way round it
			r = play(t, ram(11.9), "130")
			r.holds("a death on this side of the wall", r.at(r.first("death")).x <= 894)
		}
	}
}

func TestAPressThatCatchesOnlyACornerSqueezesThePlayerOut(t *testing.T) {
	press := func(overlap float64) *room.Room {
		return hall().Platform(room.Box(814-overlap, 580, 100, 30), solid, room.Shuttle(0, 30, 60, 5000))
	}
	for _, reach := range []float64{0, 6, 8} {
		set := f("corner_correction=%g", reach)
		r := play(t, press(reach+1), "40", set).never("death")
		r.is("x", r.last().x, 808-reach-1)
		play(t, press(reach+1.01), "12", set).happens("death", 9)
	}
	r := play(t, press(30), "40", "invincible=true").never("death")
	r.is("x of the nearest free place", r.last().x, 778)
}

func TestALiftCrushesAgainstACeilingButAWallOnlyScrapesARiderOff(t *testing.T) {
	play(t, riding(solid, room.Shuttle(0, -100, 60, 0)).Block(room.Box(600, 100, 400, 16), solid), "25").happens("death", 23)
	r := play(t, riding(solid, room.Shuttle(400, 0, 300, 5000)).Block(room.Box(850, 100, 1, 60), solid), "150").never("death")
	r.is("x", r.last().x, 844).is("y", r.last().y, floor)
}

func TestTheFastestCarryTunnelsThroughNothing(t *testing.T) {
	for x := 900.0; x < 950; x += 5 {
		post := room.Box(x, 100, 1, 59)
		express := func() *room.Room { return riding(solid, room.Shuttle(600, 0, 3000, 0)) }
		play(t, express().Block(post, hazard), "5").first("death")
		play(t, express().Cactus(post), "5").first("hurt")
		play(t, express().Crumble(post, 500, 500), "8").always("short of the block", func(f frame) bool { return f.x <= x-6 })
	}
}

func TestStillGroundWinsOverAMovingPlatform(t *testing.T) {
	r := play(t, ledge().Spawn(832, shelf).Platform(room.Box(832, shelf, 32, 8), solid, room.Shuttle(100, 0, 60, 0)), "30")
	r.always("where it stood", func(f frame) bool { return f.grounded && math.Abs(f.x-832) < 0.001 })
}

func TestACoyoteJumpGetsTheSpeedThatThePlatformHadWhenItWasLeft(t *testing.T) {
	last := play(t, riding(solid, room.Shuttle(400, 0, 60, 0)), "60 right").leaves()
	stopsThen := riding(solid, room.Shuttle(float64(last), 0, 60, 2000))
	r := play(t, stopsThen, pressAt(last+4, "right", "jump", 1), "lift_grace_ms=0")
	r.is("vx", r.last().vx, 240)
}

func TestADashAndAWallJumpHaveTheirOwnSpeedAfterALift(t *testing.T) {
	belt := func() *room.Room { return riding(solid, room.Shuttle(600, 0, 60, 0)) }
	r := play(t, belt(), "5 jump; 1 dash")
	r.is("vx of a dash", r.last().vx, 480)
	r = play(t, belt().Block(room.Box(823, 0, 4, 150), solid), "5 jump; 1; 1 jump").happens("wall_jump", 7)
	r.is("vx of a wall jump", r.last().vx, -240)
}

func TestALiftThatOvertakesARisingPlayerIsLandedOn(t *testing.T) {
	r := play(t, hall().Platform(room.Box(700, floor+20, 200, 4), oneWay, room.Shuttle(0, -600, 600, 0)), "20 jump")
	r.holds("a landing before the apex", r.first("land") < 10).during(r.first("land"), 20, "grounded", grounded)
}

func TestASqueezeNeverPutsThePlayerThroughAWall(t *testing.T) {
	r := play(t, hall().Platform(room.Box(600, 400, 200, 240), solid, room.Shuttle(100, 0, 1200, 0)).Block(room.Box(830, 0, 0.5, floor), solid), "5")
	r.always("on this side", func(f frame) bool { return f.x <= 824 }).first("death")
}
