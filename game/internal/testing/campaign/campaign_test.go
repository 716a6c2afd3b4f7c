// Package campaign holds the built-in levels to their promises, with routes stored in testdata.
//
// To remake one level's routes and test it (leave out -run for every level):
//
//	go test ./game/internal/testing/campaign -run Level/canyon-1 -v -remake
package campaign

import (
	"flag"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/analysis/playtest"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var remake = flag.Bool("remake", false, "search for the stored routes again before testing them")

func TestLevel(t *testing.T) {
	for _, entry := range assets.Levels() {
		if entry.Chapter == 0 {
			continue
		}
		t.Run(entry.ID, func(t *testing.T) {
			lv := load(t, entry.ID)
			if *remake {
				remakeRoutes(t, entry.ID, lv)
			}
			t.Run("check", func(t *testing.T) { hasNoProblem(t, lv) })
			t.Run("routes", func(t *testing.T) { routesFinish(t, entry.ID, lv) })
			t.Run("presses", func(t *testing.T) { noExtraPressIsPunished(t, entry.ID, lv) })
			t.Run("hopping", func(t *testing.T) { hoppingFails(t, lv) })
			t.Run("windows", func(t *testing.T) { windowsAreWideEnough(t, entry, lv) })
		})
	}
}

func load(t testing.TB, id string) *level.Level {
	t.Helper()
	source, _ := catalog.BuiltIn(id)
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

func hasNoProblem(t *testing.T, lv *level.Level) {
	for _, problem := range append(lv.Art.DamagedImages(), lv.Report.Problems...) {
		t.Error(problem.Message)
	}
}

// play runs a script until it ends or reaches the goal.
func play(lv *level.Level, values *settings.Values, inputs replay.Script) (w *world.World, events player.Event) {
	w = world.New(lv)
	tuning := w.Tune(values)
	for in := range inputs.Inputs() {
		if events |= w.Step(in, &tuning).Set; w.Finished() {
			break
		}
	}
	return w, events
}

func routesFinish(t *testing.T, id string, lv *level.Level) {
	const shortest = 8 * physics.TicksPerSecond
	for _, r := range routesOf(lv) {
		w, events := play(lv, r.values(t), r.load(t, id))
		if !w.Finished() || events.Has(player.Died|world.Respawned) {
			t.Errorf("%s does not reach the goal alive; %s", r.path(id), cure(id))
			continue
		}
		for _, index := range r.options.Collect {
			if !w.HasCollected(index) {
				t.Errorf("%s misses its collectible; %s", r.path(id), cure(id))
			}
		}
		if w.Tick() <= shortest {
			t.Errorf("%s takes %d ticks, and a level must take more than %d", r.path(id), w.Tick(), shortest)
		}
		t.Logf("%s: %.1f s", r.name, float64(w.Tick())/physics.TicksPerSecond)
	}
}

func hoppingFails(t *testing.T, lv *level.Level) {
	const length = 90 * physics.TicksPerSecond
	values := settings.Defaults()
	for _, side := range []player.Buttons{player.Right, player.Left} {
		for _, rhythm := range []struct{ down, up int }{
			{0, 60}, {1, 1}, {4, 4}, {4, 26}, {10, 10}, {12, 18}, {15, 15}, {20, 2}, {20, 10}, {20, 20}, {25, 5}, {30, 10}, {30, 30}, {36, 2}, {45, 15},
		} {
			var hops replay.Script
			for range length / (rhythm.down + rhythm.up) {
				hops = hops.Append(side|player.Jump, rhythm.down).Append(side, rhythm.up)
			}
			if w, _ := play(lv, &values, hops); w.Finished() {
				t.Errorf("repeating this finishes the level, on tick %d:\n%s", w.Tick(), hops[:min(2, len(hops))])
			}
		}
	}
}

func windowsAreWideEnough(t *testing.T, entry assets.Level, lv *level.Level) {
	leastMs := 100
	if entry.Optional {
		leastMs = 50
	} else if entry.Chapter == 1 {
		leastMs = 200
	}
	report := measure(t, entry.ID, lv)
	for _, press := range append(report.Others, report.Jumps...) {
		if press.Ms < leastMs {
			t.Errorf("%s, under the bound of %d ms", press, leastMs)
		}
	}
	t.Logf("difficulty %.1f; the hardest jumps: %s", report.Difficulty, report.HardestJumps())
}

func measure(t *testing.T, id string, lv *level.Level) *playtest.Report {
	t.Helper()
	r := carefulRoute()
	report, err := playtest.Run(lv, r.values(t), r.load(t, id), playtest.Crowd{Players: 1})
	if err != nil {
		t.Fatalf("%s: %v; %s", r.path(id), err, cure(id))
	}
	return report
}

// A chapter opens gently, to teach its moves, so its first level is not held to the last one before it.
func TestDifficultyRisesThroughEachChapterAndFromOneToTheNext(t *testing.T) {
	difficulties := map[pack.Level]float64{}
	var chapterBefore []pack.Level
	for _, chapter := range pack.Campaign().Chapters {
		for i, entry := range chapter.Levels {
			difficulties[entry] = measure(t, entry.ID, load(t, entry.ID)).Difficulty
			harderThan := func(earlier pack.Level) {
				if difficulties[entry] <= difficulties[earlier] {
					t.Errorf("%s measures %.1f, and %s %.1f", entry.ID, difficulties[entry], earlier.ID, difficulties[earlier])
				}
			}
			if i > 0 {
				harderThan(chapter.Levels[i-1])
			}
			if i < len(chapterBefore) && !entry.Optional && !chapterBefore[i].Optional {
				harderThan(chapterBefore[i])
			}
		}
		chapterBefore = chapter.Levels
	}
}
