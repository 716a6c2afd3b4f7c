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

// solveCampaign does what `coyote solve` does for each level in turn, and prints a line as each is done.
func solveCampaign() error {
	began, entries := time.Now(), pack.Campaign().Levels()
	var failures []error
	var ticks int64
	for i, entry := range entries {
		lv, err := catalog.InPack(pack.Campaign(), entry).Load()
		if err != nil {
			return err
		}
		values, levelBegan := settings.Defaults(), time.Now()
		result, err := solver.Solve(lv, &values, solver.Options{})
		if ticks += result.Effort; err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", entry.ID, err))
		}
		fmt.Printf("%2d of %d  %-10s %5.1f million ticks %5.1f s\n", i+1, len(entries), entry.ID, float64(result.Effort)/1e6, time.Since(levelBegan).Seconds())
	}
	fmt.Printf("%d levels solved in %.0f s on %d cores, with %d million ticks\n", len(entries)-len(failures), time.Since(began).Seconds(), runtime.GOMAXPROCS(0), ticks/1e6)
	return errors.Join(failures...)
}
