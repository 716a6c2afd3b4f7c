package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

var (
	besideSpawn = room.Box(820, 620, 16, 16)
	atSpawn     = room.Box(800, 620, 16, 16)
	barrier     = room.Box(900, 0, 16, floor)
)

func TestWhatStrikesASwitch(t *testing.T) {
	r := func(properties ...string) *room.Room {
		return howlHall().Add("switch", besideSpawn, append(properties, "toggle=true")...)
	}
	play(t, r(), "30 right").never("switch")
	play(t, r(), "30 attack").happens("switch", 1).never("hit")
	play(t, r(), "30 dash").happens("switch", 1)
	play(t, r(), "30 howl").happens("switch", 4)
	got := play(t, r("touch=true"), "10 right; 40; 20 right; 30 left")
	got.holds("one strike for each visit", len(got.ticksOf("switch")) == 2 && !got.on("switch"))
}

func TestAGateIsOpenForExactlyTheHold(t *testing.T) {
	for _, w := range windows()[1:] {
		r := hall().Add("switch", besideSpawn, f("hold_ms=%d", w.ms), "channel=A b").Add("gate", barrier, "channel=a_B")
		play(t, r, "1 attack; 30").happens("gate_open", 2).happens("gate_close", 2+w.ticks)
	}
	r := play(t, hall().Add("switch", besideSpawn).Add("gate", barrier), "60 right; 1 left; 40 left attack; 60 right")
	r.is("held up", r.at(60).x, 894)
	r = play(t, hall().Add("switch", besideSpawn).Add("gate", barrier, "invert=true"), "1 attack; 60 right")
	r.happens("gate_close", 2).is("held up", r.last().x, 894)
}

func TestAChannelIsOnWhileAnyOfItsSwitchesIsAndAPlateRunsFromSteppingOff(t *testing.T) {
	r := hall().Add("switch", besideSpawn, "hold_ms=100").Add("switch", besideSpawn, "hold_ms=500").Add("switch", besideSpawn, "channel=other").Add("gate", barrier)
	play(t, r, "1 attack; 60").happens("gate_close", 32)
	plate := play(t, hall().Add("switch", room.Box(800, floor, 16, 4), "touch=true", "hold_ms=100").Add("gate", barrier), "60; 1 jump; 10")
	plate.happens("switch", 1).happens("gate_close", 67)
}

func TestAGateWaitsUntilThePlayerIsClear(t *testing.T) {
	r := play(t, hall().Add("switch", besideSpawn, "hold_ms=600").Add("gate", barrier), "1 attack; 33 right; 60; 20 right").never("death")
	closed := r.first("gate_close")
	r.holds("closing just behind the player", closed > 94 && r.at(closed-1).x >= 922 && r.at(closed-2).x < 922)
}

func TestALiftPushingThePlayerIntoAGate(t *testing.T) {
	r := func(open string) *room.Room {
		return hall().Add("switch", atSpawn, "touch="+open).Add("gate", barrier).Platform(room.Box(760, 560, 16, 80), solid, room.Shuttle(300, 0, 120, 0))
	}
	play(t, r("false"), "90").first("death")
	play(t, r("true"), "90").never("death")
	// One that is due to close as the player is pushed through waits for them.
	for ms := 400; ms < 1400; ms += 17 {
		got := play(t, hall().Add("switch", atSpawn, "touch=true", f("hold_ms=%d", ms)).Add("gate", barrier).
			Platform(room.Box(760, 560, 16, 80), solid, room.Shuttle(300, 0, 120, 0)), "120")
		got.holds("a crush only against a gate that closed ahead", len(got.ticksOf("death")) == 0 || got.at(got.first("gate_close")-1).x <= 894)
	}
}

