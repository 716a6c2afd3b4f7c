//go:build !js

package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/physics"
)

// wholeRunError is for a run's file in place of a replay, which only verify goes on with.
type wholeRunError struct {
	name string
	data []byte
}

func (w *wholeRunError) Error() string {
	return w.name + ": this is a run of several levels; `coyote verify` checks it, and `coyote FILE` lists its replays"
}

func isWholeRun(data []byte, name string) bool {
	return speedrun.IsFile(data) || strings.EqualFold(filepath.Ext(name), speedrun.Extension)
}

// runVerdict is what a run's file adds to a verdict.
type runVerdict struct {
	Pack     string                   `json:"pack"`
	Chapter  int                      `json:"chapter"`
	Category string                   `json:"category"`
	Levels   []speedrun.VerifiedLevel `json:"levels,omitempty"`
}

func (c *verifyCommand) verifyWholeRun(e *env, given *wholeRunError, found *verdict) error {
	file, err := speedrun.Parse(given.data)
	if err != nil {
		return fmt.Errorf("%s: %w", given.name, err)
	}
	*found = verdict{Ticks: int(file.Ticks), Class: file.Class.String(), runVerdict: &runVerdict{Pack: file.PackID, Chapter: file.Chapter, Category: file.Goal.String()}}
	p, err := c.packOf(file, e)
	if err != nil {
		return fmt.Errorf("%s: %w", given.name, err)
	}
	shown, err := file.Verify(p)
	if found.Rules = int(shown.Rules); err != nil {
		return fmt.Errorf("%s: %w", given.name, err)
	}
	found.Finished, found.Levels = true, shown.Levels
	if c.Profile != "" || c.Preset != "" || len(c.Set)+len(c.Solid)+len(c.As) > 0 {
		fmt.Fprintln(e.stderr, "coyote: a run is checked on its own settings and on the maps as they are, so those flags were not used")
	}
	for _, level := range shown.Levels {
		if level.Changed {
			fmt.Fprintf(e.stderr, "coyote: %s: %s has changed since the run was recorded, but the run is the same\n", given.name, level.ID)
		}
	}
	if c.JSON {
		return nil
	}
	fmt.Fprintf(e.stdout, "%s: ok, %d ticks (%s) of %q match; %s, %s\n", given.name, file.Ticks, hud.TimeText(int(file.Ticks)), p.Name, file.Title(p), file.Class)
	return printSplits(e, shown.Levels)
}

func (c *verifyCommand) packOf(file *speedrun.File, e *env) (*pack.Pack, error) {
	switch {
	case catalog.IsPack(c.Map):
		return pack.OpenPath(c.Map)
	case c.Map != "":
		return nil, fmt.Errorf("a run is of a pack, and %s is no pack's folder or zip", c.Map)
	case file.PackID == "":
		return pack.Campaign(), nil
	}
	p, err := packstore.Open(store.OpenToRead(e.dataDir), file.PackID)
	if err != nil {
		return nil, fmt.Errorf("%w, or give --map the pack's folder or zip", err)
	}
	return p, nil
}

func printSplits(e *env, levels []speedrun.VerifiedLevel) error {
	table := tabwriter.NewWriter(e.stdout, 0, 0, 2, ' ', 0)
	var clock physics.Ticks
	for _, level := range levels {
		clock += level.Ticks
		fmt.Fprintf(table, "%s\t%s\t%s", level.ID, hud.TimeText(int(level.Ticks)), hud.TimeText(int(clock)))
		if level.Tries > 1 {
			fmt.Fprintf(table, "  %d tries", level.Tries)
		}
		fmt.Fprintln(table)
	}
	return table.Flush()
}
