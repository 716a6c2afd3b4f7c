package replay

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

func TestLateInputEndsOnTheHashesOfAStraightRun(t *testing.T) {
	const ticks, mostDelay = 6000, 8
	source, lv := playground(t)
	starts := []physics.Point{lv.Spawn, lv.Platforms[0].Box.Center(), lv.Beetles[0].Box.Feet(), lv.Vultures[0].Box.Feet()}
	var met player.Event
	rode, repeated := false, 0
	for seed, start := range starts {
		inputs := wander(uint64(seed), ticks)
		straight := begin(source, lv, &start).play(inputs)
		met |= straight.events

		random, arrivals := rand.New(rand.NewPCG(uint64(seed), 2)), make([][]physics.Ticks, ticks+mostDelay+1)
		for i := range ticks {
			at := i + 1 + random.IntN(mostDelay+1)
			arrivals[at] = append(arrivals[at], physics.Ticks(i+1))
		}
		w := world.New(lv)
		w.StartAt(start)
		history, hashes, told := NewHistory(w, valuesAt(0)), []uint64{w.Hash()}, physics.Ticks(0)
		var guess player.Input
		for now := physics.Ticks(1); now <= ticks+mostDelay; now++ {
			if now <= ticks {
				history.Add(guess, valuesAt(now))
			}
			for _, tick := range arrivals[now] {
				history.Correct(tick, inputs[tick-1])
				guess.Held = inputs[tick-1].Held
			}
			history.CatchUp(func(ran Ran) {
				hashes = append(hashes[:w.Tick()], w.Hash())
				rode = rode || int(w.Player().Ground().Mover) > len(lv.Crumbles)
				if !ran.New {
					repeated++
				} else if told++; told != w.Tick() {
					t.Fatalf("seed %d: tick %d is new, but tick %d was due", seed, w.Tick(), told)
				}
			})
		}
		if !slices.Equal(hashes, straight.hashes) || told != ticks {
			t.Errorf("seed %d: the hashes differ, or only %d ticks were new", seed, told)
		}
	}
	if want := player.Hurt | player.Hit | player.Died; met&want != want || !rode || repeated < ticks {
		t.Errorf("too tame to prove much: events %b, rode a lift %v, %d ticks run again", met, rode, repeated)
	}
}

func TestSeekReachesAnyTickOfALongRun(t *testing.T) {
	const ticks = 2*farCount*farEvery + 500 // the snapshots are thinned twice
	source, lv := playground(t)
	straight := begin(source, lv, nil).play(wander(8, ticks))
	w := world.New(lv)
	history := straight.recorder.Replay().Play(w)
	random := rand.New(rand.NewPCG(8, 3))
	targets := []physics.Ticks{ticks + 9, ticks - 1, -4, 1}
	for range 200 {
		far := physics.Ticks(random.IntN(ticks))
		targets = append(targets, far, far-1, far+3)
	}
	for _, target := range targets {
		history.Seek(target)
		want := max(0, min(target, ticks))
		if w.Tick() != want || w.Hash() != straight.hashes[want] {
			t.Fatalf("seeking %d gives tick %d, or another state", target, w.Tick())
		}
		if gap := want - history.snapshots.latest(want).Tick(); gap >= nearEvery {
			t.Fatalf("stepping back from tick %d would run %d ticks", want, gap)
		}
	}
}

func TestRewindsAndBookmarksEachHaveTheirOwnPast(t *testing.T) {
	source, lv := playground(t)
	w := world.New(lv)
	history := NewHistory(w, valuesAt(0))
	play := func(inputs []player.Input) {
		for _, in := range inputs {
			values := valuesAt(w.Tick() + 1)
			w.Step(in, new(w.Tune(values)))
			history.Record(in, values)
		}
	}
	mustBe := func(inputs []player.Input) {
		t.Helper()
		straight := begin(source, lv, nil).play(inputs)
		if int(history.Ticks()) != len(inputs) || w.Hash() != straight.hashes[len(inputs)] {
			t.Fatalf("the present is tick %d of %d, want %d", w.Tick(), history.Ticks(), len(inputs))
		}
		for _, tick := range []int{len(inputs) - 1, 130, 5, 260, len(inputs)} {
			if history.Seek(physics.Ticks(tick)); w.Hash() != straight.hashes[tick] {
				t.Fatalf("tick %d is from another run", tick)
			}
		}
	}
	first, second := wander(9, 700), wander(10, 400)
	var mark Bookmark
	if history.Load(&mark) {
		t.Error("an empty bookmark loads")
	}
	play(first)
	history.Seek(600)
	history.Save(&mark)
	history.Seek(100)
	play(second)
	mustBe(slices.Concat(first[:100], second))
	history.Load(&mark)
	play(second)
	mustBe(slices.Concat(first[:600], second))
}

func TestACorrectionCanReachTheGoalSoonerOrNotAtAll(t *testing.T) {
	w := world.New(room.Draw("P..G #####").Level())
	history := NewHistory(w, valuesAt(0))
	for range 60 {
		history.Add(player.Input{}, valuesAt(0))
	}
	for _, held := range []player.Buttons{0, player.Right, 0} {
		for tick := range history.Ticks() {
			history.Correct(tick+1, player.Input{Held: held})
		}
		history.CatchUp(func(Ran) {})
		if w.Finished() != (held == player.Right) || w.Finished() == (w.Tick() == 60) {
			t.Errorf("holding %b ends at tick %d, finished %v", held, w.Tick(), w.Finished())
		}
	}
}

func BenchmarkSeekInAnHour(b *testing.B) {
	const ticks = 3600 * physics.TicksPerSecond
	_, lv := playground(b)
	values := valuesAt(0)
	history := NewHistory(world.New(lv), values)
	for _, in := range wander(11, ticks) {
		history.Add(in, values)
	}
	history.Seek(ticks)
	random := rand.New(rand.NewPCG(11, 3))
	for b.Loop() {
		history.Seek(physics.Ticks(random.IntN(ticks)))
	}
}
