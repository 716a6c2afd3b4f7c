package solver

import (
	"errors"
	"testing"

	"github.com/coyote/coyote/game/internal/script"
	"github.com/coyote/coyote/game/internal/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// play runs a route that must not die, and gives the world and all that happened in it.
func play(t *testing.T, lv *level.Level, values *settings.Values, route script.Script) (*world.World, player.Event) {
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
				t.Errorf("the route stops short, or is hurt:\n%s", result.Route)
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
