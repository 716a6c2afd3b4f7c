package solver

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// play runs a route that must not die, and gives the world and all that happened in it.
func play(t *testing.T, lv *level.Level, values *settings.Values, route replay.Script) (*world.World, player.Event) {
	t.Helper()
	w := world.New(lv)
	tuning := w.Tune(values)
	var events player.Event
	for in := range route.Inputs() {
		events |= w.Step(in, &tuning).Set
	}
	if events.Has(player.Died) {
		t.Fatalf("the route dies:\n%s", route)
	}
	return w, events
}

func TestSolvesHardRooms(t *testing.T) {
	values := settings.Defaults()
	for _, p := range puzzles() {
		t.Run(p.name, func(t *testing.T) {
			lv := p.room.Level()
			result, err := Solve(lv, &values, Options{Effort: 5_000_000})
			if err != nil {
				t.Fatal(err)
			}
			w, events := play(t, lv, &values, result.Route)
			if !w.Finished() || events.Has(player.Hurt) {
				t.Errorf("the route visits short, or is hurt:\n%s", result.Route)
			}
			t.Logf("%d ticks in %d lines, for an effort of %d", w.Tick(), len(result.Route), result.Effort)
		})
	}
}

func TestGivesUpWithinItsEffortAndSaysHowFarItGot(t *testing.T) {
	const effort = 300_000
	values := settings.Defaults()
	for _, p := range impossibleRooms() {
		lv := p.room.Level()
		_, err := Solve(lv, &values, Options{Effort: effort})
		gaveUp, ok := errors.AsType[*GaveUp](err)
		if !ok {
			t.Fatalf("%s: got %v", p.name, err)
		}
		if gaveUp.Effort > effort*5/4 || gaveUp.Furthest.X < lv.Spawn.X+3*tile {
			t.Errorf("%s: %v", p.name, err)
		}
	}
}

func solve(t *testing.T, lv *level.Level, values *settings.Values, options Options) replay.Script {
	t.Helper()
	result, err := Solve(lv, values, options)
	if err != nil {
		t.Fatal(err)
	}
	if result.Careful != options.Careful {
		t.Fatal("the careful search gave up")
	}
	return result.Route
}

func preset(t *testing.T, name settings.Preset) *settings.Values {
	t.Helper()
	values := settings.Defaults()
	if err := values.ApplyPreset(name); err != nil {
		t.Fatal(err)
	}
	return &values
}

// runAndJump holds right, and jump from a tick on.
func runAndJump(wait int) replay.Script {
	return replay.Script{}.Append(player.Right, wait).Append(player.Right|player.Jump, 200)
}

// jumpTicks finds by brute force the ticks on which runAndJump can press and finish.
func jumpTicks(lv *level.Level, values *settings.Values) (ticks []int) {
	for wait := range 60 {
		if _, err := Record(lv, values, runAndJump(wait)); err == nil {
			ticks = append(ticks, wait+1)
		}
	}
	return ticks
}

func TestFindsTheWidestJumpThatEachPresetAllows(t *testing.T) {
	for _, name := range settings.Presets() {
		values, width := preset(t, name), 100.0
		for len(jumpTicks(chasm(width+1, level.Abilities{}).Level(), values)) > 0 {
			width++
		}
		lv := chasm(width, level.Abilities{}).Level()
		if w, _ := play(t, lv, values, solve(t, lv, values, Options{Effort: 1_000_000})); !w.Finished() {
			t.Errorf("%s: the route does not cross %v px", name, width)
		}
	}
}

func TestTheNumberOfCoresMakesNoDifference(t *testing.T) {
	lv, values := chasm(110, level.Abilities{Dash: true}).Vulture(room.Box(140, 20, 16, 12), room.Shuttle(0, 70, 60, 0)).Level(), settings.Defaults()
	for _, careful := range []bool{false, true} {
		alone := solve(t, lv, &values, Options{cores: 1, Careful: careful})
		if many := solve(t, lv, &values, Options{cores: 7, Careful: careful}); !slices.Equal(alone, many) {
			t.Errorf("one core gives\n%s\nand seven give\n%s", alone, many)
		}
	}
}

