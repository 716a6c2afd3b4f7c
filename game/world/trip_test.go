package world_test

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// left is where the first thing of a class is at the end of the run.
func (r run) left(class string) float64 {
	return r.world.Status(thing(r.world, class, 0)).Box.Left.Float()
}

func liftRoom(properties ...string) *room.Room {
	return sky().AddMoving("platform", room.Box(780, 200, 64, 8), room.Shuttle(60, 0, 60, 500), properties...)
}

func TestATouchStartsOneTripThereAndBack(t *testing.T) {
	r := play(t, liftRoom("start=touch"), "400")
	start := r.first("land")
	r.happens("start", start).is("there", r.at(start+60).x, 868).is("waiting", r.at(start+90).x, 868).is("back", r.at(start+150).x, 808).is("staying", r.last().x, 808)
	r = play(t, liftRoom("start=touch"), "200; 1 jump; 40")
	r.holds("a hop starts it again", len(r.ticksOf("start")) == 2)
	r = play(t, liftRoom("start=touch"), "130; 1 jump; 100")
	r.happens("start", start, start+150)
}

func TestAChannelStartsATripEachTimeThatItComesOn(t *testing.T) {
	wired := func(properties ...string) *room.Room {
		return liftRoom(append(properties, "start=channel")...).Add("switch", room.Box(700, 0, 300, 199))
	}
	play(t, wired(), "200").never("start")
	play(t, wired(), "30; 1 attack; 200; 1 attack; 30; 1 attack").happens("start", 31, 232)
	r := play(t, wired("once=true"), "30; 1 attack; 200; 1 attack; 90").happens("start", 31)
	r.is("at the end for good", r.last().x, 868)
}

func TestOnceStopsALoopAfterOneLap(t *testing.T) {
	lap := physics.NewPath([]physics.Point{{}, room.Point(30, 0), room.Point(30, 40)}, true, physics.ToSpeed(60), 0)
	r := play(t, hall().AddMoving("platform", room.Box(100, 100, 9, 9), lap, "once=true"), "150")
	r.is("left", r.left("platform"), 100)
}

func chase(speed float64, properties ...string) *room.Room {
	return road().AddMoving("hazard", room.Box(-200, 0, 200, 320), room.Shuttle(2000, 0, speed, 0), append(properties, "once=true")...).
		Add("checkpoint", room.Box(600, 288, 16, 32))
}

func TestAChaseResumesItsLeadBeforeWhereItWasAtTheCheckpoint(t *testing.T) {
	for lead, ticks := range map[string]int{"2000": 120, "500": 30, "9000": 540} {
		r := play(t, chase(60, "lead_ms="+lead), "200 right; 1 retry")
		r.is("left", r.left("hazard"), -200+float64(max(0, r.first("checkpoint")-ticks)))
	}
	r := play(t, chase(60), "100 right; 1 retry")
	r.is("with no checkpoint", r.left("hazard"), -200)
}

func TestAChaseNeverResumesOnTopOfTheRespawn(t *testing.T) {
	for _, lead := range []string{"0", "100", "2000"} {
		r := play(t, chase(185, "lead_ms="+lead), "190 right; 400")
		r.first("checkpoint")
		deaths, respawns := r.ticksOf("death"), r.ticksOf("respawn")
		r.holds("a second to run in, with a lead of "+lead, deaths[1]-respawns[0] >= 60)
	}
}

func TestAMovingHazardIsSweptAndCanBeBouncedOn(t *testing.T) {
	thin := hall().AddMoving("hazard", room.Box(100, 600, 0.5, 40), room.Shuttle(1400, 0, 9000, 0))
	play(t, thin, "6").happens("death", 5)
	play(t, thin, "60", "invincible=true").never("death")
	saw := sky().AddMoving("hazard", room.Box(700, 300, 200, 8), room.Shuttle(20, 0, 20, 0))
	play(t, saw, "24; 1 down attack; 20").never("death").first("pogo")
}

func TestAHazardComesAndGoesOnTheTick(t *testing.T) {
	at := func(properties ...string) *room.Room {
		return hall().Add("hazard", room.Box(700, 600, 200, 40), append(properties, "on_ms=500", "off_ms=1000")...)
	}
	play(t, at(), "5").happens("death", 1)
	play(t, at("phase_ms=483"), "5").happens("death", 1)
	play(t, at("phase_ms=500"), "65").happens("death", 61)
	r := play(t, at("phase_ms=500"), "50")
	status := r.world.Status(thing(r.world, "hazard", 0))
	r.holds("a warning", !status.On && status.Left == 11 && status.Span == 60)
}

