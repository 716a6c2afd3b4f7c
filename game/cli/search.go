//go:build !js

package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// searchFlags are the flags of every command that looks for a route.
type searchFlags struct {
	Effort *int64 `help:"Give up after simulating this many ticks (20000000)." placeholder:"TICKS"`
	mapFlags
	tuningFlags
}

// search is all that looking for a route needs.
type search struct {
	name    string // of the map, as it was typed
	level   *level.Level
	values  settings.Values
	options solver.Options
}

// prepare checks the flags and reads the map that a MAP argument names.
func (f *searchFlags) prepare(name string) (job search, err error) {
	job.name = name
	if err = f.check(); err != nil {
		return job, err
	}
	if f.Effort != nil {
		if job.options.Effort = *f.Effort; job.options.Effort < 1 {
			return job, usageError{fmt.Errorf("--effort %d: give a number of ticks above 0", *f.Effort)}
		}
	}
	if job.level, err = f.load(name); err == nil {
		job.values, err = f.valuesFor(job.level)
	}
	return job, err
}

func (s *search) run(stderr io.Writer) (solver.Result, error) {
	finish := showProgress(&s.options, stderr)
	result, err := solver.Solve(s.level, &s.values, s.options)
	finish()
	if err != nil {
		return result, fmt.Errorf("%s: %w", s.name, err)
	}
	if s.options.Careful && !result.Careful {
		fmt.Fprintln(stderr, "found no careful route, so this one may be harder than it need be; a greater --effort may find one")
	}
	return result, nil
}

// showProgress has a search draw a bar on a terminal, and write a line now and then anywhere else.
func showProgress(options *solver.Options, stderr io.Writer) (finish func()) {
	const ticksPerLine = 5_000_000
	if !isTerminal(stderr) {
		var lines int64
		options.Progress = func(ticks int64, covered float64) {
			if ticks/ticksPerLine > lines {
				lines++
				fmt.Fprintf(stderr, "searching: %d million ticks simulated, %.0f%% of the way\n", ticks/1e6, 100*covered)
			}
		}
		return func() {}
	}
	bar := progressbar.NewOptions(100, progressbar.OptionSetWriter(stderr), progressbar.OptionClearOnFinish(),
		progressbar.OptionSetPredictTime(false), progressbar.OptionThrottle(100*time.Millisecond))
	// A bar that cannot be drawn is no reason to stop searching.
	options.Progress = func(ticks int64, covered float64) {
		bar.Describe(fmt.Sprintf("searching, %d million ticks", ticks/1e6))
		_ = bar.Set(min(99, int(100*covered)))
	}
	return func() { _ = bar.Finish() }
}

func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}