func TestAKeyOpensOneDoorOfItsChannelAtNoCostInSpeed(t *testing.T) {
	second := barrier.Shift(64*physics.Pixel, 0)
	r := play(t, hall().Add("key", besideSpawn).Add("door", barrier).Add("door", second), "90 right")
	r.happens("door", r.first("door")).is("held up by the second", r.last().x, 958).during(7, 45, "at a run", func(f frame) bool { return f.vx == 180 })
	r = play(t, hall().Add("key", besideSpawn, "channel=red").Add("door", barrier), "90 right").never("door")
	r.is("held up", r.last().x, 894).holds("the key in tow", r.world.Status(thing(r.world, "key", 0)).Follows)
}

func TestADoorInPiecesTakesOneKey(t *testing.T) {
	r := hall().Add("key", besideSpawn)
	for y := 576.0; y < floor; y += 16 {
		r.Add("door", room.Box(900, y, 16, 16))
	}
	got := play(t, r, "90 right")
	got.holds("through", got.last().x > 1000)
}

func TestACheckpointStoresWhatLastsAndNothingMore(t *testing.T) {
	post := func(x float64) physics.Box { return room.Box(x, 608, 16, 32) }
	things := func() *room.Room {
		return hall().Add("key", besideSpawn).Add("key", besideSpawn, "channel=spare").Add("door", barrier).Add("breakable", room.Box(830, 600, 8, 40)).
			Add("switch", atSpawn, "touch=true").Add("switch", atSpawn, "touch=true", "hold_ms=60000", "channel=timed")
	}
	const script = "1 attack; 70 right; 1 retry; 1"
	state := func(r run) [6]bool {
		status := func(class string, index int) bool { return r.world.Status(thing(r.world, class, index)).On }
		return [6]bool{status("key", 0), r.world.Status(thing(r.world, "key", 1)).Follows, status("door", 0), status("breakable", 0), status("switch", 0), status("switch", 1)}
	}
	after := play(t, things().Add("checkpoint", post(960)), script)
	after.holds("all but the timed switch stored", state(after) == [6]bool{false, true, false, false, true, false})
	before := play(t, things().Spawn(700, floor).Add("checkpoint", post(740)), "36 right; "+script)
	before.first("door")
	before.holds("all as it first was", state(before) == [6]bool{true, false, true, true, false, false})
}

func TestADeathWithAKeyInTowPutsItBackAndTheDoorStillOpens(t *testing.T) {
	r := hall().Add("key", besideSpawn).Block(room.Box(860, 632, 8, 8), hazard).Add("door", barrier)
	got := play(t, r, "25 right; 10; 5 right; 40 right jump; 30 right")
	got.holds("the key twice, and the door", len(got.ticksOf("key")) == 2 && len(got.ticksOf("death")) == 1 && len(got.ticksOf("door")) == 1)
}

func TestACheckpointThatSaysAgainStoresWhatWasFetched(t *testing.T) {
	for _, again := range []bool{false, true} {
		r := play(t, hall().Add("checkpoint", atSpawn, f("again=%v", again)).Add("key", room.Box(900, 620, 16, 16)), "40 right; 60 left; 1 retry; 1")
		r.holds("the key kept only then", r.on("key") != again)
	}
}

func TestADashGoesOnThroughTwoBreakables(t *testing.T) {
	plain := play(t, hall(), "20 dash")
	r := play(t, hall().Add("breakable", room.Box(830, 600, 16, 40)).Add("breakable", room.Box(846, 600, 16, 40)), "20 dash")
	r.holds("two breaks", len(r.ticksOf("break")) == 2).always("an unbroken dash", func(f frame) bool { return f.x == plain.at(f.tick).x })
}

func TestWhatBreaksABreakable(t *testing.T) {
	wall := func() *room.Room { return hall().Add("breakable", room.Box(820, 560, 16, 80)) }
	play(t, wall(), "30 right; 30 right jump").never("break")
	play(t, wall(), "9 attack").happens("break", 1)
	play(t, wall().Block(room.Box(818, 560, 1, 80), solid), "20 dash").never("break")
	ground := func() *room.Room { return sky().Add("breakable", room.Box(700, shelf, 300, 16)) }
	play(t, ground(), "20 right dash; 20 attack").never("break")
	r := play(t, ground(), "9 down dash").happens("break", 1)
	r.is("y", r.last().y, shelf+72)
}

