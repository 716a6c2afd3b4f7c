//go:build !js

package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/ui/hud"
)

type progressCommand struct {
	Pack string `arg:"" optional:"" help:"A pack's folder or zip."`
	JSON bool   `help:"Print one JSON object a line."`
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

	Secrets       int    `json:"secrets"`
	SecretsTotal  int    `json:"secretsTotal"`
	Medal         string `json:"medal"`
	MedalAssisted bool   `json:"medalAssisted"`
}

func (c *progressCommand) Run(e *env) error {
	saves, err := e.openSaves()
	if err != nil {
		return err
	}
	campaign, err := packOrCampaign(c.Pack)
	if err != nil {
		return err
	}
	saved := progress.Open(saves)
	if !saved.Sound() && len(saved.LevelIDs()) == 0 {
		return nothingReadable(saves, "show")
	}
	e.passOnNotices(saves)
	var lines []progressLine
	way := journey.New(campaign, saved)
	for _, entry := range campaign.Levels() {
		standing, err := way.Standing(entry)
		if err != nil {
			return err
		}
		line := progressIn(standing)
		line.ID, line.Open = entry.ID, way.Open(entry)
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

func progressIn(s journey.Standing) progressLine {
	done := s.Done
	line := progressLine{
		Name: s.Name, Finished: done.Finished, Skipped: done.Skipped, Attempts: done.Attempts, Deaths: done.Deaths,
		Collectibles: len(done.Collectibles), CollectiblesTotal: len(s.Stones), BestTicks: map[string]int{}, Outdated: []string{},
		Secrets: s.SecretsFound, SecretsTotal: s.Secrets, Medal: s.Award.Medal.String(), MedalAssisted: s.Award.Assisted,
	}
	for _, class := range progress.Classes() {
		if best, ok := done.Best(class, s.Hash); ok {
			line.BestTicks[class.String()] = best.Ticks
		} else if best, ok := done.Outdated(class, s.Hash); ok {
			line.BestTicks[class.String()], line.Outdated = best.Ticks, append(line.Outdated, class.String())
		}
	}
	return line
}

func printProgress(e *env, lines []progressLine) error {
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "ID\tNAME\tSTATE\tFOUND\tDEATHS\tBEST\tMEDAL")
	for _, line := range lines {
		fmt.Fprintf(table, "%s\t%s\t%s\t%d/%d\t%d\t%s\t%s\n", printable(line.ID), printable(line.Name), line.state(), line.Collectibles, line.CollectiblesTotal, line.Deaths, line.bests(), line.medal())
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

func (l *progressLine) medal() string {
	if l.MedalAssisted {
		return l.Medal + " (assisted)"
	}
	return cmp.Or(l.Medal, "-")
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
