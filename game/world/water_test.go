package world_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
)

// A floating player's feet are this far under the surface.
const floating = 14

// pool is the hall under water up to y 400, with the spawn in it.
func pool(properties ...string) *room.Room {
	return hall().Add("water", room.Box(0, 400, 1600, 240), properties...).Spawn(808, 560)
}

func TestAPlayerSplashesOnceAndFloatsAtTheSurface(t *testing.T) {
	r := play(t, pool().Spawn(808, 200), "300")
	r.happens("splash", r.first("splash")).isIn("swim", r.first("splash")+1, 300).near("y", r.last().y, 400+floating, 0.1)
	r = play(t, pool().Spawn(808, floor), "300")
	r.near("y", r.last().y, 400+floating, 0.1)
}

func TestSwimmingGoesEightWaysAtOneSpeed(t *testing.T) {
	for _, held := range []string{"left", "right", "up", "down", "left up", "left down", "right up", "right down"} {
		r := play(t, pool(), "20 "+held)
		r.near("speed", math.Hypot(r.last().vx, r.last().vy), 130, 0.1)
	}
}

func TestALeapNeedsTheSurfaceAndAHeldPressWaitsForIt(t *testing.T) {
	r := play(t, pool(), "200; 1 jump; 40").happens("jump", 201)
	r.is("rise", r.rise(201), 56).never("air_jump")
	play(t, pool(), "1 jump; 100").never("jump", "air_jump")
	r = play(t, pool(), "100 jump")
	r.happens("jump", r.first("jump")).holds("a leap from the surface", r.at(r.first("jump")-1).y < 420).never("air_jump")
	play(t, pool(), "200 up").never("jump").isIn("swim", 1, 200)
}

func TestWaterDrawnInPiecesHasOneSurface(t *testing.T) {
	r := play(t, pool().Add("water", room.Box(0, 390, 1600, 10)).Add("water", room.Box(0, 300, 1600, 90)), "400")
	r.near("y", r.last().y, 300+floating, 0.1).happens("splash", 1)
}

func TestACurrentCarriesAndNeverThrowsOut(t *testing.T) {
	r := play(t, pool("x=60", "y=-200"), "200").isIn("swim", 1, 200)
	r.is("a tick's drift", r.at(200).x-r.at(199).x, 1).near("y", r.last().y, 400+floating, 0.1)
	r = play(t, pool("y=200"), "200 up")
	r.is("y", r.last().y, floor)
}

func TestRisingWaterLiftsAFloatingPlayer(t *testing.T) {
	r := play(t, hall().AddMoving("water", room.Box(0, floor, 1600, 400), room.Shuttle(0, -300, 120, 0), "once=true"), "300")
	r.isIn("swim", 12, 300).near("y", r.last().y, floor-300+floating, 0.1).happens("splash", r.first("splash"))
}

func TestASlideIntoWaterBecomesASwim(t *testing.T) {
	r := play(t, downhill().Add("water", room.Box(300, 560, 900, 80)), "15 right; 70 down; 120")
	r.isIn("slide", r.first("splash")-1, r.first("splash")).isIn("swim", r.first("splash")+1, 205).is("speed", r.last().vx, 0)
}

func TestWaterGivesTheDashBackAndADashInItSplashesNoMore(t *testing.T) {
	play(t, pool(), "5; 1 right dash; 25; 1 right dash; 25").happens("dash", 6, 32).happens("splash", 1)
}

// ladderRoom has a ladder from the floor up to y 500, at the spawn.
func ladderRoom() *room.Room {
	return hall().Grant(noMoves()).Add("ladder", room.Box(800, 500, 16, 140))
}

func TestALadderIsClimbedToItsTopAndDownAgain(t *testing.T) {
	play(t, ladderRoom(), "10 down; 10 right").never("land").always("no climbing", grounded)
	r := play(t, ladderRoom(), "20 up; 20; 80 up; 20; 100 down").isIn("climb", 1, 90)
	r.is("hanging", r.at(40).y, r.at(20).y).is("the top", r.at(140).y, 500).isIn("idle", 120, 140).isIn("climb", 141, 200).is("the floor", r.last().y, floor)
}

func TestALadderDrawnInPiecesAndThroughALedgeIsOneLadder(t *testing.T) {
	pieces := ladderRoom().Add("ladder", room.Box(800, 484, 16, 16)).Add("ladder", room.Box(800, 468, 16, 16)).Block(room.Box(700, 560, 200, 8), oneWay)
	r := play(t, pieces, "120 up; 130 down")
	r.is("the top", r.at(120).y, 468).is("the floor", r.last().y, floor)
}

func TestAJumpAtALadderCatchesItAndAJumpFromItIsWhole(t *testing.T) {
	r := play(t, ladderRoom().Spawn(730, floor), "8 right; 40 right up jump")
	r.isIn("climb", 35, 48).is("x", r.last().x, 808)
	r = play(t, ladderRoom(), "20 up; 40 jump").happens("jump", 21)
	r.is("rise", r.rise(21), 56)
}

func TestALadderHasCoyoteTimeAndTheBuffer(t *testing.T) {
	const climbed = "70 up; "
	last := play(t, ladderRoom(), climbed+"30 right").when("off it", func(f frame) bool { return f.state == "fall" })
	for _, w := range windows() {
		set := f("coyote_ms=%d", w.ms)
		play(t, ladderRoom(), climbed+pressAt(last+w.ticks-70, "right", "jump", 1), set).happens("jump", last+w.ticks)
		play(t, ladderRoom(), climbed+pressAt(last+w.ticks-69, "right", "jump", 1), set).never("jump")

		hanging, set := hall().Grant(noMoves()).Add("ladder", room.Box(880, 0, 16, 600)).Spawn(808, shelf), f("jump_buffer_ms=%d", w.ms)
		due := play(t, hanging, "60 right up").when("on it", func(f frame) bool { return f.state == "climb" }) + 1
		play(t, hanging, pressAt(due-w.ticks, "right up", "jump", 30), set).happens("jump", due)
		play(t, hanging, pressAt(due-w.ticks-1, "right up", "jump", 30), set).never("jump")
	}
}

func TestALadderIsTakenFromWater(t *testing.T) {
	r := play(t, pool().Add("ladder", room.Box(800, 300, 16, 130)), "250 up")
	r.is("y", r.last().y, 300)
}

func TestATapJustBeforeADiveLeapsFromTheSurface(t *testing.T) {
	splash := play(t, pool().Spawn(808, 200), "90").first("splash")
	for early := -1; early <= 2; early++ {
		play(t, pool().Spawn(808, 200), pressAt(splash-early, "", "jump", 1)+"; 9").never("air_jump").first("jump")
	}
}
