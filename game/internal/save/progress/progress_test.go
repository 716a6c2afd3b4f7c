package progress

import (
	"fmt"
	"math/rand/v2"
	"syscall"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/game/internal/save/store"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func same[V any](t *testing.T, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("-want +got:\n%s", diff)
	}
}

func open(t testing.TB, memory *store.Memory) (*Progress, *store.Store) {
	s := memory.Open()
	t.Cleanup(func() { _ = s.Close() })
	return Open(s), s
}

func record(r Record, _ bool) Record { return r }

func TestRecordsAreKeptApartByClassAndByVersionOfTheLevel(t *testing.T) {
	memory := &store.Memory{}
	p, s := open(t, memory)
	splits := []int{40, 70}
	for _, c := range []struct {
		class Class
		run   Record
		best  bool
	}{
		{Standard, Record{LevelHash: "old", Ticks: 100, Deaths: 2, SplitTicks: []int{1, 2, 3}, Replay: "replays/beaten"}, true},
		{Standard, Record{LevelHash: "old", Ticks: 101}, false},
		{Standard, Record{LevelHash: "old", Ticks: 100, Deaths: 2}, false},
		{Standard, Record{LevelHash: "old", Ticks: 100, Deaths: 1}, true},
		{Assisted, Record{LevelHash: "old", Ticks: 50}, true},
		{Standard, Record{LevelHash: "new", Ticks: 200, SplitTicks: splits, Replay: "replays/best"}, true},
	} {
		same(t, p.Finish("a", c.class, c.run), c.best)
		must(t, s.Flush())
	}
	splits[0] = 0 // the caller's to use again
	restarted, _ := open(t, memory)
	for _, p := range []*Progress{p, restarted} {
		level := p.Level("a")
		same(t, record(level.Best(Standard, "new")), Record{"new", 200, 0, []int{40, 70}, "replays/best"})
		same(t, record(level.Outdated(Standard, "new")), Record{LevelHash: "old", Ticks: 100, Deaths: 1})
		same(t, record(level.Outdated(Standard, "newer")).LevelHash, "old")
		same(t, record(level.Best(Assisted, "old")).Ticks, 50)
		_, hasStrict := level.Best(Strict, "old")
		_, hasOutdated := level.Outdated(Assisted, "old")
		same(t, []bool{hasStrict, hasOutdated, p.HoldsReplay("replays/beaten"), p.HoldsReplay("replays/best")}, []bool{false, false, false, true})
	}
}

func TestCopiesOnAFailingDiskAddUpToOnePlayer(t *testing.T) {
	for seed := range uint64(10) {
		random, memory := rand.New(rand.NewPCG(seed, 0)), &store.Memory{}
		alone, _ := open(t, &store.Memory{})
		var copies [3]*Progress
		var stores [3]*store.Store
		for i := range copies {
			copies[i], stores[i] = open(t, memory)
		}
		for range 150 {
			id, n, who := fmt.Sprint(random.IntN(3)), random.IntN(100), random.IntN(len(copies))
			actions := []func(*Progress){
				func(p *Progress) { p.Attempt(id) },
				func(p *Progress) { p.Die(id) },
				func(p *Progress) { p.Skip(id) },
				func(p *Progress) { p.Collect(id, 1+n%4) },
				func(p *Progress) { p.Finish(id, Class(n%3), Record{LevelHash: fmt.Sprint(n % 2), Ticks: 1 + n}) },
				func(*Progress) { memory.FailWith([]error{nil, syscall.ENOSPC}[n%2]) },
				func(*Progress) { _ = stores[who].Flush() },
			}
			act := actions[random.IntN(len(actions))]
			act(alone)
			act(copies[who])
		}
		memory.FailWith(nil)
		for _, s := range stores {
			must(t, s.Close())
		}
		merged, _ := open(t, memory)
		same(t, merged.document.Value().Levels, alone.document.Value().Levels)
	}
}

func TestDyingAllocatesNothing(t *testing.T) {
	p, s := open(t, &store.Memory{})
	p.Die("a")
	must(t, s.Close()) // or the saver's own work would be counted
	same(t, testing.AllocsPerRun(50, func() { p.Die("a") }), 0)
}

// BenchmarkSave leaves out the disk: it is the work that, in the browser, shares a thread with the game.
func BenchmarkSave(b *testing.B) {
	p, s := open(b, &store.Memory{})
	for level := range 20 {
		for class := range Assisted + 1 {
			p.Finish(fmt.Sprint("level-", level), class, Record{"9f2c41d07be3a655", 2000, 3, []int{400, 800, 1200, 1600}, "replays/level-standard.replay"})
		}
	}
	for b.Loop() {
		p.Die("level-7")
		must(b, s.Flush())
	}
}
