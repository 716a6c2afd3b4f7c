package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
)

// wallAt is the sky with a wall that far to the right of the player.
func wallAt(gap float64) *room.Room { return sky().Block(room.Box(814+gap, 0, 16, floor), solid) }

func TestHoldingTowardAWallWhileFallingSlides(t *testing.T) {
	for _, speed := range []float64{20, 80, 300} {
		r := play(t, wallAt(0), "20; 20 right; 1", f("wall_slide_speed=%g", speed)).isIn("fall", 1, 20).isIn("wall_slide", 21, 40).isIn("fall", 41, 41)
		r.during(21, 40, "at the slide's speed", func(f frame) bool { return f.vy == speed })
	}
	r := play(t, wallAt(0).Spawn(808, floor), "30 right jump").isIn("jump", 1, 20)
	r.is("rise", r.rise(1), 56)
}

func TestAWallJumpNeedsNoDirectionAndAWallWithinFourPixels(t *testing.T) {
	r := play(t, wallAt(4), "5; 30 jump", "wall_jump_push=300").happens("wall_jump", 6)
	r.is("rise", r.rise(6), 56).is("vx", r.at(6).vx, -300)
	play(t, wallAt(4.01), "5; 1 jump").never("wall_jump")
	r = play(t, sky().Spawn(10, shelf), "5; 1 jump").happens("wall_jump", 6)
	r.is("vx from the map's edge", r.last().vx, 240)
}

func TestAWallJumpBrieflyHoldsItsDirection(t *testing.T) {
	r := play(t, wallAt(0), "5; 20 right jump").during(6, 13, "held outward", func(f frame) bool { return f.vx == -240 })
	r.holds("steering afterwards", r.at(14).vx > -240)
}

func TestWallCoyoteTimeCountsFromTheLastTickThatStartsNearTheWall(t *testing.T) {
	walls := wallAt(0).Grant(level.Abilities{WallJump: true})
	last := play(t, walls, "30 left").when("out of reach", func(f frame) bool { return f.x < 804 })
	for _, w := range windows() {
		sets := []string{f("wall_coyote_ms=%d", w.ms), "coyote_ms=50"}
		r := play(t, walls, pressAt(last+w.ticks, "left", "jump", 1), sets...).happens("wall_jump", last+w.ticks)
		r.is("vx", r.last().vx, -240)
		play(t, walls, pressAt(last+w.ticks+1, "left", "jump", 1), sets...).never("wall_jump")
	}
}

func TestWallCoyoteTimeIsUsedOnceAndClearedByADash(t *testing.T) {
	play(t, wallAt(0), "1 jump; 3; 1 jump", "wall_coyote_ms=300").happens("wall_jump", 1).happens("air_jump", 5)
	play(t, wallAt(0), "1; 3 left dash; 1 jump", "wall_coyote_ms=300", "dash_ms=50").never("wall_jump")
}

func TestTheWallBufferCountsToTheFirstTickThatStartsNearTheWall(t *testing.T) {
	walls := wallAt(80).Grant(level.Abilities{WallJump: true})
	due := play(t, walls, "60 right").when("in reach", func(f frame) bool { return f.x >= 884 }) + 1
	for _, w := range windows() {
		for _, ground := range []string{"jump_buffer_ms=0", "jump_buffer_ms=300"} {
			sets := []string{f("wall_buffer_ms=%d", w.ms), ground}
			play(t, walls, pressAt(due-w.ticks, "right", "jump", 30), sets...).happens("wall_jump", due)
			play(t, walls, pressAt(due-w.ticks-1, "right", "jump", 30), sets...).never("wall_jump")
		}
	}
}

func TestWithNoCoyoteTimeAWallCanBeKickedOnTheTickAfterASpring(t *testing.T) {
	play(t, wallAt(0).Spawn(808, floor).Spring(room.Box(800, floor-8, 8, 8), 96), "1; 1 jump", "coyote_ms=0").happens("spring", 1).happens("wall_jump", 2)
}
