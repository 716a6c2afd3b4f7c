package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
)

func TestASpringLaunchesByItsHeightWhateverIsHeld(t *testing.T) {
	for _, held := range []string{"", "jump", "down"} {
		for _, height := range []float64{24, 96, 300} {
			r := play(t, sky().Grant(noMoves()).Spring(room.Box(800, floor-8, 16, 8), height), "150 "+held)
			r.is("peak", r.peak(r.first("spring")).y, floor-8-height)
		}
	}
	for _, top := range []float64{floor - 8, floor} {
		r := play(t, hall().Spring(room.Box(830, top, 16, 8), 96), "50 right")
		r.is("peak after walking in", r.peak(r.first("spring")).y, floor-96).holds("one launch", len(r.ticksOf("spring")) == 1)
	}
}

func TestABlockCrumblesAfterItsDelayAndReturns(t *testing.T) {
	r := play(t, hall().Spawn(808, floor-40).Crumble(room.Box(790, floor-40, 32, 8), 200, 1000), "80; 60 jump", "corner_correction=0")
	r.happens("crumble", 1).happens("crumbled", 13).is("last tick on it", float64(r.leaves()), 13).is("rise under the returned block", r.rise(81), 10)
}

func TestABlockDoesNotReturnInsideThePlayer(t *testing.T) {
	r := play(t, hall().Spawn(808, floor-16).Crumble(room.Box(800, floor-16, 16, 16), 100, 500), "100; 20 right; 30 left").never("death")
	r.is("y while it waits", r.at(100).y, floor).is("x against the returned block", r.last().x, 822)
}

func TestWindIsADriftThatTheVelocityLeavesOut(t *testing.T) {
	everywhere := room.Box(0, 0, 1600, floor)
	r := play(t, hall().Wind(everywhere, -90, 0).Wind(everywhere, -60, 0), "30").isIn("idle", 1, 30)
	r.is("drift in a tick", r.at(30).x-r.at(29).x, -1.5).is("vx", r.last().vx, 0).holds("an eased start", r.at(1).x > 807)
	r = play(t, hall().Wind(everywhere, 0, -500), "60")
	r.is("rise in a tick of an updraft", r.at(59).y-r.at(60).y, 100.0/60)
	play(t, hall().Wind(everywhere, 0, -300), "60").always("grounded", grounded)
}

func course() *room.Room {
	return room.Draw(`
		....................
		....................
		P.o.C....^....G.....
		####################`)
}

func TestControlReturnsAtTheCheckpointWithinTwelveTicksOfADeath(t *testing.T) {
	r := play(t, course(), "70 right")
	death, respawn := r.first("death"), r.first("respawn")
	r.holds("one checkpoint", len(r.ticksOf("checkpoint")) == 1).is("x", r.at(respawn).x, 72).is("y", r.at(respawn).y, 48)
	r.holds("control in time", r.at(death+12).x > 72).holds("the collectible kept", r.world.CollectedCount() == 1 && r.world.HasCollected(0))
	r = play(t, course(), "12 right; 1 retry; 20 right").happens("respawn", 13)
	r.is("x before any checkpoint", r.at(13).x, 8).holds("one collection", len(r.ticksOf("collect")) == 1)
}

func TestRespawningPutsEverythingBackAsItFirstWas(t *testing.T) {
	busy := riding(solid, room.Shuttle(0, 60, 40, 0)).Vulture(room.Box(825, 143, 16, 12), room.Shuttle(-100, 0, 30, 0)).
		Cactus(room.Box(730, 140, 8, 80)).Crumble(room.Box(800, shelf, 16, 2), 0, 0)
	const life = "1 attack; 59 left; "
	r := play(t, busy, life+"1 retry;"+life).happens("respawn", 61).happens("defeat", 1, 62).happens("crumbled", 2, 63)
	r.holds("a lost heart", r.at(60).hearts == 2).during(62, 121, "as in the first life", func(f frame) bool {
		first := r.at(f.tick - 61)
		return f.x == first.x && f.y == first.y && f.hearts == first.hearts
	})
}

func TestTheGoalEndsTheRun(t *testing.T) {
	r := play(t, course(), "30 right; 80 right jump")
	goal := r.first("goal")
	r.happens("goal", goal).holds("a stopped world", r.world.Finished() && int(r.world.Tick()) == goal)
}

func TestNothingHurtsTheInvincible(t *testing.T) {
	play(t, course().Cactus(room.Box(100, 20, 16, 28)), "100 right", "invincible=true").never("hurt", "death").first("goal")
}

func TestAPitReturnsTheInvincibleToTheLastGround(t *testing.T) {
	pit := func() *room.Room { return room.Draw(`.................. P................. ##................`) }
	step := room.Box(32, 32, 48, 8)
	for edge, r := range map[float64]*room.Room{
		32: pit().Crumble(step, 50, 0), 80: pit().Platform(step, solid, physics.Path{}), 96: pit().Block(room.Box(32, 32, 64, 8), oneWay),
	} {
		got := play(t, r, "70 right", "invincible=true").never("death", "respawn")
		back := got.at(got.first("rescue"))
		got.near("x", back.x, edge-6, 2).holds("grounded", back.grounded)
	}
	r := play(t, pit().Spawn(100, 32).Platform(room.Box(90, 32, 20, 8), solid, room.Shuttle(100, 0, 30, 0)), "10 right; 40", "invincible=true")
	r.holds("back on the platform", r.at(r.first("rescue")).grounded)
}

func TestSignsAndSectionsKnowThePlayer(t *testing.T) {
	signed := hall().Sign(room.Box(800, 600, 16, 40), "hello").Section(room.Box(850, 0, 200, floor), "east")
	if w := play(t, signed, "1").world; w.Sign() != 0 || w.Section() != -1 {
		t.Errorf("at the spawn: sign %d, section %d", w.Sign(), w.Section())
	}
	if w := play(t, signed, "30 right").world; w.Sign() != -1 || w.Section() != 0 {
		t.Errorf("further on: sign %d, section %d", w.Sign(), w.Section())
	}
}

func TestStartAtLiftsThePlayerOutOfTheFloor(t *testing.T) {
	w := play(t, hall(), "").world
	w.StartAt(room.Point(100, floor+5))
	if got := frameOf(w); got.x != 100 || got.y != floor || !got.grounded {
		t.Errorf("started as %+v", got)
	}
}

func TestReleasingJumpDoesNotCutASpringMetOnTheWayUp(t *testing.T) {
	r := play(t, hall().Spring(room.Box(800, 600, 16, 8), 96), "5 jump; 40")
	r.is("rise", r.rise(r.first("spring")+1), 96)
}

func TestOverlappingCheckpointsAreReachedOnce(t *testing.T) {
	play(t, room.Draw(`.. CC ##`).Spawn(16, 32), "10").happens("checkpoint", 1)
}
