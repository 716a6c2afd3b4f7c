package play

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

type felt struct {
	events player.Event
	feet   juice.Vec
}

// trueRun gives a level's start, its stored route, and what each tick of that did.
func trueRun(t *testing.T, id string) (start *world.World, inputs []player.Input, ticks []felt) {
	t.Helper()
	source, _ := catalog.BuiltIn(id)
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	file, err := os.Open("../testing/campaign/testdata/" + id + "/standard.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	script, err := replay.ReadScript(file)
	if err != nil {
		t.Fatal(err)
	}
	w := world.New(lv)
	start, inputs = w.Fork(), slices.Collect(script.Inputs())
	tuning := w.Tune(new(settings.Defaults()))
	for _, in := range inputs {
		ticks = append(ticks, felt{w.Step(in, &tuning).Set, vec(w.Player().Box().Feet())})
	}
	return start, inputs, ticks
}

func TestARivalsEffectsAreThoseOfTheTrueRunOnceEachAndNoGuessedDeathIsShown(t *testing.T) {
	for _, id := range []string{"canyon-2", "mine-5"} {
		start, inputs, want := trueRun(t, id)
		rival, random := NewRival(start, new(settings.Defaults())), rand.New(rand.NewPCG(1, 2))
		var got []felt
		arrived, stalled, guessedDeaths := 0, 0, 0
		for update := 0; update < len(inputs)+200; update++ {
			if stalled--; random.IntN(400) == 0 {
				stalled = 55
			}
			if stalled < 0 && random.IntN(3) == 0 {
				arrived = max(arrived, min(len(inputs), update-18-random.IntN(6)))
			}
			rival.Update(inputs[:arrived], 20, func(events player.Events, feet juice.Vec) { got = append(got, felt{events.Set, feet}) })
			if rival.world.Player().State() == player.Dead {
				guessedDeaths++
			}
			if rival.Pose(1).Dead {
				t.Fatalf("%s: a death is shown at update %d", id, update)
			}
		}
		if !slices.Equal(got, want) || !rival.finished() || guessedDeaths == 0 {
			t.Errorf("%s: %d ticks were felt of %d, finished is %v, and %d guesses were deaths", id, len(got), len(want), rival.finished(), guessedDeaths)
		}
	}
}

func TestPredictionBringsARivalCloserToWhereTheyAreAndItsCorrectionsAreSmooth(t *testing.T) {
	const delayTicks = 12
	start, inputs, truth := trueRun(t, "canyon-1")
	apart := func(a, b juice.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }
	measure := func(leadTicks physics.Ticks) (meanErrorPx, largestStepPx, largestRawStepPx float64) {
		rival := NewRival(start.Fork(), new(settings.Defaults()))
		for update := 1; update <= len(inputs); update++ {
			raw := rival.shown.feet
			rival.Update(inputs[:max(0, update-delayTicks)/3*3], leadTicks, func(player.Events, juice.Vec) {})
			meanErrorPx += apart(rival.Pose(1).Feet, truth[update-1].feet) / float64(len(inputs))
			largestStepPx, largestRawStepPx = max(largestStepPx, apart(rival.Pose(0).Feet, rival.Pose(1).Feet)), max(largestRawStepPx, apart(raw, rival.shown.feet))
		}
		return meanErrorPx, largestStepPx, largestRawStepPx
	}
	delayed, _, _ := measure(0)
	predicted, step, rawStep := measure(delayTicks + 3)
	t.Logf("the mean error is %.1f px, against %.1f px with no prediction; the largest step is %.1f px, against %.1f px with no smoothing", predicted, delayed, step, rawStep)
	if predicted > delayed/2 || step > rawStep/3 {
		t.Error("want half the error, and a third of the step")
	}
}

func TestARivalAllocatesNothing(t *testing.T) {
	start, inputs, _ := trueRun(t, "mine-5")
	session := New(start.Level, new(settings.Defaults()), Quiet{})
	rival, update := NewRival(start, new(settings.Defaults())), 0
	if allocations := testing.AllocsPerRun(1, func() {
		for range 600 {
			update++
			rival.Update(inputs[:update/3*3], 8, session.FeelRival)
		}
	}); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
