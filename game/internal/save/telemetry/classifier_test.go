package telemetry

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const unrelated = "unrelated none none 0"

func TestEveryOffsetFromAnEdge(t *testing.T) {
	for _, window := range []physics.Ticks{0, 2, 6, Reach} {
		c := on(ledge(), player.Right, level.Abilities{}).with(settings.CoyoteMs, float64(Milliseconds(window)))
		for offset := physics.Ticks(-Reach - 1); offset <= Reach+1; offset++ {
			want := unrelated
			switch {
			case offset < -Reach:
				want = "on_time jump none 0"
			case offset <= 0:
				want = fmt.Sprint("on_time jump edge ", offset)
			case offset <= window:
				want = fmt.Sprint("saved_by_coyote jump edge ", offset)
			case offset <= Reach:
				want = fmt.Sprint("too_late none edge ", offset)
			}
			mustBe(t, c.press(c.edge()+offset), want)
		}
	}
}

func TestEveryOffsetFromALanding(t *testing.T) {
	for _, window := range []physics.Ticks{0, 2, 7, Reach} {
		c := on(drop(), 0, level.Abilities{}).with(settings.JumpBufferMs, float64(Milliseconds(window)))
		for offset := physics.Ticks(-Reach - 1); offset <= Reach+1; offset++ {
			want := unrelated
			switch {
			case offset > Reach:
				want = "on_time jump none 0"
			case offset >= 0:
				want = fmt.Sprint("on_time jump landing ", offset)
			case offset >= -window:
				want = fmt.Sprint("saved_by_buffer jump landing ", offset)
			case offset >= -Reach:
				want = fmt.Sprint("too_early none landing ", offset)
			}
			mustBe(t, c.press(c.landing()+offset), want)
		}
	}
}

func TestAPressSaysWhereAndUnderWhatAndInWords(t *testing.T) {
	edge := on(ledge().Section(room.Box(0, 0, 50, 50), "far").Section(room.Box(0, 60, 120, 40), "here"), player.Right, level.Abilities{})
	p := edge.press(edge.edge() + 9)[0]
	if p.Tick != edge.edge()+9 || p.Section != 1 || p.X < 148 || p.X > 153 || p.Y <= 100 || p.Settings != (Settings{6, 7, 5, 5, 100}) {
		t.Errorf("the press is %+v", p)
	}
	fall := on(drop(), 0, level.Abilities{})
	for want, presses := range map[string][]Press{
		"2 frames late, saved by coyote time":         edge.press(edge.edge() + 2),
		"9 frames after the edge, too late by 50 ms":  {p},
		"1 frame early, saved by the buffer":          fall.press(fall.landing() - 1),
		"8 frames before landing, too early by 17 ms": fall.press(fall.landing() - 8),
		"on time": fall.press(fall.landing()),
	} {
		if got := presses[0].Note(); got != want {
			t.Errorf("the note is %q, want %q", got, want)
		}
	}
}

func TestAPressBetweenAnEdgeAndALandingBelongsToTheNearer(t *testing.T) {
	c := on(ledge().Block(room.Box(120, 190, 500, 8), physics.Solid), player.Right, level.Abilities{})
	strict := c.with(settings.CoyoteMs, 0).with(settings.JumpBufferMs, 0)
	edge, fall := c.edge(), c.landing()-c.edge()
	for late := physics.Ticks(1); late < fall; late++ {
		want := fmt.Sprint("too_late none edge ", late)
		if fall-late < late {
			want = fmt.Sprint("too_early none landing ", late-fall)
		}
		mustBe(t, strict.press(edge+late), want)
	}
	// A buffer changes what the press did, and not what it was meant for.
	buffered := strict.with(settings.JumpBufferMs, 300)
	mustBe(t, buffered.press(edge+5), "too_late jump edge 5")
	mustBe(t, buffered.press(edge+fall-3), "saved_by_buffer jump landing -3")
}