func TestASecretIsFoundOnceAndStaysSo(t *testing.T) {
	r := play(t, hall().Add("secret", besideSpawn), "20 right; 1 retry; 20 right")
	r.happens("secret", r.first("secret")).holds("found", r.world.HasFound(0))
}

func TestACarriedStoneCountsOnlyAtGroundThatLasts(t *testing.T) {
	r := func() *room.Room { return sky().Add("collectible", room.Box(800, 200, 16, 16), "carry=true") }
	got := play(t, r(), "120")
	got.happens("collect", got.first("land"))
	got = play(t, r().Crumble(room.Box(780, 300, 64, 16), 300, 0), "200")
	got.happens("collect", got.ticksOf("land")[1])
	got = play(t, r().Block(room.Box(780, floor-2, 64, 2), hazard), "95").never("collect")
	got.first("respawn")
	got.holds("back in its place", got.on("collectible"))
}

func TestAnEditedMapGoesOnWithItsKeysDoorsSwitchesAndChases(t *testing.T) {
	version := func(more func(*room.Room) *room.Room) *room.Room {
		return more(hall().Add("key", besideSpawn).Add("key", besideSpawn, "channel=spare").Add("door", barrier).Add("checkpoint", room.Box(850, 608, 16, 32)).
			Add("switch", atSpawn, "touch=true", "hold_ms=9000").Add("gate", room.Box(990, 0, 16, floor)).
			AddMoving("hazard", room.Box(0, 0, 9, 9), room.Shuttle(900, 0, 60, 0), "once=true", "start=channel"))
	}
	old := play(t, version(func(r *room.Room) *room.Room { return r }), "65 right")
	edited := run{t: t, frames: old.frames, world: world.New(version(func(r *room.Room) *room.Room { return r.Add("breakable", room.Box(0, 0, 9, 9)) }).Level())}
	edited.holds("a carry", edited.world.CarryOver(old.world)).holds("the same place", edited.world.Player().Box() == old.world.Player().Box())
	edited.holds("an open door and gate, and the spare key", !edited.on("door") && !edited.on("gate") && edited.world.Status(thing(edited.world, "key", 1)).Follows)
	edited.is("the chase", edited.left("hazard"), old.left("hazard")).holds("the checkpoint", edited.world.Checkpoint() == 0)

	walled := world.New(version(func(r *room.Room) *room.Room { return r.Block(room.Box(950, 0, 99, floor), solid) }).Level())
	edited.holds("the checkpoint, where there is no room", walled.CarryOver(old.world) && walled.Player().Box().Feet() == old.world.RespawnPoint())
}

func TestALiftThatCarriesOrPushesThePlayerIntoADoorOpensIt(t *testing.T) {
	for _, speed := range []float64{30, 100, 200, 600} {
		keyed := func() *room.Room { return hall().Add("key", atSpawn) }
		play(t, keyed().Add("door", barrier).Platform(room.Box(760, 560, 16, 80), solid, room.Shuttle(300, 0, speed, 0)), "260").never("death").first("door")
		raised := keyed().Spawn(808, floor-8).Add("door", room.Box(700, 500, 200, 16)).Platform(room.Box(790, floor-8, 40, 8), solid, room.Shuttle(0, -300, speed, 9000))
		play(t, raised, "260").never("death").first("door")
	}
}

func TestARespawnInsideAToggleLeavesItAsStored(t *testing.T) {
	r := play(t, hall().Add("switch", room.Box(850, 600, 60, 40), "touch=true", "toggle=true").Add("checkpoint", room.Box(880, 608, 16, 32)), "28 right; 1 retry; 9")
	r.happens("switch", r.first("switch")).holds("still on", r.on("switch"))
}
