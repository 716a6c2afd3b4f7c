package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
)

func TestCoyoteTimeLastsItsTicksHoweverTheGroundGoesAway(t *testing.T) {
	underfoot := room.Box(790, shelf, 32, 16)
	for name, c := range map[string]struct {
		room *room.Room
		held string
	}{
		"the first ledge after spawning": {ledge(), "right"},
		"a ledge with down held":         {ledge(), "right down"},
		"a ledge on the first tick":      {ledge().Spawn(837.9, shelf), "right"},
		"a block crumbling":              {sky().Crumble(underfoot, 100, 0), ""},
		"a platform leaving":             {sky().Platform(underfoot, solid, room.Shuttle(200, 0, 120, 0)).Block(room.Box(814, 100, 8, 60), solid), ""},
	} {
		t.Run(name, func(t *testing.T) {
			c.room.Grant(noMoves())
			last := play(t, c.room, "60 "+c.held).leaves()
			for _, w := range windows() {
				set := f("coyote_ms=%d", w.ms)
				r := play(t, c.room, pressAt(last+w.ticks, c.held, "jump", 30), set).happens("jump", last+w.ticks)
				r.is("rise", r.rise(last+w.ticks), 56)
				play(t, c.room, pressAt(last+w.ticks+1, c.held, "jump", 5), set).never("jump")
			}
		})
	}
}

func TestWithNoCoyoteTimeTheSideOfTheLedgeIsNoWall(t *testing.T) {
	for x := 808.0; x < 811; x += 0.5 {
		start := ledge().Spawn(x, shelf).Grant(level.Abilities{WallJump: true})
		last := play(t, start, "30 right").leaves()
		for late := 1; late < 10; late++ {
			play(t, start, pressAt(last+late, "right", "jump", 1), "coyote_ms=0").never("jump", "wall_jump")
		}
	}
}

func TestACoyoteJumpIsUsedOnceAndLeavesTheAirJump(t *testing.T) {
	last := play(t, ledge(), "30 right").leaves()
	play(t, ledge(), pressAt(last+1, "right", "jump", 1)+"; 1 jump", "coyote_ms=300").happens("jump", last+1).happens("air_jump", last+3)
}

func TestOnlyTheGroundGoingAwayStartsCoyoteTime(t *testing.T) {
	edge := func() *room.Room { return ledge().Spawn(836, shelf) }
	for name, c := range map[string]struct {
		room          *room.Room
		script, event string
	}{
		"jump":           {hall(), "1 jump; 1", "jump"},
		"committed dash": {ledge().Spawn(825, shelf), "1 dash; 4", "dash"},
		"dash up":        {hall(), "1 dash up; 4", "dash"},
		"dash in coyote": {edge(), "4 right; 1 dash; 4", "dash"},
		"drop":           {sky().Block(room.Box(700, shelf, 200, 4), oneWay), "1 down jump; 1", "drop"},
		"knockback":      {hall().Cactus(room.Box(810, 620, 8, 20)), "3", "hurt"},
		"spring":         {hall().Spring(room.Box(810, 632, 8, 8), 96), "3", "spring"},
		"pogo in coyote": {edge().Block(room.Box(840, shelf+12, 16, 4), hazard), "4 right; 1 down attack; 1", "pogo"},
	} {
		t.Run(name, func(t *testing.T) {
			c.room.Grant(level.Abilities{Dash: true, Attack: true})
			r := play(t, c.room, c.script+"; 1 jump", "coyote_ms=300", "dash_ms=50", "hitstun_ms=0", f("dash_keeps_coyote=%v", name != "committed dash"))
			r.first(c.event)
			r.holds("no jump from the last press", !r.last().has("jump"))
		})
	}
}

func TestWalkingOffAfterADashHasEndedEarnsCoyoteTime(t *testing.T) {
	start := ledge().Spawn(750, shelf)
	last := play(t, start, "30 right dash").leaves()
	play(t, start, f("%d right dash; 1 jump", last+5)).happens("jump", last+6)
}

func TestTouchingAWallNeverStartsCoyoteTime(t *testing.T) {
	play(t, wallAt(0).Grant(noMoves()), "5 right; 1 right jump; 1 left; 1 jump").never("jump")
}

func TestRespawningClearsEveryTimer(t *testing.T) {
	r := play(t, ledge(), "1 dash attack; 5; 1 jump; 1 retry")
	if fresh := world.New(ledge().Level()); *r.world.Player() != *fresh.Player() {
		t.Errorf("respawned as %+v", *r.world.Player())
	}
}