func TestMashingMissesAnEdgeOrALandingOnlyOnce(t *testing.T) {
	edge, fall := on(ledge(), player.Right, level.Abilities{}), on(drop(), 0, level.Abilities{})
	off, down := edge.edge(), fall.landing()
	mustBe(t, edge.press(off+8, off+12, off+16), "too_late none edge 8", unrelated, unrelated)
	mustBe(t, edge.press(off+3, off+9), "saved_by_coyote jump edge 3", unrelated)
	mustBe(t, fall.press(down-16, down-10, down-4), unrelated, unrelated, "saved_by_buffer jump landing -4")
	mustBe(t, fall.press(down-16, down-10), unrelated, "too_early none landing -10")
	mustBe(t, fall.press(down-10, down), unrelated, "on_time jump landing 0")
	mustBe(t, fall.press(down-10, down+9), "too_early none landing -10", "on_time jump landing 9")
}

func TestAnAirJumpIsUnrelatedUnlessItStoodInForALateJump(t *testing.T) {
	edge, fall := on(ledge(), player.Right, level.Abilities{AirJump: true}), on(drop(), 0, level.Abilities{AirJump: true})
	mustBe(t, edge.press(edge.edge()+7), "too_late air_jump edge 7")
	mustBe(t, edge.press(edge.edge(), edge.edge()+9), "on_time jump edge 0", "unrelated air_jump none 0")
	mustBe(t, fall.press(fall.landing()-12), "unrelated air_jump none 0")
	mustBe(t, fall.press(fall.landing()-3), "saved_by_buffer jump landing -3")
}

func TestAWallHasItsOwnWindows(t *testing.T) {
	c := on(open(room.Box(120, 0, 16, 300)).Spawn(40, 20), player.Right, level.Abilities{WallJump: true})
	reached := 1 + c.first(func(_ *player.Player, s player.Status) bool { return s.WallTicks == 0 })
	mustBe(t, c.press(reached+2), "on_time wall_jump wall_reached 2")
	mustBe(t, c.press(reached-5), "saved_by_buffer wall_jump wall_reached -5")
	mustBe(t, c.press(reached-6), "too_early none wall_reached -6")
	mustBe(t, c.press(reached-9), "too_early none wall_reached -9")

	c = on(open(room.Box(120, 0, 16, 60)).Spawn(113, 30), 0, level.Abilities{WallJump: true})
	left := c.first(func(_ *player.Player, s player.Status) bool { return s.LeftWall })
	mustBe(t, c.press(left+5), "saved_by_coyote wall_jump wall_left 5")
	presses := c.press(left + 6)
	mustBe(t, presses, "too_late none wall_left 6")
	var tally Tally
	if tally.add(presses[0]); tally.Edge.Tallest() != 0 || tally.Verdicts[TooLate] != 1 {
		t.Errorf("a wall's press is tallied as %+v", tally)
	}
}

func TestPressesThatTimingDidNotDecide(t *testing.T) {
	shelf := on(open().Block(room.Box(0, 100, 99, 8), physics.OneWay).Spawn(40, 100), player.Down, level.Abilities{})
	mustBe(t, shelf.press(20, 28), "unrelated drop none 0", unrelated)

	thorns := on(drop().Block(room.Box(0, 290, 640, 10), physics.Hazard), 0, level.Abilities{})
	death := thorns.first(func(p *player.Player, _ player.Status) bool { return p.State() == player.Dead })
	mustBe(t, thorns.press(death-9, death+3, death+10), unrelated, unrelated, unrelated)

	dashed := on(drop(), 0, level.Abilities{Dash: true})
	down := dashed.landing()
	dashed.taps = map[physics.Ticks]player.Buttons{down - 1: player.Dash}
	mustBe(t, dashed.press(down-3), "on_time dash none 0", unrelated)

	sprung := on(drop().Spring(room.Box(90, 292, 20, 8), 96), 0, level.Abilities{})
	mustBe(t, sprung.press(down-10), unrelated)
}

