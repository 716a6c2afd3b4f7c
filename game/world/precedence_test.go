package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
)

func TestRow1TheDeadDoNothing(t *testing.T) {
	thorns := hall().Block(room.Box(830, 630, 16, 10), hazard)
	death := play(t, thorns, "30 right").first("death")
	r := play(t, thorns, f("%d right; 8; 1 left jump dash attack; 20", death), "dash_buffer_ms=200", "attack_buffer_ms=200")
	r.never("jump", "air_jump", "dash", "attack").isIn("dead", death, death+9).is("x", r.at(death+9).x, r.at(death).x)
}

// prickly hurts the player on tick 1.
func prickly(r *room.Room, feetY float64) *room.Room { return r.Cactus(room.Box(810, feetY-10, 8, 8)) }

func TestRow2APressInHitstunWaitsInItsOwnBuffer(t *testing.T) {
	const free = 17 // hurt on tick 1, then 15 ticks without control
	for press, c := range map[string]struct{ event, key string }{
		"jump": {"air_jump", "jump_buffer_ms"}, "dash": {"dash", "dash_buffer_ms"}, "attack": {"attack", "attack_buffer_ms"},
	} {
		for _, w := range windows()[:6] {
			set := f("%s=%d", c.key, w.ms)
			play(t, prickly(sky(), shelf), pressAt(free-w.ticks, "", press, 30), set).happens(c.event, free)
			play(t, prickly(sky(), shelf), pressAt(free-w.ticks-1, "", press, 30), set).never(c.event)
		}
	}
	play(t, prickly(hall(), floor), pressAt(55, "", "jump", 10), "hitstun_ms=1000", "invulnerable_ms=3000").happens("jump", 62)
}

func TestRow3ADashGoesFirstAndAJumpInTheSameTickIsBuffered(t *testing.T) {
	r := play(t, hall(), "5 right dash jump").happens("dash", 1).happens("jump", 2)
	r.holds("the dash's speed", r.last().vx > 400)
	play(t, hall(), "5 dash jump", "jump_buffer_ms=0").happens("dash", 1).never("jump")
	play(t, hall(), "1 dash; 12; 1 dash jump").happens("dash", 1).happens("jump", 14)
}

func shelves() *room.Room {
	return room.Draw(`
		........
		.P......
		----####
		----....
		........
		########`)
}

func TestRow4DownAndJumpDropsThroughThatSurfaceAlone(t *testing.T) {
	r := play(t, shelves(), "60 down jump", "jump_buffer_ms=300").happens("drop", 1).never("jump", "air_jump")
	r.is("y", r.last().y, 48)
	r = play(t, shelves().Block(room.Box(0, 34, 64, 1), oneWay), "60 down jump")
	r.is("y on a shelf just below", r.last().y, 34)
	play(t, shelves().Spawn(58.5, 32), "1 down jump").happens("jump", 1).never("drop")
	play(t, shelves(), "30 down").always("grounded", grounded)
	r = play(t, shelves(), "1 down jump; 30; 60 jump")
	r.is("y after jumping back up", r.last().y, 32)
}

func TestRow4DropsThroughAMovingOneWay(t *testing.T) {
	for _, dy := range []float64{-100, 100} {
		r := play(t, sky().Platform(room.Box(700, shelf, 200, 8), oneWay, room.Shuttle(0, dy, 90, 0)), "5; 100 down jump")
		r.happens("drop", 6).is("y", r.last().y, floor)
	}
}

func TestRow4ABufferedPressAndOneJustAfterADownLandingJumpInstead(t *testing.T) {
	above := func() *room.Room { return shelves().Spawn(24, -20) }
	land := play(t, above(), "60 down").first("land")
	play(t, above(), pressAt(land-1, "down", "jump", 5), "drop_guard_ms=0").happens("jump", land+1).never("drop")
	play(t, above(), pressAt(land+6, "down", "jump", 1)).happens("jump", land+6).never("drop")
	play(t, above(), pressAt(land+7, "down", "jump", 1)).happens("drop", land+7).never("jump")
	land = play(t, above(), "60").first("land")
	play(t, above(), f("%d; 1 down jump", land)).happens("drop", land+1)
}

