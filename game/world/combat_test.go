package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

func TestASwingReachesSixteenPixelsForwardUpAndDown(t *testing.T) {
	// The player's box is x 802 to 814, y 138 to 160.
	targets := map[string]physics.Box{
		"right": room.Box(830, 143, 16, 12), "left": room.Box(770, 143, 16, 12),
		"up": room.Box(800, 110, 16, 12), "down": room.Box(800, 176, 16, 12),
	}
	for aim := range targets {
		for side, target := range targets {
			r := play(t, sky().Vulture(target, physics.Path{}), "1 attack "+aim).happens("attack", 1)
			r.holds("a hit only toward "+side, r.last().has("hit") == (aim == side) && r.on("vulture") == (aim != side))
		}
	}
	play(t, hall().Beetle(room.Box(830, 630, 14, 10), 0), "1 attack down").happens("hit", 1).never("pogo")
	play(t, hall().Cactus(room.Box(830, 600, 16, 40)), "1 attack").happens("hit", 1)
	play(t, hall().Cactus(room.Box(840, 600, 16, 40)), "10 attack").never("hit")
}

func TestTheArcWidensByTheTargetsRadius(t *testing.T) {
	around := func(size float64) physics.Box { return room.Box(820-size/2, 609-size/2, size, size) } // 59° above the aim
	play(t, hall().Cactus(around(12)), "1 attack").happens("hit", 1)
	play(t, hall().Cactus(around(8)), "1 attack").never("hit")
}

func TestAHitRecoilsOnceAndACactusSurvivesIt(t *testing.T) {
	r := play(t, hall().Cactus(room.Box(820, 620, 16, 20)), "1 attack; 30").happens("hit", 1)
	r.is("vx", r.at(1).vx, -140).holds("a living cactus", r.on("cactus"))
	r = play(t, hall().Cactus(room.Box(780, 620, 16, 20)), "3 left attack")
	r.is("vx", r.last().vx, 140)
	r = play(t, hall().Cactus(room.Box(800, 570, 16, 16)), "4 jump; 1 jump up attack").happens("hit", 5)
	r.holds("the rise stopped", r.last().vy >= 0)
}

func TestSwingsAreARecoveryApart(t *testing.T) {
	for _, w := range []window{{100, 6}, {300, 18}, {1000, 60}} {
		set := f("attack_recovery_ms=%d", w.ms)
		play(t, hall(), f("1 attack; %d; 1 attack", w.ticks-1), set).happens("attack", 1, 1+w.ticks)
		play(t, hall(), f("1 attack; %d; 1 attack", w.ticks-2), set).happens("attack", 1)
	}
}

func TestADownwardHitOnAnEnemyOrAHazardIsAPogo(t *testing.T) {
	below := room.Box(800, shelf+12, 16, 12)
	for _, target := range []*room.Room{sky().Cactus(below), sky().Vulture(below, physics.Path{}), sky().Block(below, hazard)} {
		r := play(t, target, "1 down attack; 25").happens("pogo", 1).never("hurt", "death")
		r.is("rise", r.rise(1), 48)
	}
	play(t, sky().Block(below, solid), "10 down attack").never("pogo")
	play(t, hall().Block(room.Box(820, 620, 16, 20), hazard), "10 attack").never("hit")
}

func TestTheFastestFallStillPogosBeforeItIsHurt(t *testing.T) {
	fastest := []string{"fast_fall_speed=1600", "fast_fall_gravity=4"}
	for y := 500.0; y < 530; y += 3 {
		bed := sky().Block(room.Box(700, y, 200, 8), hazard)
		death := play(t, bed, "60 down", fastest...).first("death")
		play(t, bed, pressAt(death-3, "down", "attack", 6), fastest...).never("death").first("pogo")
	}
}