func TestALatePressStaysLateWhenThePlayerDiesOfIt(t *testing.T) {
	c := on(ledge().Block(room.Box(120, 135, 200, 8), physics.Hazard), player.Right, level.Abilities{})
	mustBe(t, c.press(c.edge()+9), "too_late none edge 9")
}

func TestARewindForgetsThePressInHand(t *testing.T) {
	c := on(drop(), 0, level.Abilities{})
	w := world.New(c.level)
	classifier, tuning := NewClassifier(w), w.Tune(&c.values)
	var start world.State
	w.Snapshot(&start)
	in := player.Input{Pressed: player.Jump}
	classifier.Tick(in, w.Step(in, &tuning), &c.values, &tuning)
	w.Restore(&start)
	classifier.Cut()
	mustBe(t, c.play(w, classifier, c.landing()-2), "saved_by_buffer jump landing -2")
}

func TestInRandomPlayEveryPressGetsOneVerdictThatAgreesWithTheJumpsAndNothingIsAllocated(t *testing.T) {
	source, _ := catalog.BuiltIn("playground")
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	room.Remove(lv, "goal")
	saves := new(store.Memory).Open()
	defer func() { _ = saves.Close() }()
	w, values, random := world.New(lv), settings.Defaults(), rand.New(rand.NewPCG(1, 1))
	values.Set(settings.DashBufferMs, 67)
	values.Set(settings.AttackBufferMs, 67)
	run, tuning := Open(saves).Begin(w, source), w.Tune(&values)
	var latch player.Latch
	var held player.Buttons
	pressed, jumps, lateJumps := 0, 0, 0
	dashPresses, dashes, pogos := 0, 0, 0
	play := func(ticks int) {
		for range ticks {
			if random.IntN(6) == 0 {
				held = player.Buttons(random.IntN(int(player.Retry))) &^ player.Buttons(random.IntN(2))
			}
			latch.Sample(held, 0)
			in := latch.Take()
			events := w.Step(in, &tuning)
			pressed += oneIf(in.Pressed.Has(player.Jump))
			jumps += oneIf(events.Has(player.Jumped | player.WallJumped))
			dashPresses += oneIf(in.Pressed.Has(player.Dash))
			dashes += oneIf(events.Has(player.Dashed))
			pogos += oneIf(events.Has(player.Pogoed))
			for _, p := range run.Tick(in, events, &values, &tuning) {
				lateJumps += oneIf(p.Verdict == TooLate && (p.Move == GroundJump || p.Move == WallJump))
				mustBePossible(t, p, w.Tick())
			}
		}
	}
	if allocations := testing.AllocsPerRun(1, func() { play(saveAfterTicks/2 - 1) }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	play(60_000)
	run.End()
	v := run.Tally().Verdicts
	if v.Total() != pressed || v[OnTime]+v[SavedByCoyote]+v[SavedByBuffer]+lateJumps != jumps || min(v[SavedByCoyote], v[TooLate], v[TooEarly]) == 0 {
		t.Errorf("%d presses and %d jumps gave %v", pressed, jumps, v)
	}
	dash, pogo := run.Tally().Dash.Verdicts(), run.Tally().Pogo.Verdicts()
	if dash.Total() != dashPresses || dash[OnTime]+dash[SavedByBuffer] != dashes || min(dash[SavedByBuffer], dash[TooEarly]) == 0 ||
		pogo[OnTime]+pogo[SavedByBuffer] != pogos {
		t.Errorf("%d presses of dash, %d dashes and %d pogos gave %v and %v", dashPresses, dashes, pogos, dash, pogo)
	}
	if kept := run.log.Levels()[0].Tally(); kept != *run.Tally() {
		t.Errorf("the log has %v, want %v", kept.Verdicts, v)
	}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func mustBePossible(t *testing.T, p Press, settled physics.Ticks) {
	if p.Verdict.Missed() != (p.MissedBy() > 0) || p.distance() > Reach || settled-p.Tick > Reach ||
		p.Moment == Ready && (p.Offset >= 0 || p.Offset < -ReadyReach) {
		t.Fatalf("at tick %d: %+v", settled, p)
	}
}