func TestRow8AGroundJumpEndsAGroundDashAndKeepsItsSpeed(t *testing.T) {
	r := play(t, hall(), "4 right dash; 30 right jump", "overspeed_drag=0").happens("jump", 5).isIn("jump", 5, 20)
	r.is("vx", r.last().vx, 480).is("rise", r.rise(5), 56)
}

func TestRow8ComesBeforeAWallJump(t *testing.T) {
	play(t, hall().Block(room.Box(814, 0, 16, floor), solid), "1 right jump").happens("jump", 1).never("wall_jump")
	beside := ledge().Block(room.Box(846, 0, 16, floor), solid)
	last := play(t, beside, "30 right").leaves()
	play(t, beside, pressAt(last+3, "right", "jump", 20)).happens("jump", last+3).never("wall_jump")
}

func TestRow9AJumpInAnAirDashWaitsForItsEnd(t *testing.T) {
	const over = 25
	for _, w := range windows() {
		sets := []string{"dash_ms=400", f("jump_buffer_ms=%d", w.ms)}
		play(t, sky(), pressAt(over-w.ticks, "dash", "jump", 30), sets...).happens("air_jump", over).isIn("dash", 1, over-1)
		play(t, sky(), pressAt(over-w.ticks-1, "dash", "jump", 30), sets...).never("air_jump")
	}
	play(t, wallAt(20), pressAt(4, "dash", "jump", 10)).happens("wall_jump", 10).never("air_jump")
}

func TestRow10APressJustBeforeALandingWaitsForTheGround(t *testing.T) {
	for instead, r := range map[string]*room.Room{"air_jump": sky(), "wall_jump": wallAt(2)} {
		due := play(t, r, "120").first("land") + 1
		for _, w := range []window{{0, 0}, {33, 2}, {83, 5}, {120, 5}, {300, 5}} {
			set := f("jump_buffer_ms=%d", w.ms)
			play(t, r, pressAt(due-w.ticks, "", "jump", 10), set).happens("jump", due).never(instead)
			play(t, r, pressAt(due-w.ticks-1, "", "jump", 10), set).happens(instead, due-w.ticks-1).never("jump")
		}
	}
}

func TestRow10ForeseesAPlatformAndTheButtonsHeld(t *testing.T) {
	for held, r := range map[string]*room.Room{
		"":     sky().Platform(room.Box(700, 500, 200, 8), oneWay, room.Shuttle(0, -400, 300, 0)),
		"down": sky(),
	} {
		due := play(t, r, "120 "+held).first("land") + 1
		play(t, r, pressAt(due-5, held, "jump", 10)).happens("jump", due).never("air_jump")
	}
}

func TestRow10DoesNotWaitForALandingThatHurts(t *testing.T) {
	due := play(t, sky(), "120").first("land") + 1
	bed := room.Box(790, floor-6, 40, 6)
	press := pressAt(due-4, "", "jump", 10)
	play(t, sky().Block(bed, hazard), press).happens("air_jump", due-4)
	play(t, sky().Cactus(bed), press).happens("air_jump", due-4)
	play(t, sky().Block(bed, hazard).Cactus(bed), press, "invincible=true").happens("jump", due)
}

func TestRow10GoesOnAtOnceWhenThePlayerSteersOff(t *testing.T) {
	brink := ledge().Spawn(836, 60)
	due := play(t, brink, "60").first("land") + 1
	play(t, brink, f("%d; 1 jump; 10 jump right", due-6)).happens("air_jump", due-4).never("jump")
}

func TestRow11AWallJumpComesBeforeTheAirJumpAndLeavesIt(t *testing.T) {
	play(t, wallAt(0), "15 jump; 1; 1 jump").happens("wall_jump", 1).happens("air_jump", 17)
}

func TestRow12APressThatFoundNoUseNeverSpendsALaterAirJump(t *testing.T) {
	sprung := sky().Spring(room.Box(790, 200, 40, 8), 96)
	spring := play(t, sprung, "1 jump; 60").first("spring")
	play(t, sprung, f("1 jump; %d; 20 jump", spring-3)).happens("air_jump", 1).happens("spring", spring)
}

