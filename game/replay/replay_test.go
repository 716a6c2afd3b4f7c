package replay

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestARunOfAnyLengthComesBackFromItsFileAndVerifies(t *testing.T) {
	source, lv := playground(t)
	source.Solid = []string{"Felswände"}
	start := room.Point(700.5, 100)
	for _, ticks := range []int{0, 1, 29, 30, 31, 60, 3000} {
		straight := begin(source, lv, &start).play(wander(1, ticks))
		r := reopen(t, straight.recorder.Replay())
		if int(r.Ticks()) != ticks || r.LevelID != "playground" || r.LevelName != lv.Name || *r.start != start || r.Solid[0] != "Felswände" {
			t.Errorf("%d ticks: the header is %q, %q, %v, %q with %d ticks", ticks, r.LevelID, r.LevelName, r.start, r.Solid, r.Ticks())
		}
		if err := errors.Join(r.Verify(lv), r.Outdated(lv)); err != nil {
			t.Errorf("%d ticks: %v", ticks, err)
		}
		for tick, feet := range straight.feet {
			if at := r.At(physics.Ticks(tick)); math.Abs(at.X-feet.X.Float()) > 0.125 || math.Abs(at.Y-feet.Y.Float()) > 0.125 {
				t.Fatalf("the path at tick %d is %+v, want %v, %v", tick, at, feet.X.Float(), feet.Y.Float())
			}
		}
	}
}

func TestAReplayRunsOnItsOwnSettingsAndLeavesTheViewersOthers(t *testing.T) {
	source, lv := playground(t)
	straight := begin(source, lv, nil).play(wander(2, 1500))
	viewer := settings.Defaults()
	viewer.Set(settings.JumpHeight, 160)
	viewer.Set(settings.ScreenShake, 3)
	w := world.New(lv)
	history, tuning := reopen(t, straight.recorder.Replay()).Play(w), w.Tune(&viewer)
	for pass := range 2 {
		for in, changed, ok := history.Next(&viewer); ok; in, changed, ok = history.Next(&viewer) {
			if changed {
				tuning = w.Tune(&viewer)
			}
			if w.Step(in, &tuning); w.Hash() != straight.hashes[w.Tick()] {
				t.Fatalf("pass %d differs at tick %d", pass, w.Tick())
			}
		}
		if w.Tick() != 1500 || viewer.Get(settings.ScreenShake) != 3 {
			t.Errorf("it ends at tick %d with screen shake %v", w.Tick(), viewer.Get(settings.ScreenShake))
		}
		history.Seek(450)
	}
}

func TestAReplayIsUnderEightBytesATick(t *testing.T) {
	source, lv := playground(t)
	for _, ticks := range []int{60, 180, 3600} {
		for name, inputs := range map[string][]player.Input{"wandering": wander(3, ticks), "mashing": mash(ticks)} {
			size := len(begin(source, lv, nil).play(inputs).recorder.Replay().Bytes())
			t.Logf("%s for %d ticks: %d bytes, %.2f a tick", name, ticks, size, float64(size)/float64(ticks))
			if size >= 8*ticks {
				t.Errorf("%s for %d ticks takes %d bytes", name, ticks, size)
			}
		}
	}
}

func hold(held player.Buttons, ticks int) []player.Input {
	return slices.Repeat([]player.Input{{Held: held}}, ticks)
}

func corridor() *room.Room {
	return room.Draw(`
		..............................
		P...........................G.
		##############################`).
		Section(room.Box(0, 0, 200, 32), "near").Section(room.Box(200, 0, 280, 32), "far").Section(room.Box(0, -90, 9, 9), "sky")
}

func finish(lv *level.Level, first ...player.Input) *run {
	r := begin(Origin{}, lv, nil).play(first)
	for !r.world.Finished() {
		r.play(hold(player.Right, 1))
	}
	return r
}

