//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"iter"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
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
	if _, err := c.values(); err != nil {
		return err
	}
	source, err := c.find(c.Map)
	if err != nil {
		return err
	}
	lv, err := source.Load()
	if err != nil {
		return err
	}
	values, err := c.valuesFor(lv)
	if err != nil {
		return err
	}
	inputs, err := readScript(c.Script, e)
	if err != nil {
		return err
	}
	if overwrites(c.Record, append([]string{c.Script, c.Profile}, lv.Report.Files...)...) {
		return fmt.Errorf("%s: the run reads this file; give --record another name", c.Record)
	}
	// The replay comes first, since a reader such as head ends the program by closing the trace's pipe.
	if c.Record != "" {
		w := world.New(lv)
		recorder := replay.NewRecorder(w, source.Origin(nil), &values)
		for in, events := range steps(w, inputs, &values) {
			recorder.Tick(in, events, &values)
		}
		if err := e.writeOutput("--record", c.Record, "replay", recorder.Replay().Bytes()); err != nil {
			return err
		}
	}
	w := world.New(lv)
	out := bufio.NewWriter(e.stdout)
	trace := json.NewEncoder(out)
	for range steps(w, inputs, &values) {
		if err := trace.Encode(traceOf(w)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// steps plays a script to its end or to the goal, and yields after each tick.
func steps(w *world.World, inputs replay.Script, values *settings.Values) iter.Seq2[player.Input, player.Events] {
	return func(yield func(player.Input, player.Events) bool) {
		tuning := w.Tune(values)
		for in := range inputs.Inputs() {
			if !yield(in, w.Step(in, &tuning)) || w.Finished() {
				return
			}
		}
	}
}
