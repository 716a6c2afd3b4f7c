package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/physics"
)

// road is a floor at y 320, from x 0 to 800, with the spawn at x 40.
func road() *room.Room { return hall().Block(room.Box(0, 320, 800, 16), solid).Spawn(40, 320) }

// respawned is the frame of the last respawn, after which the player must stay put.
func (r run) respawned() frame {
	r.t.Helper()
	ticks := r.ticksOf("respawn")
	if len(ticks) == 0 {
		r.t.Fatalf("%s: no respawn", r.script)
	}
	at := r.at(ticks[len(ticks)-1])
	r.during(at.tick, r.last().tick, "at rest", func(f frame) bool { return f.grounded && f.x == at.x && f.y == at.y && f.hearts == 3 })
	return at
}

func TestARespawnIsOnSafeGroundHoweverTheCheckpointIsDrawn(t *testing.T) {
	const walk, leap = "70 right; 1 retry; 300", "30 right; 40 right jump; 1 retry; 300"
	gap := func() *room.Room {
		return room.Draw(".").Block(room.Box(0, 320, 160, 16), solid).Block(room.Box(208, 320, 200, 16), solid).Spawn(40, 320).Size(480, 368)
	}
	post := room.Box(176, 256, 16, 64)
	for name, c := range map[string]struct {
		room      *room.Room
		script    string
		x, within float64
	}{
		"plain":          {road().Add("checkpoint", post), walk, 184, 0},
		"tall":           {road().Add("checkpoint", room.Box(176, 0, 16, 700)), walk, 184, 0},
		"sunk":           {road().Add("checkpoint", post.Shift(0, 14*physics.Pixel)), walk, 184, 0},
		"floating":       {road().Add("checkpoint", room.Box(176, 250, 16, 52)), walk, 184, 2},
		"above thorns":   {road().Add("checkpoint", post).Block(room.Box(160, 312, 48, 8), hazard), leap, 184, 48},
		"over a pit":     {gap().Add("checkpoint", post), leap, 184, 40},
		"on a crumble":   {gap().Add("checkpoint", post).Crumble(room.Box(160, 320, 48, 16), 500, 0), walk, 184, 48},
		"on a lift":      {gap().Add("checkpoint", post).Platform(room.Box(160, 320, 48, 8), oneWay, room.Shuttle(0, 9, 2, 0)), leap, 184, 48},
		"on a spring":    {road().Add("checkpoint", post).Spring(room.Box(176, 312, 16, 8), 40), walk, 184, 32},
		"under a press":  {road().Add("checkpoint", post).Platform(room.Box(168, 100, 32, 32), solid, room.Shuttle(0, 188, 60, 0)), walk, 184, 40},
		"in a saw's way": {road().Add("checkpoint", post).AddMoving("hazard", room.Box(176, 100, 16, 16), room.Shuttle(0, 204, 60, 0)), walk, 184, 32},
		"on a beetle's":  {road().Add("checkpoint", post).Beetle(room.Box(400, 310, 14, 10), 100), walk, 184, 0},
		"in wind":        {road().Add("checkpoint", post).Wind(room.Box(100, 0, 700, 320), 90, 0), walk, 184, 0},
		"on a belt":      {road().Add("checkpoint", post).Add("solid", room.Box(100, 320, 700, 16), "belt=90"), walk, 184, 0},
	} {
		t.Run(name, func(t *testing.T) {
			r := play(t, c.room, c.script)
			r.first("checkpoint")
			at := r.respawned()
			r.near("x", at.x, c.x, c.within).is("y", at.y, 320)
		})
	}
}

func TestATallCheckpointGivesTheFloorThatItWasCrossedOn(t *testing.T) {
	for _, y := range []float64{320, floor} {
		r := play(t, road().Add("checkpoint", room.Box(176, 0, 16, 700)).Spawn(40, y), "70 right; 1 retry; 30")
		r.is("y", r.respawned().y, y)
	}
}

func TestAnEarlierCheckpointIsNotTakenAgainUnlessItSaysSo(t *testing.T) {
	for again, x := range map[bool]float64{false: 308, true: 108} {
		two := road().Add("checkpoint", room.Box(100, 288, 16, 32), f("again=%v", again)).Add("checkpoint", room.Box(300, 288, 16, 32))
		r := play(t, two, "100 right; 100 left; 1 retry; 10")
		r.is("x", r.respawned().x, x)
	}
}

func TestThornsRescueTheInvincibleAfterTwoSecondsAndCanBeCrossed(t *testing.T) {
	const invincible = "invincible=true"
	play(t, road().Block(room.Box(100, 312, 300, 8), hazard), "200 right", invincible).never("rescue")
	for name, bed := range map[string]physics.Box{"full": room.Box(160, 376, 96, 8), "half": room.Box(208, 376, 48, 8)} {
		pit := hall().Block(room.Box(0, 320, 160, 200), solid).Block(room.Box(160, 384, 96, 99), solid).Block(room.Box(256, 320, 200, 200), solid).
			Block(bed, hazard).Spawn(40, 320).Grant(noMoves())
		r := play(t, pit, "90 right; 400", invincible)
		touched := play(t, pit, "90 right; 400").first("death")
		r.happens("rescue", touched+119).holds(name+": out of the pit", r.last().y == 320 && r.last().x < 160)
		hopping := "90 right"
		for range 8 {
			hopping += "; 25 jump; 20"
		}
		play(t, pit, hopping, invincible).first("rescue")
	}
}

func TestARescuePutsThePlayerWhereTheyStay(t *testing.T) {
	windy := room.Draw(".").Size(800, 368).Block(room.Box(0, 320, 160, 16), solid).Wind(room.Box(0, 0, 800, 368), 120, 0).Spawn(40, 320)
	r := play(t, windy, "900", "invincible=true")
	r.happens("rescue", r.first("rescue")).holds("standing", r.last().grounded)
}

func TestARescueMendsABridgeThatFellForGood(t *testing.T) {
	bridge := room.Draw(".").Size(800, 368).Block(room.Box(0, 320, 64, 16), solid).Crumble(room.Box(64, 320, 64, 16), 100, 0).Spawn(40, 320)
	r := play(t, bridge, "15 right; 120", "invincible=true")
	r.first("rescue")
	r.holds("the bridge back", r.on("crumble"))
}

func TestThornsThatMoveOrBlinkRescueTheInvincibleToo(t *testing.T) {
	pit := func() *room.Room {
		return hall().Block(room.Box(0, 320, 160, 200), solid).Block(room.Box(160, 384, 96, 99), solid).Block(room.Box(256, 320, 200, 200), solid).Spawn(40, 320)
	}
	for _, r := range []*room.Room{
		pit().Add("hazard", room.Box(160, 376, 96, 8), "on_ms=500", "off_ms=500"),
		pit().AddMoving("hazard", room.Box(160, 368, 16, 16), room.Shuttle(80, 0, 60, 0)),
	} {
		got := play(t, r, "60 right; 400", "invincible=true")
		got.happens("rescue", got.first("rescue")).is("y", got.last().y, 320)
	}
}