func TestSplitsAreTheTicksThatEnterEachSection(t *testing.T) {
	straight := finish(corridor().Level())
	r := reopen(t, straight.recorder.Replay())
	entered := slices.IndexFunc(straight.feet, func(feet physics.Point) bool { return feet.X+player.Width/2 > physics.ToPx(200) })
	if want := []physics.Ticks{1, physics.Ticks(entered), 0}; !slices.Equal(r.Splits, want) || !r.Finished {
		t.Errorf("splits are %v and finished is %v, want %v and true", r.Splits, r.Finished, want)
	}
}

func TestThePathShowsFacingDeathsAndRespawns(t *testing.T) {
	lv := room.Draw(`
		^...P.
		######`).Level()
	r := reopen(t, begin(Origin{}, lv, nil).play(hold(player.Left, 45)).recorder.Replay())
	if at := r.At(12); at.Facing != -1 || at.State != player.Running || math.Abs(at.VX+170) > 8 || at.VY != 0 {
		t.Errorf("running left looks like %+v", at)
	}
	respawns := 0
	for tick := range r.Ticks() {
		if at := r.At(tick); at.Teleported && at.X == 72 && at.VX == 0 && r.At(tick-1).State == player.Dead {
			respawns++
		}
	}
	if respawns != 1 || r.At(9999) != r.At(45) || r.At(-1) != r.At(0) {
		t.Errorf("%d respawns; the ends are %+v and %+v", respawns, r.At(-1), r.At(9999))
	}
}

func TestVerifyNamesTheFirstStretchThatDiffers(t *testing.T) {
	straight := finish(corridor().Level())
	walled := corridor().Block(room.Box(300, 0, 16, 32), physics.Solid).Level()
	walled.Hash++
	met := physics.Ticks(slices.IndexFunc(straight.feet, func(feet physics.Point) bool { return feet.X > physics.ToPx(294) }))
	r := reopen(t, straight.recorder.Replay())
	err := r.Verify(walled)
	if d, ok := errors.AsType[*Divergence](err); !ok || d.From != (met-1)/30*30+1 || d.To != met || !errors.Is(err, errLevelChanged) {
		t.Errorf("a wall met at tick %d gives: %v", met, err)
	}

	r.hashes[1]++
	r.Rules++
	err = r.Verify(corridor().Level())
	if d, ok := errors.AsType[*Divergence](err); !ok || d.From != 31 || d.To != 60 || !errors.Is(err, errRulesChanged) {
		t.Errorf("another second hash gives: %v", err)
	}
}

func TestVerifyNoticesARunThatItsInputsDoNotExplain(t *testing.T) {
	lv := corridor().Level()
	r := begin(Origin{}, lv, nil).play(hold(0, 40))
	r.world.StartAt(room.Point(100, 32))
	err := r.play(hold(0, 40)).recorder.Replay().Verify(lv)
	if d, ok := errors.AsType[*Divergence](err); !ok || d.To != 41 {
		t.Errorf("a player moved from outside gives: %v", err)
	}
}

func TestRecordingOverARewindLeavesOnlyTheNewRun(t *testing.T) {
	source, lv := playground(t)
	first, second := wander(4, 150), wander(5, 300)
	rewound := begin(source, lv, nil).play(first)
	var state world.State
	rewound.world.Snapshot(&state)
	rewound.play(hold(player.Right, 600)).world.Restore(&state)
	straight := begin(source, lv, nil).play(first).play(second)
	if !slices.Equal(rewound.play(second).recorder.Replay().Bytes(), straight.recorder.Replay().Bytes()) {
		t.Error("the files differ")
	}
}

func TestRecordingAndRewindingAllocateNothing(t *testing.T) {
	source, lv := playground(t)
	w, values, inputs := world.New(lv), valuesAt(0), wander(6, 3000)
	recorder, history, tuning := NewRecorder(w, source, values), NewHistory(w, values), w.Tune(values)
	allocations := testing.AllocsPerRun(3, func() {
		for _, in := range inputs {
			recorder.Tick(in, w.Step(in, &tuning), values)
			history.Record(in, values)
		}
		history.Seek(w.Tick() - 100)
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}
