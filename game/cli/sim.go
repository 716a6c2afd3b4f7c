//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/coyote/coyote/game/replay"
)

type simCommand struct {
	Map    string `arg:"" help:"A Tiled map, or the id of a built-in level."`
	Script string `arg:"" help:"An input script, or - for standard input."`
	Record string `help:"Also write a replay of the run." placeholder:"FILE"`
	mapFlags
	tuningFlags
}

func (c *simCommand) Run(e *env) error {
	if c.Record == standardStream {
		return usageError{errors.New("--record -: the trace goes to standard output; give --record a file")}
	}
	if err := c.check(); err != nil {
		return err
	}
	source, err := c.find(c.Map)
	if err != nil {
		return err
	}
	scenario, err := readScript(c.Script, e, replay.ReadScenario)
	if err != nil {
		return err
	}
	source = source.As(&replay.Replay{Solid: source.Solid, As: source.Readings, Rules: scenario.Rules, LevelHash: scenario.LevelHash})
	lv, err := source.Load()
	if err != nil {
		return err
	}
	values, err := c.valuesFor(lv)
	if err != nil {
		return err
	}
	if overwrites(c.Record, append([]string{c.Script, c.Profile}, lv.Report.Files...)...) {
		return fmt.Errorf("%s: the run reads this file; give --record another name", c.Record)
	}
	// The replay comes first, since a reader such as head ends the program by closing the trace's pipe.
	if c.Record != "" {
		w, values := scenario.World(lv), values
		recorder := replay.NewRecorder(w, source.Origin(scenario.Start), &values)
		for in, events := range scenario.Steps(w, &values) {
			recorder.Tick(in, events, &values)
		}
		if err := e.writeOutput("--record", c.Record, "replay", recorder.Replay().Bytes()); err != nil {
			return err
		}
	}
	w := scenario.World(lv)
	out := bufio.NewWriter(e.stdout)
	trace := json.NewEncoder(out)
	for range scenario.Steps(w, &values) {
		if err := trace.Encode(traceOf(w)); err != nil {
			return err
		}
	}
	return out.Flush()
}