func TestGoesOutOfItsWayForCollectibles(t *testing.T) {
	const picture = `
		..............o.....
		....................
		.............---....
		....................
		....................
		..........---.......
		....................
		.o.....P..........%s.
		####################`
	values := settings.Defaults()
	for _, goal := range []string{"G", "."} {
		lv := onFoot(fmt.Sprintf(picture, goal)).Level()
		for _, collect := range [][]int{{0}, {1}, {0, 1}} {
			w, _ := play(t, lv, &values, solve(t, lv, &values, Options{Collect: collect}))
			if w.Finished() != (goal == "G") || slices.ContainsFunc(collect, func(i int) bool { return !w.HasCollected(i) }) {
				t.Errorf("goal %q: the route through %v misses something", goal, collect)
			}
		}
	}
}

func TestAMapWithNoGoalIsNotSearched(t *testing.T) {
	values := settings.Defaults()
	if _, err := Solve(room.Draw(".P. ###").Level(), &values, Options{}); !errors.Is(err, errNoGoal) {
		t.Errorf("got %v", err)
	}
}

func TestTrimmingLeavesOnlyTheRunAcrossAFloor(t *testing.T) {
	lv, values := room.Draw(".P..................G. ######################").Level(), settings.Defaults()
	start := world.New(lv)
	v := newSearchSetup(start, &values, 1)
	s := newSearch(v, start, newCourse(v.lattice, start, errand{goals: []physics.Box{lv.Goals[0].Box}}), anyRoute)
	var fidgets tape
	for _, held := range []player.Buttons{player.Right, player.Left, player.Jump, player.Right | player.Attack, 0, player.Right | player.Jump} {
		fidgets = append(fidgets, slices.Repeat(tape{held}, 10)...)
	}
	if got := s.trim(append(fidgets, slices.Repeat(tape{player.Right}, 200)...)).script(); len(got) != 1 || got[0].Held != player.Right {
		t.Errorf("trimmed to\n%s", got)
	}
}

func BenchmarkGivingUp(b *testing.B) {
	values := settings.Defaults()
	for _, p := range impossibleRooms() {
		b.Run(p.name, func(b *testing.B) {
			for b.Loop() {
				if _, err := Solve(p.room.Level(), &values, Options{}); err == nil {
					b.Fatal("found a route")
				}
			}
		})
	}
}

// The last place to stand can be noted on the very tick that takes the last collectible.
func TestGivesUpAtTheBrinkOfItsLastCollectible(t *testing.T) {
	values := preset(t, settings.Strict)
	values.Set(settings.RunSpeed, 480)
	for x := 56.0; x < 68; x++ {
		lv := room.Draw(`
			..........
			..........
			.P........
			###.......`).Grant(level.Abilities{}).Add("collectible", room.Box(x, 36, 12, 12)).Level()

		_, err := Solve(lv, values, Options{Collect: []int{0}, Effort: 1})
		if gaveUp, ok := errors.AsType[*GaveUp](err); err != nil && (!ok || gaveUp.Target != "collectible 1") {
			t.Errorf("with the collectible at x=%v: %v", x, err)
		}
	}
}

func TestARefillCarriesARouteOverAGapThatOneDashCannotCross(t *testing.T) {
	gap := func() *room.Room { return chasm(470, level.Abilities{Dash: true}) }
	values := settings.Defaults()
	if _, err := Solve(gap().Level(), &values, Options{Effort: 500_000}); err == nil {
		t.Error("the gap needs no refill")
	}
	if _, err := Solve(gap().Add("refill", room.Box(420, 56, 16, 16)).Level(), &values, Options{Effort: 500_000}); err != nil {
		t.Error(err)
	}
}
