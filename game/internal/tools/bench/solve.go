package main

import (
	"errors"
	"fmt"
	"runtime"
	"time"

	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/settings"
)

// solution is how one level's search went.
type solution struct {
	id    string
	ticks int64
	took  time.Duration
	err   error
}

// solveCampaign does what `coyote solve` does for every level, and prints a line as each is done.
// It takes a level for each core, since a quarter of a search cannot be shared.
func solveCampaign() error {
	began, entries, cores := time.Now(), pack.Campaign().Levels(), runtime.GOMAXPROCS(0)
	waiting, done := make(chan pack.Level, len(entries)), make(chan solution)
	for _, entry := range entries {
		waiting <- entry
	}
	close(waiting)
	for range cores {
		go func() {
			for entry := range waiting {
				done <- solveLevel(entry)
			}
		}()
	}
	var failures []error
	var ticks int64
	for i := range entries {
		s := <-done
		if ticks += s.ticks; s.err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", s.id, s.err))
		}
		fmt.Printf("%2d of %d  %-10s %5.1f million ticks %5.1f s\n", i+1, len(entries), s.id, float64(s.ticks)/1e6, s.took.Seconds())
	}
	fmt.Printf("%d levels solved in %.0f s on %d cores, with %d million ticks\n", len(entries)-len(failures), time.Since(began).Seconds(), cores, ticks/1e6)
	return errors.Join(failures...)
}

func solveLevel(entry pack.Level) solution {
	began, values := time.Now(), settings.Defaults()
	lv, err := catalog.InPack(pack.Campaign(), entry).Load()
	if err != nil {
		return solution{id: entry.ID, err: err}
	}
	result, err := solver.Solve(lv, &values, solver.Options{})
	return solution{entry.ID, result.Effort, time.Since(began), err}
}
