package world_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
)

func TestAHeldJumpRisesItsHeightAndPeaksOnTime(t *testing.T) {
	for _, height := range []float64{16, 33.3, 56, 160} {
		for _, apexMs := range []float64{150, 158, 209, 350, 575, 800} {
			for _, floatMs := range []int{0, 67, 150} {
				r := play(t, hall(), "60 jump", f("jump_height=%g", height), f("jump_apex_ms=%g", apexMs), f("apex_float_ms=%d", floatMs))
				r.is("rise", r.rise(1), height).near("ticks to the peak", float64(r.peak(1).tick), apexMs*60/1000, 1)
			}
		}
	}
}

func TestLaunchSpeedAndGravityFollowFromHeightAndTime(t *testing.T) {
	const gravity = 2 * 56 / (0.35 * 0.35) / 60 // px/s in a tick
	r := play(t, hall(), "30 jump", "apex_float_ms=0", "fall_gravity=2.5").isIn("jump", 1, 20).isIn("fall", 21, 30)
	r.is("first vy", r.at(1).vy, -2*56/0.35+gravity).is("rising gravity", r.at(9).vy-r.at(8).vy, gravity)
	r.is("falling gravity", r.at(23).vy-r.at(22).vy, 2.5*gravity)
}

func TestReleaseLeavesTheCutHeightToRise(t *testing.T) {
	for _, cut := range []float64{0, 12, 30} {
		r := play(t, hall(), "3 jump; 40", f("jump_cut_height=%g", cut))
		r.is("rise after release", r.rise(4), cut)
	}
	r := play(t, hall(), "1 jump; 40", "jump_cut_height=160")
	r.is("rise", r.rise(1), 56)
}

func TestALongerHoldNeverGivesALowerJump(t *testing.T) {
	for _, sets := range [][]string{nil, {"jump_cut_height=0"}, {"jump_height=160", "jump_apex_ms=150"}, {"jump_height=16", "jump_apex_ms=800"}} {
		previous := 0.0
		for hold := 1; hold <= 50; hold++ {
			r := play(t, hall(), f("%d jump; 50", hold), sets...)
			r.holds(f("a rise of at least %g", previous), r.rise(1) >= previous-0.001)
			previous = r.rise(1)
		}
	}
}

const fallGravity = 1.8 * 2 * 56 / (0.35 * 0.35) / 60 // px/s in a tick, by default

func TestApexFloatHalvesGravityWhileJumpIsHeld(t *testing.T) {
	for _, w := range []window{{0, 0}, {67, 4}, {150, 9}} {
		r := play(t, hall(), "40 jump", f("apex_float_ms=%d", w.ms))
		end := 21 + w.ticks
		r.is("vy after the float", r.at(end).vy, float64(w.ticks)*fallGravity/2).is("gravity after it", r.at(end+1).vy-r.at(end).vy, fallGravity)
	}
	r := play(t, hall(), "22 jump; 1")
	r.is("vy after letting go", r.last().vy, 1.5*fallGravity)
	r = play(t, sky().Grant(noMoves()), "2 jump")
	r.is("vy with no apex", r.last().vy, 2*fallGravity)
}

func TestFallingEndsAtTerminalSpeed(t *testing.T) {
	for _, limit := range []float64{100, 400, 900} {
		r := play(t, sky(), "40", f("max_fall_speed=%g", limit))
		r.is("vy", r.last().vy, limit)
	}
}

func TestDownFastFallsFromTheApexOn(t *testing.T) {
	r := play(t, hall(), "30 jump down", "fast_fall_gravity=3").isIn("jump", 1, 20).isIn("fast_fall", 21, 30)
	r.is("rise", r.rise(1), 56).is("gravity", r.at(22).vy, 3*fallGravity)
	r = play(t, sky(), "20 down; 1")
	r.is("vy", r.at(20).vy, 560).is("vy after letting go", r.last().vy, 400)
	r = play(t, sky(), "20 down", "fast_fall_speed=100")
	r.is("vy, which down never slows", r.last().vy, 400)
}

// surfaces end at x 832, 24 px right of the spawn, with nothing below for a long way.
func surfaces() map[string]func() *room.Room {
	top := room.Box(400, shelf, 432, 16)
	return map[string]func() *room.Room{
		"rock":    ledge,
		"one-way": func() *room.Room { return hall().Block(top, oneWay).Spawn(808, shelf) },
		"slope": func() *room.Room {
			return hall().Shapes(room.Slope(702, shelf-50, 832, shelf+15, shelf+32)).Spawn(808, shelf)
		},
		"platform going sideways": func() *room.Room {
			return hall().Platform(top, solid, room.Shuttle(-300, 0, 20, 0)).Spawn(808, shelf)
		},
		"platform going down": func() *room.Room {
			return hall().Platform(top, oneWay, room.Shuttle(0, 300, 40, 0)).Spawn(808, shelf)
		},
	}
}

