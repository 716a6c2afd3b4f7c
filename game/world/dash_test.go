package world_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
)

func TestADashGoesEightWaysAtOneSpeedWithoutGravity(t *testing.T) {
	for held, eighths := range map[string]float64{
		"": 0, "right": 0, "right down": 1, "down": 2, "left down": 3, "left": 4, "left up": 5, "up": 6, "right up": 7,
	} {
		for speed, w := range map[float64]window{200: {50, 3}, 480: {150, 9}, 1000: {400, 24}} {
			r := play(t, sky(), f("%d dash %s", w.ticks+1, held), f("dash_speed=%g", speed), f("dash_ms=%d", w.ms)).isIn("dash", 1, w.ticks)
			down, right := math.Sincos(eighths * math.Pi / 4)
			length, end := speed*float64(w.ticks)/60, r.at(w.ticks)
			r.is("dx", end.x-808, right*length).is("dy", end.y-shelf, down*length).is("speed", math.Hypot(end.vx, end.vy), speed)
			// The tick after it has steering and gravity again.
			r.holds("an end at run speed", r.last().state != "dash" && math.Abs(r.last().vx) <= 180 && math.Abs(r.last().vy) <= 180+2*fallGravity+0.1)
		}
	}
	r := play(t, hall(), "1 left; 1 dash")
	r.is("vx the way it faces", r.last().vx, -480)
}

func TestADashCanBeReaimedInItsFirstThreeTicks(t *testing.T) {
	r := play(t, sky(), "2 dash; 3 up")
	r.is("vy", r.last().vy, -480).is("vx", r.last().vx, 0)
	r = play(t, sky(), "3 dash; 3 up")
	r.is("vy", r.last().vy, 0).is("vx", r.last().vx, 480)
}

func TestAGroundDashAimedDownGoesLevel(t *testing.T) {
	r := play(t, hall(), "9 down left dash").always("grounded", grounded)
	r.is("x", r.last().x, 808-72)
}

func TestDashCooldownCountsFromItsEnd(t *testing.T) {
	for _, w := range []window{{0, 0}, {200, 12}, {1000, 60}} {
		set := f("dash_cooldown_ms=%d", w.ms)
		play(t, hall(), f("1 dash; %d; 1 dash", 8+w.ticks), set).happens("dash", 1, 10+w.ticks)
		play(t, hall(), f("1 dash; %d; 1 dash", 7+w.ticks), set).happens("dash", 1)
	}
}

func TestThereIsOneDashInTheAir(t *testing.T) {
	const thrice = "1 dash; 21; 1 dash; 21; 1 dash"
	play(t, sky(), thrice).happens("dash", 1)
	play(t, sky(), thrice, "extra_dashes=1").happens("dash", 1, 23)
	play(t, sky().Grant(noMoves()), thrice, "extra_dashes=1").happens("dash", 1)
	play(t, ledge(), thrice).happens("dash", 1, 23)
}

func TestLandingSpringsAndPogoRefillTheDashAndTheAirJump(t *testing.T) {
	const spend = "1 jump; 1 dash up; 20; "
	pad := room.Box(700, shelf+40, 200, 8)
	reach := play(t, sky(), spend+"60").when("near the pad", func(f frame) bool { return f.y > shelf+22 && f.vy > 0 })
	for event, r := range map[string]*room.Room{
		"land": sky().Block(pad, solid), "spring": sky().Spring(pad, 96), "pogo": sky().Block(pad, hazard),
	} {
		got := play(t, r, spend+f("%d; 8 down attack; 4; 1 jump; 1; 1 jump; 1 dash", reach-22))
		got.first(event)
		got.holds("both moves twice after a "+event, len(got.ticksOf("air_jump")) == 2 && len(got.ticksOf("dash")) == 2)
	}
}

func TestALevelDashIsLiftedOntoALedgeThatItClips(t *testing.T) {
	for _, material := range []physics.Material{solid, oneWay} {
		for _, reach := range []float64{0, 3, 6, 8} {
			dash := func(clip float64) run {
				return play(t, sky().Block(room.Box(840, shelf-clip, 100, 16), material), "9 dash", f("corner_correction=%g", reach))
			}
			r := dash(reach)
			r.is("y", r.last().y, shelf-reach).is("x", r.last().x, 880).holds("grounded", r.last().grounded)
			r = dash(reach + 0.01)
			r.is("y", r.last().y, shelf).is("x", r.last().x, map[physics.Material]float64{solid: 834, oneWay: 880}[material])
		}
	}
}

func TestReleasingJumpDoesNotCutTheEndOfADash(t *testing.T) {
	r := play(t, hall(), "3 jump; 10 dash up", "jump_cut_height=0")
	r.is("vy", r.last().vy, -180+fallGravity/1.8)
}

func TestAWoundASpringAndAHitEndADash(t *testing.T) {
	ahead := room.Box(850, floor-20, 8, 20)
	for event, r := range map[string]run{
		"hurt":   play(t, hall().Cactus(ahead), "9 dash", "hitstun_ms=0"),
		"spring": play(t, hall().Spring(ahead, 96), "9 dash"),
		"hit":    play(t, hall().Cactus(ahead), "9 dash attack"),
	} {
		r.during(r.first(event), 9, "out of the dash", func(f frame) bool { return f.state != "dash" && math.Abs(f.vx) <= 180 })
	}
}
