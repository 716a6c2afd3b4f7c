//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/level"
)

type progressCommand struct {
	JSON bool `help:"Print one JSON object a line."`
}

type progressLine struct {
	ID                string         `json:"id"`
	Name              string         `json:"name"`
	Open              bool           `json:"open"`
	Finished          bool           `json:"finished"`
	Skipped           bool           `json:"skipped"`
	Attempts          int            `json:"attempts"`
	Deaths            int            `json:"deaths"`
	Collectibles      int            `json:"collectibles"`
	CollectiblesTotal int            `json:"collectiblesTotal"`
	BestTicks         map[string]int `json:"bestTicks"`
	// Outdated names the classes whose best was set before the level changed.
	Outdated []string `json:"outdated"`
}

func (c *progressCommand) Run(e *env) error {
	saves, err := e.openSaves()
	if err != nil {
		return err
	}
	saved, campaign := progress.Open(saves), pack.Campaign()
	if !saved.Sound() && len(saved.LevelIDs()) == 0 {
		return nothingReadable(saves, "show")
	}
	e.passOnNotices(saves)
	var lines []progressLine
	entries := campaign.Levels()
	for i, entry := range entries {
		lv, err := catalog.InPack(campaign, entry).Load()
		if err != nil {
			return err
		}
		line := progressIn(lv, saved.Level(entry.ID))
		line.ID, line.Open = entry.ID, saved.Unlocked(entries, i)
		lines = append(lines, line)
	}
	if !c.JSON {
		return printProgress(e, lines)
	}
	for _, line := range lines {
		if err := json.NewEncoder(e.stdout).Encode(line); err != nil {
			return err
		}
	}
	return nil
}

func progressIn(lv *level.Level, done progress.Level) progressLine {
	line := progressLine{
		Name: lv.Name, Finished: done.Finished, Skipped: done.Skipped, Attempts: done.Attempts, Deaths: done.Deaths,
		Collectibles: len(done.Collectibles), CollectiblesTotal: len(lv.Collectibles), BestTicks: map[string]int{}, Outdated: []string{},
	}
	for _, class := range progress.Classes() {
		if best, ok := done.Best(class, telemetry.HashOf(lv)); ok {
			line.BestTicks[class.String()] = best.Ticks
		} else if best, ok := done.Outdated(class, telemetry.HashOf(lv)); ok {
			line.BestTicks[class.String()], line.Outdated = best.Ticks, append(line.Outdated, class.String())
		}
	}
	return line
}

func printProgress(e *env, lines []progressLine) error {
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tNAME\tSTATE\tFOUND\tDEATHS\tBEST")
	for _, line := range lines {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d/%d\t%d\t%s\n", line.ID, line.Name, line.state(), line.Collectibles, line.CollectiblesTotal, line.Deaths, line.bests())
	}
	return table.Flush()
}

func (l *progressLine) state() string {
	switch {
	case l.Finished:
		return "finished"
	case l.Skipped:
		return "skipped"
	case l.Open:
		return "open"
	}
	return "locked"
}

func (l *progressLine) bests() string {
	var bests []string
	for _, class := range progress.Classes() {
		if ticks, ok := l.BestTicks[class.String()]; ok {
			best := class.String() + " " + hud.TimeText(ticks)
			if slices.Contains(l.Outdated, class.String()) {
				best += " (before the level changed)"
			}
			bests = append(bests, best)
		}
	}
	return cmp.Or(strings.Join(bests, ", "), "-")
}