func TestAnEnemyTakesAHeartAndKnocksThePlayerUpAndAway(t *testing.T) {
	for x, away := range map[float64]float64{810: -140, 798: 140} {
		r := play(t, hall().Cactus(room.Box(x, 620, 8, 20)), "30").happens("hurt", 1)
		r.is("vx", r.at(1).vx, away).is("rise", r.rise(2), 20).holds("two hearts", r.last().hearts == 2)
	}
}

func TestHitstunDisablesControlForItsTicks(t *testing.T) {
	for _, w := range []window{{0, 0}, {100, 6}, {250, 15}, {1000, 60}} {
		set := f("hitstun_ms=%d", w.ms)
		limp := play(t, prickly(sky(), shelf), "70", set).isIn("hitstun", 1, w.ticks)
		r := play(t, prickly(sky(), shelf), "1; 69 left down", set)
		steered := r.when("steered", func(f frame) bool { return f.x != limp.at(f.tick).x })
		r.is("first tick of control", float64(steered), float64(w.ticks+2)).holds("no stun by then", r.at(steered).state != "hitstun")
	}
}

func TestNoEnemyHurtsAgainUntilInvulnerabilityEndsAndTheLastHeartKills(t *testing.T) {
	for _, w := range []window{{0, 1}, {500, 30}, {3000, 180}} {
		thicket := hall().Cactus(room.Box(0, 500, 1600, 140)).Cactus(room.Box(0, 500, 1600, 140))
		play(t, thicket, f("%d", 2*w.ticks+2), f("invulnerable_ms=%d", w.ms)).
			happens("hurt", 1, 1+w.ticks, 1+2*w.ticks).happens("death", 1+2*w.ticks)
	}
}

func TestEnemiesAreNotSolidAndHazardsIgnoreInvulnerability(t *testing.T) {
	r := play(t, hall().Cactus(room.Box(830, 500, 16, 140)).Block(room.Box(900, 500, 16, 140), hazard), "100 right", "invulnerable_ms=3000")
	r.holds("a death beyond the cactus", r.at(r.first("death")).x > 890 && r.at(r.first("death")-1).hearts == 2)
}

func TestAFastVultureCannotPassThroughThePlayer(t *testing.T) {
	for x := 600.0; x < 650; x += 7 {
		play(t, hall().Vulture(room.Box(x, 620, 16, 12), room.Shuttle(600, 0, 3000, 0)), "10").first("hurt")
	}
}

func TestABeetleTurnsAtEdgesAndWalls(t *testing.T) {
	w := play(t, room.Draw(`
		P.......#
		#...b...#
		#.#######`), "").world
	beetle, tuning := thing(w, "beetle", 0), w.Tune(valuesWith(t))
	beat, facing := w.Status(beetle).Box, w.Status(beetle).Facing
	for range 600 {
		w.Step(player.Input{}, &tuning)
		beat = beat.Union(w.Status(beetle).Box)
	}
	if facing != -1 || beat.Top != physics.ToPx(22) || beat.Bottom != physics.ToPx(32) ||
		physics.Abs(beat.Left-physics.ToPx(32)) > 3*physics.Pixel || physics.Abs(beat.Right-physics.ToPx(128)) > physics.Pixel {
		t.Errorf("it sets off toward %d and covers x %g to %g, y %g to %g", facing, beat.Left.Float(), beat.Right.Float(), beat.Top.Float(), beat.Bottom.Float())
	}
}

func TestASwingHitsForItsTimeUnlessAWoundCutsItShort(t *testing.T) {
	swoop := func() *room.Room { return hall().Vulture(room.Box(900, 623, 16, 12), room.Shuttle(-90, 0, 300, 0)) }
	inReach := play(t, swoop(), "20 attack", "attack_ms=300").first("hit")
	play(t, swoop(), pressAt(inReach-5, "", "attack", 10)).happens("hit", inReach)
	play(t, swoop(), pressAt(inReach-6, "", "attack", 10)).never("hit")
	play(t, swoop().Cactus(room.Box(802, 630, 4, 4)), "20 attack", "attack_ms=300", "hitstun_ms=0", "knockback_height=1").happens("hurt", 1).never("hit")
}
