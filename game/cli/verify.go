//go:build !js

package cli

import (
	"errors"
	"fmt"

	"github.com/coyote/coyote/physics"
)

type verifyCommand struct {
	Replay string `arg:"" help:"A replay, from the game or from 'coyote sim --record', a link, a whole run's file, or - for standard input."`
	Map    string `help:"The map or the pack that it was recorded in, if that is neither built in nor kept." placeholder:"MAP"`
	JSON   bool   `help:"Print one JSON object: ok, ticks, finished, class and rules."`
	mapFlags
	tuningFlags
}

func (c *verifyCommand) Run(e *env) error {
	if err := c.check(); err != nil {
		return err
	}
	var found verdict
	err := c.verify(e, &found)
	if c.JSON {
		return found.print(e.stdout, err)
	}
	return err
}

func (c *verifyCommand) verify(e *env, found *verdict) error {
	recorded, err := e.readRecording(c.Replay)
	if whole, ok := errors.AsType[*wholeRunError](err); ok {
		return c.verifyWholeRun(e, whole, found)
	}
	if err != nil {
		return err
	}
	c.Replay = recorded.name
	found.describe(recorded.run, nil)
	source, err := recorded.source(&c.mapFlags, c.Map, e)
	if err != nil {
		return err
	}
	lv, err := source.Load()
	if err != nil {
		return err
	}
	run, err := recorded.verified(lv)
	if err != nil {
		return err
	}
	found.describe(run, lv)
	if c.Profile != "" || c.Preset != "" || len(c.Set) > 0 {
		fmt.Fprintln(e.stderr, "coyote: a replay runs on its own settings, so those given here were not used")
	}
	if outdated := run.Outdated(lv); outdated != nil {
		fmt.Fprintf(e.stderr, "coyote: %s: %v, but the run is the same\n", c.Replay, outdated)
	}
	if c.JSON {
		return nil
	}
	ending := "ends before the goal"
	if run.Finished {
		ending = "reaches the goal"
	}
	_, err = fmt.Fprintf(e.stdout, "%s: ok, %d ticks (%.2f s) of %q match; the run %s\n",
		c.Replay, run.Ticks(), float64(run.Ticks())/physics.TicksPerSecond, lv.Name, ending)
	return err
}