func TestGroundJumpsAreAlikePlainLateAndEarlyOnEverySurface(t *testing.T) {
	const hop = 12 + (320-320.0/42)/60 // the cut height, and one tick of launch
	for name, surface := range surfaces() {
		t.Run(name, func(t *testing.T) {
			off := play(t, surface(), "40 right").leaves()
			down := play(t, surface().Spawn(808, 100), "60").first("land")
			for hold, height := range map[int]float64{1: hop, 40: 56} {
				for tick, r := range map[int]run{
					2:        play(t, surface(), pressAt(2, "", "jump", hold)+"; 30"),
					off + 6:  play(t, surface(), pressAt(off+6, "right", "jump", hold)+"; 30"),
					down + 1: play(t, surface().Spawn(808, 100), pressAt(down-3, "", "jump", hold)+"; 30"),
				} {
					// The first tick's rise is the same everywhere, but a platform sinks before it.
					r.happens("jump", tick).never("air_jump", "wall_jump", "drop").is("rise", r.rise(tick+1)+hop-12, height)
				}
			}
		})
	}
}

func TestAirAndWallJumpsAreAlikeAfterLeavingEverySurface(t *testing.T) {
	for name, surface := range surfaces() {
		t.Run(name, func(t *testing.T) {
			walled := func() *room.Room {
				return surface().Block(room.Box(890, 0, 16, floor), solid).Grant(level.Abilities{WallJump: true})
			}
			touch := play(t, walled(), "60 right").when("near the wall", func(f frame) bool { return f.x >= 880 })
			for _, held := range []bool{true, false} {
				hold := map[bool]int{true: 30, false: 1}[held]
				check := func(r run, event string, tick int, height float64) {
					if r.happens(event, tick).never("jump"); held {
						r.is("rise", r.rise(tick), height)
					} else {
						r.is("rise after release", r.rise(tick+1), 12)
					}
				}
				check(play(t, surface(), pressAt(25, "right", "jump", hold)+"; 30"), "air_jump", 25, 40)
				check(play(t, surface(), f("25 right; 7 right dash; %d jump; 30", hold)), "air_jump", 35, 40)
				check(play(t, walled(), f("70 right; %d jump; 30", hold)), "wall_jump", 71, 56)
				check(play(t, walled(), f("70 right; 8 left; %d jump; 30", hold)), "wall_jump", 79, 56)
				check(play(t, walled(), pressAt(touch-2, "right", "jump", hold)+"; 30 right"), "wall_jump", touch+1, 56)
			}
		})
	}
}

func TestAirJumpsAreCountedAndRefilledByALanding(t *testing.T) {
	const taps = "2 jump; 2; 2 jump; 2; 2 jump; 2; 2 jump; 2; 2 jump; 2"
	play(t, hall(), taps).happens("air_jump", 5)
	play(t, hall(), taps+"; 60;"+taps).happens("air_jump", 5, 85)
	play(t, hall(), taps, "extra_air_jumps=2").happens("air_jump", 5, 9, 13)
	play(t, hall().Grant(noMoves()), taps, "extra_air_jumps=1").happens("air_jump", 5)
	for _, height := range []float64{16, 160} {
		r := play(t, sky(), "20; 50 jump", f("air_jump_height=%g", height))
		r.is("rise", r.rise(21), height)
	}
}

func TestAMoveThatIsNotGrantedDoesNothing(t *testing.T) {
	walled := func() *room.Room { return sky().Block(room.Box(814, 0, 16, floor), solid).Grant(noMoves()) }
	plain := play(t, walled(), "30")
	play(t, walled(), "10 right; 10 right jump dash attack; 10 right").
		always("a plain fall", func(f frame) bool { return f.y == plain.at(f.tick).y && f.state == "fall" && f.events == nil })
}

func TestCornerCorrectionSlidesAHeadRoundACorner(t *testing.T) {
	ceiling := func(overlap float64) *room.Room { return hall().Block(room.Box(814-overlap, 580, 64, 16), solid) }
	for _, reach := range []float64{0, 3, 6, 8} {
		set := f("corner_correction=%g", reach)
		r := play(t, ceiling(reach), "30 jump", set)
		r.is("rise", r.rise(1), 56).is("x", r.last().x, 808-reach).is("vx", r.last().vx, 0)
		r = play(t, ceiling(reach+0.01), "30 jump", set)
		r.is("rise", r.rise(1), 22).is("x", r.last().x, 808)
	}
	r := play(t, ceiling(3), "30 jump right", "air_control=0")
	r.is("rise against the held direction", r.rise(1), 22)
	r = play(t, ceiling(3), "30 jump left", "air_control=0")
	r.is("rise with the held direction", r.rise(1), 56)
	r = play(t, ceiling(3).Block(room.Box(785, 500, 16, 140), solid), "30 jump")
	r.is("rise with no room to slide", r.rise(1), 22).always("straight", func(f frame) bool { return math.Abs(f.x-808) < 0.001 })
}

func TestACeilingEndsTheRise(t *testing.T) {
	r := play(t, hall().Block(room.Box(700, 590, 200, 16), solid), "10 jump").happens("bump", 3)
	r.is("y", r.at(3).y, 628).is("vy", r.at(3).vy, 0).isIn("fall", 3, 10)
}