func TestRow13FiringEitherBufferClearsBoth(t *testing.T) {
	sets := []string{"jump_buffer_ms=300", "wall_buffer_ms=300", "jump_height=16", "jump_apex_ms=150", "landing_wait_ms=0"}
	corner := func(y float64) *room.Room { return wallAt(8).Spawn(808, y).Grant(level.Abilities{WallJump: true}) }
	play(t, corner(floor-1), "1 right jump; 30 right", sets...).never("wall_jump").first("jump")
	r := play(t, corner(floor-12), "1 right jump; 30 right", append(sets, "jump_cut_height=0")...).never("jump")
	r.holds("a landing within the buffer", r.first("wall_jump") < r.first("land") && r.first("land") < 18)
}

func TestDashAndAttackAreDroppedUnlessTheyHaveABuffer(t *testing.T) {
	for press, ready := range map[string]int{"dash": 22, "attack": 19} {
		for _, w := range windows()[:6] {
			set := f("%s_buffer_ms=%d", press, w.ms)
			play(t, hall(), f("1 %s; %d; 30 %[1]s", press, ready-w.ticks-2), set).happens(press, 1, ready)
			play(t, hall(), f("1 %s; %d; 30 %[1]s", press, ready-w.ticks-3), set).happens(press, 1)
		}
	}
}

func TestNoActionsBufferEatsAnothers(t *testing.T) {
	play(t, prickly(sky(), shelf), "14; 5 jump attack", "attack_buffer_ms=100").happens("air_jump", 17).happens("attack", 17)
	play(t, prickly(sky(), shelf), "14; 5 dash attack", "attack_buffer_ms=100", "dash_buffer_ms=100").happens("dash", 17).happens("attack", 17)
	play(t, hall(), "1 dash; 17; 1 dash; 5 jump", "dash_buffer_ms=100").happens("jump", 20).happens("dash", 1, 22)
}

func TestRow4DropsThroughAOneWaySlopeAcrossItsSeam(t *testing.T) {
	lower, upper := room.Slope(790, shelf+22, 806, shelf+6, shelf+22), room.Slope(806, shelf+6, 822, shelf-10, shelf+6)
	lower.Material, upper.Material = oneWay, oneWay
	r := play(t, sky().Spawn(808, shelf-2).Shapes(lower, upper), "100 down jump").happens("drop", 1)
	r.is("y", r.last().y, floor)
}

func TestRow4AnAirJumpGetsBackOntoTheSurfaceJustDroppedThrough(t *testing.T) {
	r := play(t, sky().Block(room.Box(700, shelf, 200, 4), oneWay), "1 down jump; 3; 60 jump").happens("air_jump", 5)
	r.is("y", r.last().y, shelf)
}

func TestRow4TheDropButtonNeverJumpsAndASlantedStickNeverDrops(t *testing.T) {
	drop := []player.Input{{Pressed: player.Drop}}
	playInputs(t, shelves(), drop).happens("drop", 1)
	playInputs(t, hall(), drop).never("drop", "jump")
	slanted := []player.Input{{Held: player.Down | player.Slant, Pressed: player.Jump}}
	playInputs(t, shelves(), slanted).happens("jump", 1)
	playInputs(t, sky().Grant(noMoves()), slanted).isIn("fall", 1, 1)
}

func TestRow10WaitsOnlyForWhatIsLeftOfTheBuffer(t *testing.T) {
	play(t, hall().Spawn(808, floor-2), pressAt(6, "dash", "jump", 10)).happens("jump", 13)
	play(t, hall().Spawn(808, floor-2), pressAt(5, "dash", "jump", 10)).happens("air_jump", 10)
}

func TestRow10DoesNotWaitForACrush(t *testing.T) {
	low := func() *room.Room { return hall().Spawn(808, floor-3) }
	play(t, low(), "5 jump").happens("jump", 5)
	play(t, low().Platform(room.Box(700, 574, 200, 40), solid, room.Shuttle(0, 40, 150, 0)), "5 jump").happens("air_jump", 1)
}