func TestABeetleRidesAStartedLift(t *testing.T) {
	r := play(t, liftRoom("start=channel").Add("switch", barrier).Beetle(room.Box(790, 190, 14, 10), 0).Spawn(100, floor), "60")
	r.is("left", r.left("beetle"), 790)
}

func TestARivalRunsItsRouteAsAPlayerWouldAndTouchesNothing(t *testing.T) {
	const route = "20 right; 15 right jump; 5 dash; 30 left"
	things := func() *room.Room {
		return hall().Add("collectible", room.Box(850, 500, 8, 140)).Add("switch", room.Box(850, 500, 8, 140), "touch=true")
	}
	lv := things().Spawn(100, floor).Add("rival", room.Box(802, floor-22, 12, 22)).Level()
	lv.Objects[2].Route, _ = replay.ReadScript(strings.NewReader(strings.ReplaceAll(route, ";", "\n")))
	w, alone, own := world.New(lv), world.New(things().Spawn(100, floor).Level()), play(t, things(), route)
	tuning := w.Tune(valuesWith(t, "run_speed=90"))
	for _, want := range own.frames[1:] {
		w.Step(holding(0, 1)[0], &tuning)
		alone.Step(holding(0, 1)[0], &tuning)
		got := w.Status(thing(w, "rival", 0))
		if got.Box.Feet() != room.Point(want.x, want.y) || got.Pose.String() != want.state || w.Hash() != alone.Hash() || w.EventNames() != nil {
			t.Fatalf("the rival is %+v, and a player %+v", got, want)
		}
	}
	for tick, in := range holding(0, 70) {
		if w.Step(in, &tuning); w.Status(thing(w, "rival", 0)).On != (tick < 59) {
			t.Fatalf("%d ticks after its route it is %+v", tick+1, w.Status(thing(w, "rival", 0)))
		}
	}
}

func TestARelayIsOneRivalThatWaitsForASlowPlayerAndNeverSkipsAhead(t *testing.T) {
	const legTicks = 60
	for name, c := range map[string]struct{ idleTicks, setsOffFrom, setsOffBy int }{"quick": {0, legTicks, legTicks + 1}, "slow": {200, 201, 230}} {
		lv := hall().Spawn(100, floor).Add("rival", room.Box(802, floor-22, 12, 22)).
			Add("rival", room.Box(902, floor-22, 12, 22), "relay=true", "start=channel", "channel=go").
			Add("switch", room.Box(130, floor-40, 16, 40), "channel=go", "touch=true").Level()
		for i := range 2 {
			lv.Objects[i].Route, _ = replay.ReadScript(strings.NewReader("34 right\n26"))
		}
		w, setOff := world.New(lv), 0
		tuning := w.Tune(valuesWith(t, "run_speed=180"))
		for tick, in := range append(holding(0, c.idleTicks), holding(player.Right, 100)...) {
			w.Step(in, &tuning)
			first, second := w.Status(thing(w, "rival", 0)), w.Status(thing(w, "rival", 1))
			if first.On == second.On || first.On != (tick+1 < legTicks) {
				t.Fatalf("%s: on tick %d the legs are %+v and %+v", name, tick+1, first, second)
			}
			if setOff == 0 && second.PathTick > 0 {
				setOff = tick + 1
			}
		}
		if setOff < c.setsOffFrom || setOff > c.setsOffBy {
			t.Errorf("%s: the second leg set off on tick %d", name, setOff)
		}
	}
}

func TestTheExitThatWasTakenIsKnown(t *testing.T) {
	r := play(t, hall().Add("goal", room.Box(700, 600, 16, 40)).Add("goal", besideSpawn, "next=cave"), "20 right")
	r.holds("the second", r.world.Exit().Text("next") == "cave")
}

func TestARoofThatATouchStartedIsHeldBackAfterARespawn(t *testing.T) {
	roof := road().AddMoving("hazard", room.Box(100, 200, 200, 16), room.Shuttle(0, 104, 200, 0), "start=touch", "once=true").Add("checkpoint", room.Box(110, 288, 16, 32))
	r := play(t, roof, "30 right; 300")
	r.holds("its whole lead to leave in", r.ticksOf("death")[1]-r.first("respawn") >= 120)
}
