//go:build !js

package cli

import (
	"encoding/json"
	"fmt"

	"github.com/coyote/coyote/game/internal/analysis/playtest"
	"github.com/coyote/coyote/game/replay"
)

type playtestCommand struct {
	Map     string  `arg:"" help:"A Tiled map, or the id of a built-in level."`
	JSON    bool    `help:"Print one JSON object."`
	Route   string  `help:"Measure this input script, or - for standard input, instead of searching for a route." placeholder:"FILE"`
	Seed    int64   `help:"Seed the simulated players' errors (${default})." default:"1" placeholder:"N"`
	Players int     `help:"Simulate this many players (${default})." default:"1000" placeholder:"N"`
	Spread  float64 `help:"The standard deviation of their timing, in ms (${default})." default:"50" placeholder:"MS"`
	searchFlags
}

func (c *playtestCommand) Run(e *env) error {
	const maxPlayers, maxSpreadMs = 1_000_000, 250
	if c.Players < 1 || c.Players > maxPlayers {
		return usageError{fmt.Errorf("--players %d: give a number from 1 to %d", c.Players, maxPlayers)}
	}
	if !(c.Spread >= 0 && c.Spread <= maxSpreadMs) {
		return usageError{fmt.Errorf("--spread %g: give a time from 0 to %d ms", c.Spread, maxSpreadMs)}
	}
	job, err := c.prepare(c.Map)
	if err != nil {
		return err
	}
	route, err := c.route(&job, e)
	if err != nil {
		return err
	}
	report, err := playtest.Run(job.level, &job.values, route, playtest.Crowd{Players: c.Players, SpreadMs: c.Spread, Seed: c.Seed})
	if err != nil {
		return fmt.Errorf("%s: %w; `coyote solve --careful %s` prints a route to measure", c.Route, err, c.Map)
	}
	if c.JSON {
		return json.NewEncoder(e.stdout).Encode(report)
	}
	return report.WriteText(e.stdout)
}

func (c *playtestCommand) route(job *search, e *env) (replay.Script, error) {
	if c.Route != "" {
		return readScript(c.Route, e, replay.ReadScript)
	}
	job.options.Careful = true
	result, err := job.run(e.stderr)
	return result.Route, err
}
