package speedrun

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/physics"
)

var wholeGame, home, allStones = Category{}, Category{Chapter: 1}, Category{Goal: AllStones}

func late(ticks int) string { return fmt.Sprint(ticks, "\n", straight) }

func TestACategoryTakesMainLevelsBeforeOptionalOnes(t *testing.T) {
	for category, want := range map[Category]string{
		wholeGame: "[porch yard lane]", home: "[porch yard]", allStones: "[porch yard shed lane]", {2, AllStones}: "[lane]", {3, AnyPercent}: "[]",
	} {
		var ids []string
		for _, entry := range category.Levels(errands(t)) {
			ids = append(ids, entry.ID)
		}
		if fmt.Sprint(ids) != want {
			t.Errorf("%v has %v, want %s", category, ids, want)
		}
	}
}

func TestBestSegmentsOutliveTheirRunsAndAreKeptByGoalAndClass(t *testing.T) {
	r := newRunner(t, new(store.Memory))
	first := r.run(wholeGame, progress.Standard, late(10), late(20), late(30))
	slower := r.run(wholeGame, progress.Standard, late(5), late(40), late(30))
	if split := slower.Split(0); !split.Gold || split.Behind != -5 || slower.Split(1).Gold || slower.Split(2).Behind != 15 || first.Split(0).Compared {
		t.Errorf("the splits are %+v, %+v and %+v", split, slower.Split(1), slower.Split(2))
	}
	r.run(home, progress.Standard, late(9), late(8)) // a chapter shares its segments
	r.run(wholeGame, progress.Standard, late(1))     // and so does a run that is given up
	r.run(wholeGame, progress.Assisted, straight, straight, straight)
	r.run(allStones, progress.Standard, straight)
	held := r.Comparison(r.course(wholeGame), progress.Standard)
	if held.Best() != first.Ticks || held.SumOfBest() != first.Ticks-9-12 || held.Attempts != 3 {
		t.Errorf("after a first run of %d ticks, the records are %+v", first.Ticks, held)
	}
	if strict := r.Comparison(r.course(wholeGame), progress.Strict); strict.Best() != 0 || strict.SumOfBest() != 0 {
		t.Errorf("the strict records are %+v", strict)
	}
}

func TestATryThatMissesAStoneCostsItsTime(t *testing.T) {
	r := newRunner(t, new(store.Memory))
	clean := r.run(allStones, progress.Standard, straight, thorough, straight, straight)
	missed := r.run(allStones, progress.Standard, straight, straight, thorough, straight, straight)
	lost, _ := take{level: "yard", script: straight}.play(t, r.pack)
	if !missed.Finished() || missed.SegmentTicks[1] != clean.SegmentTicks[1]+lost.Ticks() {
		t.Errorf("the segments are %v, and with no miss %v", missed.SegmentTicks, clean.SegmentTicks)
	}
}

func TestAChangedLevelSetsAsideOnlyWhatHasIt(t *testing.T) {
	r := newRunner(t, new(store.Memory))
	whole, chapter := r.run(wholeGame, progress.Standard, straight, straight, straight), r.run(home, progress.Standard, straight, straight)
	r.pack = errandsWith(t, `x="180"`, `x="200"`)
	held := r.Comparison(r.course(wholeGame), progress.Standard)
	if held.Best() != 0 || held.SetAside != whole.Ticks || !slices.Equal(held.BestSegments, append(chapter.SegmentTicks, 0)) {
		t.Errorf("the whole game has %+v", held)
	}
	if held = r.Comparison(r.course(home), progress.Standard); held.Best() != chapter.Ticks || held.SetAside != 0 {
		t.Errorf("the other chapter has %+v", held)
	}
}

func TestTwoCopiesKeepTheBestOfBoth(t *testing.T) {
	memory := new(store.Memory)
	a, b := newRunner(t, memory), newRunner(t, memory)
	faster := a.run(home, progress.Standard, late(2), late(9))
	must(t, a.saves.Flush())
	b.run(home, progress.Standard, late(20), late(1))
	must(t, b.saves.Flush())
	c := newRunner(t, memory)
	held := c.Comparison(c.course(home), progress.Standard)
	file, err := c.Load(held.File)
	if err != nil || file.Ticks != faster.Ticks || held.Best() != faster.Ticks || held.SumOfBest() != faster.Ticks-8 || held.Attempts != 2 {
		t.Errorf("the records are %+v: %v", held, err)
	}
}

func TestBeatenRunsArePrunedAndRecordsAreNot(t *testing.T) {
	r := newRunner(t, new(store.Memory))
	r.run(Category{Chapter: 2}, progress.Standard, straight)
	must(t, r.saves.Put(Folder+"/mine"+Extension, nil))
	for wait := 9; wait > 0; wait-- {
		r.run(home, progress.Standard, late(wait), straight)
	}
	names, _ := r.saves.List(Folder)
	for _, category := range []Category{home, {Chapter: 2}} {
		if held := r.Comparison(r.course(category), progress.Standard); !slices.Contains(names, held.File) || len(names) != 3+keptBeaten {
			t.Errorf("%s is wanted among %v", held.File, names)
		}
	}
}

func TestTheRecordsOfVersion1OpenAndExportAsLiveSplitsFile(t *testing.T) {
	folder := t.TempDir()
	must(t, os.WriteFile(folder+"/speedruns.json", read(t, "speedruns.json"), 0o600))
	saves := store.OpenToRead(folder)
	r := &runner{Open(saves), t, errands(t)}
	if got := r.LiveSplit(r.course(allStones), progress.Standard); string(got) != string(read(t, "all-stones.lss")) {
		t.Errorf("the splits are:\n%s", got)
	}
}

func TestTimesAreWrittenAsLiveSplitReadsThem(t *testing.T) {
	for ticks, want := range map[physics.Ticks]string{0: "", 1: "00:00:00.0166667", 3659: "00:01:00.9833333", 216_030: "01:00:00.5000000", 5_184_000: "1.00:00:00.0000000"} {
		if got := timeSpan(ticks); got != want {
			t.Errorf("%d ticks are %q, want %q", ticks, got, want)
		}
	}
}
