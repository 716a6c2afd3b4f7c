//go:build !js

package telemetry

import (
	"os"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// calibrate lets drive play the calibration course, and gives the run's tally and the log's fit.
func calibrate(t *testing.T, values settings.Values, drive func(w *world.World, tuning *player.Tuning, step func(player.Input))) (tally Tally, fit Fit) {
	t.Helper()
	source, _ := catalog.BuiltIn("calibration")
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	session(t, t.TempDir(), func(log *Log) {
		w := world.New(lv)
		run, tuning := log.Begin(w, source), w.Tune(&values)
		drive(w, &tuning, func(in player.Input) { run.Tick(in, w.Step(in, &tuning), &values, &tuning) })
		run.End()
		tally, fit = *run.Tally(), log.Fit()
	})
	return tally, fit
}

func TestTwentyPressesEightFramesLateSuggest133Ms(t *testing.T) {
	file, err := os.Open("testdata/calibration-late.txt")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	script, err := replay.ReadScript(file)
	if err != nil {
		t.Fatal(err)
	}
	tally, fit := calibrate(t, settings.Defaults(), func(_ *world.World, _ *player.Tuning, step func(player.Input)) {
		for in := range script.Inputs() {
			step(in)
		}
	})
	if *tally.Edge.At(8) != (Bin{Missed: 20}) || fit.Coyote.Presses != 20 || fit.Coyote.Ms() != 133 || fit.Buffer.Presses != 0 {
		t.Errorf("the verdicts are %v and the fit is %+v", tally.Verdicts, fit)
	}
}

// lateAtEachGap is a simulated player who runs at the course's 20 gaps, and hops out of any trench.
func lateAtEachGap(lateness func(gap int) physics.Ticks) func(*world.World, *player.Tuning, func(player.Input)) {
	return func(w *world.World, tuning *player.Tuning, step func(player.Input)) {
		const longest = 2 * 60 * physics.TicksPerSecond
		coyote, holdUntil := w.Player(), physics.Ticks(0)
		jump := func() {
			holdUntil = w.Tick() + 13 // a full hop would overshoot the next ledge
			step(player.Input{Held: player.Right | player.Jump, Pressed: player.Jump})
		}
		top := coyote.Box().Bottom
		for gap := 0; gap < 20 && w.Tick() < longest; {
			switch status := coyote.Status(tuning); {
			case status.WalkedOff && status.AirTicks == 1:
				for range lateness(gap) - 1 {
					step(player.Input{Held: player.Right})
				}
				jump()
				gap++
			case coyote.Ground().Standing && coyote.Box().Bottom > top && coyote.Velocity().X == 0:
				jump()
			case w.Tick() <= holdUntil:
				step(player.Input{Held: player.Right | player.Jump})
			default:
				step(player.Input{Held: player.Right})
			}
		}
	}
}

func TestTheCourseGivesTheSameSuggestionUnderAnySettings(t *testing.T) {
	spreads := map[int]func(int) physics.Ticks{
		133: func(int) physics.Ticks { return 8 },
		183: func(gap int) physics.Ticks { return physics.Ticks(3 + gap%10) },
		267: func(int) physics.Ticks { return 16 }, // the floor has come by then
	}
	for _, chosen := range []map[settings.Key]float64{
		{},
		{settings.CoyoteMs: 0, settings.JumpBufferMs: 0},
		{settings.CoyoteMs: 0, settings.JumpBufferMs: 300},
		{settings.CoyoteMs: 183, settings.JumpBufferMs: 233},
		{settings.CoyoteMs: 300},
		{settings.ExtraAirJumps: 1},
		{settings.FallGravity: 3},
	} {
		values := settings.Defaults()
		for key, value := range chosen {
			values.Set(key, value)
		}
		for wantMs, lateness := range spreads {
			tally, fit := calibrate(t, values, lateAtEachGap(lateness))
			if fit.Coyote.Presses != 20 || fit.Coyote.Ms() != wantMs || fit.Buffer.Presses != 0 {
				t.Errorf("under %v the fit is %+v, want %d ms", chosen, fit, wantMs)
			}
			if len(chosen) == 0 && wantMs == 183 && (tally.Verdicts[SavedByCoyote] != 8 || tally.Verdicts[TooLate] != 12) {
				t.Errorf("from 3 to 12 frames late, the verdicts are %v", tally.Verdicts)
			}
		}
	}
}
