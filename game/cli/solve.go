//go:build !js

package cli

import (
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/schollz/progressbar/v3"

	"github.com/coyote/coyote/game/internal/solver"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

type solveCommand struct {
	Map     string   `arg:"" help:"A Tiled map, or the id of a built-in level."`
	Collect []string `help:"Go through these collectibles on the way: their numbers in the map's order, from 1, or 'all'." placeholder:"N"`
	Careful bool     `help:"Look for the route with the widest timing windows, as playtest does."`
	searchFlags
	mapFlags
	tuningFlags
}

// searchFlags are the flags of every command that looks for a route.
type searchFlags struct {
	Effort *int64 `help:"Give up after simulating this many ticks (20000000)." placeholder:"TICKS"`
}

func (c *solveCommand) Run(e *env) error {
	values, err := c.values()
	if err != nil {
		return err
	}
	options, err := c.options()
	if err != nil {
		return err
	}
	lv, err := c.load(c.Map)
	if err != nil {
		return err
	}
	if options.Collect, err = chooseCollectibles(c.Collect, lv); err != nil {
		return usageError{fmt.Errorf("%s: %w", c.Map, err)}
	}
	options.Careful = c.Careful
	result, err := findRoute(lv, &values, options, e.stderr)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Map, err)
	}
	var ticks int32
	for _, run := range result.Route {
		ticks += run.Ticks
	}
	fmt.Fprintf(e.stderr, "found a route of %.1f s (%d ticks) after simulating %d ticks\n", float64(ticks)/60, ticks, result.Effort)
	_, err = io.WriteString(e.stdout, result.Route.String())
	return err
}

func findRoute(lv *level.Level, values *settings.Values, options solver.Options, stderr io.Writer) (solver.Result, error) {
	finish := showProgress(&options, stderr)
	result, err := solver.Solve(lv, values, options)
	finish()
	if err == nil && options.Careful && !result.Careful {
		fmt.Fprintln(stderr, "found no careful route, so this one may be harder than it need be; a greater --effort may find one")
	}
	return result, err
}

func (f *searchFlags) options() (solver.Options, error) {
	if f.Effort == nil {
		return solver.Options{}, nil
	}
	if *f.Effort < 1 {
		return solver.Options{}, usageError{fmt.Errorf("--effort %d: give a number of ticks above 0", *f.Effort)}
	}
	return solver.Options{Effort: *f.Effort}, nil
}

func chooseCollectibles(words []string, lv *level.Level) (indexes []int, err error) {
	for _, word := range words {
		if strings.EqualFold(word, "all") {
			for index := range lv.Collectibles {
				indexes = append(indexes, index)
			}
			continue
		}
		number, err := strconv.Atoi(strings.TrimSpace(word))
		if err != nil || number < 1 || number > len(lv.Collectibles) {
			return nil, fmt.Errorf("--collect %s: the map has %d collectibles; give a number, counted from 1, or all", word, len(lv.Collectibles))
		}
		indexes = append(indexes, number-1)
	}
	return indexes, nil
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
