package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
)

// howlHall is the hall with the howl. The middle of the body is at 808, 629.
func howlHall() *room.Room { return hall().WithHowlAndSlide() }

func TestAHowlMustBeGrantedAndDoesNotSlowTheCoyote(t *testing.T) {
	play(t, hall(), "5 howl").never("howl")
	plain := play(t, howlHall(), "10 right; 30 right jump")
	play(t, howlHall(), "5 right; 5 right howl; 30 right jump").happens("howl", 6).
		always("the same move", func(f frame) bool { return f.x == plain.at(f.tick).x && f.y == plain.at(f.tick).y })
}

func TestARingStrikesAThingsNearestPointOnceThroughRockAndUpToItsRange(t *testing.T) {
	for x, ticks := range map[float64][]int{908: {30}, 909: {31}, 1128: {96}, 1129: nil} {
		r := howlHall().Block(room.Box(830, 0, 16, floor), solid).Add("switch", room.Box(x, 600, 64, 40), "toggle=true")
		play(t, r, "1 howl; 200").happens("switch", ticks...)
	}
	play(t, howlHall().Add("switch", room.Box(808+60, 629-80-9, 9, 9)), "1 howl; 99").happens("switch", 30)
	play(t, howlHall().Add("switch", room.Box(908, 600, 9, 40)), "1 howl; 99", "howl_speed=400").happens("switch", 15)
	play(t, howlHall().Add("switch", room.Box(908, 600, 9, 40)), "1 howl; 99", "howl_range=99").never("switch")
	play(t, howlHall().Add("switch", room.Box(908, 600, 9, 40), "deaf=true"), "1 howl; 99").never("switch")
}

func TestAHowlStrikesAMovingSwitchOnceWhereItIs(t *testing.T) {
	toward := howlHall().AddMoving("switch", room.Box(1008, 620, 16, 16), room.Shuttle(-150, 0, 200, 0), "toggle=true")
	play(t, toward, "1 howl; 200").happens("switch", 30)
	darting := howlHall().AddMoving("switch", room.Box(830, 620, 16, 16), room.Shuttle(300, 0, 900, 0), "toggle=true")
	r := play(t, darting, "1 howl; 200")
	r.happens("switch", r.first("switch"))
}

func TestTheHowlIsBackWhenItsRingHasEndedOnFirmGround(t *testing.T) {
	play(t, howlHall(), "1 howl; 94; 1 howl; 5").happens("howl", 1)
	play(t, howlHall(), "1 howl; 95; 1 howl; 5").happens("howl", 1, 97)
	play(t, howlHall(), "1 howl; 84; 11 jump; 1 jump howl; 60; 1 howl").happens("howl", 1, 158)
	for _, w := range windows() {
		set := f("howl_buffer_ms=%d", w.ms)
		play(t, howlHall(), f("1 howl; %d; 1 howl; 30", 95-w.ticks), set).happens("howl", 1, 97)
		play(t, howlHall(), f("1 howl; %d; 1 howl; 30", 94-w.ticks), set).happens("howl", 1)
	}
	play(t, howlHall(), "1 howl; 1; 1 howl; 1; 1 howl", "extra_howls=1").happens("howl", 1, 3)
}

func TestAnEchoBlockGivesNoHowlBackAndOtherGroundDoes(t *testing.T) {
	pad := room.Box(780, 300, 64, 16)
	const again = "1 howl; 120; 1 howl"
	play(t, sky().WithHowlAndSlide().Add("echo", room.Box(780, shelf+9, 64, 16), "hold_ms=9000"), again).happens("howl", 1)
	play(t, sky().WithHowlAndSlide().Crumble(pad, 9000, 0), again).happens("howl", 1, 122)
	play(t, sky().WithHowlAndSlide().Platform(pad, solid, room.Shuttle(9, 0, 9, 0)), again).happens("howl", 1, 122)
}

func TestARefillGivesTheHowlBackWhileTheFirstRingGoesOn(t *testing.T) {
	r := howlHall().Add("refill", room.Box(800, 620, 16, 16)).Add("switch", room.Box(908, 600, 9, 40), "toggle=true")
	play(t, r, "1 howl; 9; 1 howl; 90").happens("howl", 1, 11).happens("switch", 30, 40)
}

func TestAnEchoBlockIsSolidForItsHoldAndLeavesCoyoteTime(t *testing.T) {
	r := func(properties ...string) *room.Room {
		return sky().WithHowlAndSlide().Add("echo", room.Box(780, shelf+9, 64, 16), properties...)
	}
	plain := play(t, r(), "1 howl; 90")
	plain.happens("echo_on", 7).happens("echo_off", 67).holds("held until then", plain.at(66).grounded && !plain.at(67).grounded)
	play(t, r().Grant(noMoves()).WithHowlAndSlide(), "1 howl; 71; 1 jump").happens("jump", 73)
	play(t, r().Grant(noMoves()).WithHowlAndSlide(), "1 howl; 72; 1 jump").never("jump")
	play(t, r("invert=true").Spawn(808, shelf+9), "20; 1 howl; 90").happens("echo_off", 25).happens("echo_on", 85)
}

func TestAnEchoBlockWaitsForThePlayerToBeClear(t *testing.T) {
	r := play(t, howlHall().Add("echo", room.Box(800, 608, 16, 32)), "1 howl; 20; 30 right")
	r.holds("solid only behind the player", r.at(r.first("echo_on")-1).x >= 822 && r.at(r.first("echo_on")-2).x < 822)
	play(t, howlHall().Add("echo", room.Box(800, 608, 16, 32)), "1 howl; 70; 30 right").never("echo_on")
}

func TestAChasmCanBeRunAcrossOnTheBlocksThatOneHowlWakes(t *testing.T) {
	chasm := room.Draw(`
		..........................
		.P......................G.
		####..................####`).WithHowlAndSlide()
	for x := 64.0; x < 352; x += 32 {
		chasm.Add("echo", room.Box(x, 32, 32, 16))
	}
	play(t, chasm, "10 right; 130 right howl").never("death").first("goal")
	play(t, chasm, "140 right").first("death")
}