func TestTheBufferLastsItsTicksHoweverTheFallBegan(t *testing.T) {
	lift := room.Box(700, 400, 200, 8)
	for name, c := range map[string]struct {
		room         *room.Room
		opening      string
		openingTicks int
	}{
		"a jump":           {hall(), "20 jump", 20},
		"walking off":      {ledge(), "20 right", 20},
		"spawning":         {sky(), "", 0},
		"a drop":           {sky().Block(room.Box(700, shelf, 200, 4), oneWay), "1 down jump", 1},
		"onto a lift":      {sky().Platform(lift, solid, room.Shuttle(0, -200, 150, 0)), "", 0},
		"onto a one-way":   {sky().Platform(lift, oneWay, room.Shuttle(0, -200, 150, 0)), "", 0},
		"onto one sinking": {sky().Platform(lift, solid, room.Shuttle(0, 200, 60, 0)), "", 0},
	} {
		t.Run(name, func(t *testing.T) {
			c.room.Grant(noMoves())
			due := play(t, c.room, c.opening+"; 120", "apex_float_ms=0").first("land") + 1
			tap := func(early int, w window) run {
				return play(t, c.room, f("%s; %d; 1 jump; %d", c.opening, due-early-1-c.openingTicks, early), f("jump_buffer_ms=%d", w.ms), "apex_float_ms=0")
			}
			for _, w := range windows()[:6] {
				r, perfect := tap(w.ticks, w), tap(0, w)
				r.holds("a jump", r.last().has("jump")).is("y", r.last().y, perfect.last().y).is("vy", r.last().vy, perfect.last().vy)
				r = tap(w.ticks+1, w)
				r.holds("no jump", !r.last().has("jump"))
			}
		})
	}
}

func TestHoldingJumpNeverHopsAgain(t *testing.T) {
	play(t, hall(), "200 jump", "jump_buffer_ms=300", "coyote_ms=300").happens("jump", 1).never("air_jump")
	low := hall().Block(room.Box(700, 600, 200, 16), solid)
	play(t, low, "1 jump; 30", "jump_buffer_ms=300", "coyote_ms=300").happens("jump", 1)
}

func TestATapWithinOneFrameIsTheSameHopAsAOneTickTap(t *testing.T) {
	want := play(t, hall(), "1 jump; 40")
	playInputs(t, hall(), append([]player.Input{{Pressed: player.Jump}}, make([]player.Input, 40)...)).
		always("the same hop", func(f frame) bool { return f.y == want.at(f.tick).y })
}

func TestKnockbackAndADashDiscardAnEarlierPress(t *testing.T) {
	low := func() *room.Room { return hall().Spawn(808, floor-20).Grant(level.Abilities{Dash: true}) }
	sets := []string{"jump_buffer_ms=300", "dash_ms=50", "hitstun_ms=0", "knockback_height=1"}
	play(t, low(), "1 jump; 30", sets...).first("jump")
	play(t, low(), "1 jump; 1 dash down; 30", sets...).never("jump")
	r := play(t, low().Cactus(room.Box(800, floor-6, 16, 6)), "1 jump; 30", sets...).never("jump")
	r.holds("a landing within the buffer", r.first("hurt") < r.first("land") && r.first("land") < 18)
}

func TestAJumpSaysHowItWasAllowed(t *testing.T) {
	eventsAt := func(r *room.Room, held player.Buttons, press, tick int) (events player.Events) {
		w := world.New(r.Level())
		tuning := w.Tune(valuesWith(t))
		for now := 1; now <= tick; now++ {
			in := player.Input{Held: held}
			if now == press {
				in.Pressed = player.Jump
			}
			events = w.Step(in, &tuning)
		}
		return events
	}
	last, due := play(t, ledge(), "30 right").leaves(), play(t, sky(), "120").first("land")+1
	if got := eventsAt(ledge(), player.Right, last+4, last+4); got != (player.Events{Set: player.Jumped, Late: 4}) {
		t.Errorf("late jump: %+v", got)
	}
	if got := eventsAt(sky(), 0, due-3, due); got != (player.Events{Set: player.Jumped, Early: 3}) {
		t.Errorf("early jump: %+v", got)
	}
}

func TestLosingTheGroundInHitstunEarnsNoCoyoteTime(t *testing.T) {
	brittle := sky().Crumble(room.Box(600, shelf, 400, 16), 900, 0).Cactus(room.Box(810, shelf-10, 8, 8)).Grant(noMoves())
	r := play(t, brittle, pressAt(62, "", "jump", 1), "hitstun_ms=1000", "coyote_ms=300").never("jump")
	r.holds("a landing, and the block gone in time", r.first("land") < 50 && r.first("crumbled") < 60)
}

func TestARunningTimerKeepsItsCountWhenItsSettingChanges(t *testing.T) {
	last := play(t, ledge(), "30 right").leaves()
	for set, want := range map[string]bool{"coyote_ms=167": true, "coyote_ms=150": false} {
		w := play(t, ledge(), f("%d right", last+9), "coyote_ms=0").world
		tuning := w.Tune(valuesWith(t, set))
		open := w.Player().Status(&tuning).CoyoteOpen
		if jumped := w.Step(player.Input{Pressed: player.Jump}, &tuning).Has(player.Jumped); jumped != want || open != want {
			t.Errorf("%s, 10 ticks late: window open %v, jumped %v", set, open, jumped)
		}
	}
}
