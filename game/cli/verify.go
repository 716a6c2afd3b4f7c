//go:build !js

package cli

import (
	"fmt"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

type verifyCommand struct {
	Replay string `arg:"" help:"A replay, from the game or from 'coyote sim --record', or - for standard input."`
	Map    string `help:"The map or the pack that it was recorded in, if that is neither built in nor kept." placeholder:"MAP"`
	mapFlags
	tuningFlags
}

func (c *verifyCommand) Run(e *env) error {
	if _, err := c.values(); err != nil {
		return err
	}
	run, err := c.read(e)
	if err != nil {
		return err
	}
	source, err := c.sourceOf(run, c.Map, e)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Replay, err)
	}
	lv, err := source.Load()
	if err != nil {
		return err
	}
	if err := run.Verify(lv); err != nil {
		return fmt.Errorf("%s: %w", c.Replay, err)
	}
	if c.Profile != "" || c.Preset != "" || len(c.Set) > 0 {
		fmt.Fprintln(e.stderr, "coyote: a replay runs on its own settings, so those given here were not used")
	}
	if outdated := run.Outdated(lv); outdated != nil {
		fmt.Fprintf(e.stderr, "coyote: %s: %v, but the run is the same\n", c.Replay, outdated)
	}
	ending := "ends before the goal"
	if run.Finished {
		ending = "reaches the goal"
	}
	_, err = fmt.Fprintf(e.stdout, "%s: ok, %d ticks (%.2f s) of %q match; the run %s\n",
		c.Replay, run.Ticks(), float64(run.Ticks())/physics.TicksPerSecond, lv.Name, ending)
	return err
}

func (c *verifyCommand) read(e *env) (*replay.Replay, error) {
	if c.Replay != standardStream {
		return readReplay(c.Replay)
	}
	c.Replay = "standard input"
	data, err := readAll(e.stdin, c.Replay)
	if err != nil {
		return nil, err
	}
	return parseReplay(data, c.Replay)
}
