//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"text/tabwriter"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func (c *raceCommand) runScripts(e *env, address wire.Address, options client.Options) error {
	var scenarios []*replay.Scenario
	for _, file := range c.Script {
		scenario, err := readScript(file, e, replay.ReadScenario)
		if err != nil {
			return err
		}
		if scenario.Start != nil {
			return fmt.Errorf("%s: a race begins at the level's spawn, so its script can have no start line", file)
		}
		if scenarios = append(scenarios, scenario); scenario.Rules != 0 && scenario.Rules != physics.NewestRules {
			options.Rules = scenario.Rules
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	options.RaceOnly = true
	room := client.Join(address, options)
	defer room.Leave()
	err := room.RunScript(ctx, func(on course.Course) (client.Script, error) {
		script, err := c.prepare(on, scenarios)
		if err == nil {
			c.announce(e.stderr, room.Room.Plan, script)
		}
		return script, err
	}, nil)
	if _, unreachable := errors.AsType[*client.UnreachableError](err); unreachable {
		return fmt.Errorf("%w; `coyote serve` starts one", err)
	} else if err != nil {
		return err
	}
	return c.printResults(e.stdout, room.Race)
}

func (c *raceCommand) announce(messages io.Writer, plan wire.Plan, script client.Script) {
	if c.Level != "" && !strings.EqualFold(strings.TrimSpace(c.Level), plan.Course) {
		fmt.Fprintf(messages, "coyote: the room was made before, and races %s\n", plan.Course)
	}
	if script.Assists.Slowed() {
		fmt.Fprintln(messages, "coyote: with game_speed lowered, a finish over 10 s behind the clock is placed after those who kept up")
	}
	fmt.Fprintf(messages, "Ready for %s, which starts with %d ready.\n", plan.Course, plan.Players)
}

// prepare runs each script on its level, as sim does, to learn its settings and where it ends.
func (c *raceCommand) prepare(on course.Course, scenarios []*replay.Scenario) (script client.Script, err error) {
	if len(scenarios) != len(on.Sources) {
		return script, fmt.Errorf("the room races %s, which takes one --script for each of its levels: %d, and not %d", on.ID, len(on.Sources), len(scenarios))
	}
	script.Finishes = true
	for i, scenario := range scenarios {
		lv, err := on.Sources[i].As(&replay.Replay{LevelHash: scenario.LevelHash}).Load()
		if err != nil {
			return script, err
		}
		if script.Levels = append(script.Levels, lv); !script.Finishes {
			continue
		}
		w, values := scenario.World(lv), settings.Defaults()
		if err := c.apply(&values); err != nil {
			return script, err
		}
		if i == 0 {
			script.Assists = wire.AssistsOf(&values, false)
		}
		var inputs []player.Input
		for in := range scenario.Steps(w, &values) {
			if assists := wire.AssistsOf(&values, false); i == 0 && len(inputs) == 0 {
				script.Assists = assists
			} else if !maps.Equal(assists.Changed, script.Assists.Changed) {
				return script, fmt.Errorf("%s: a setting changes at tick %d, and a race's are fixed from its start", c.Script[i], w.Tick())
			}
			if inputs = append(inputs, in); w.Tick() > wire.TicksIn(wire.MaxRace) {
				break
			}
		}
		script.Inputs, script.Finishes = append(script.Inputs, inputs), w.Finished()
	}
	return script, nil
}

type raceResult struct {
	Place    int           `json:"place"`
	Name     string        `json:"name"`
	Finished bool          `json:"finished"`
	Ticks    physics.Ticks `json:"ticks"`
	Class    string        `json:"class"`
	Outcome  wire.Outcome  `json:"outcome"`
}

func (c *raceCommand) printResults(out io.Writer, race *client.Race) error {
	var report struct {
		Level   string       `json:"level"`
		Results []raceResult `json:"results"`
	}
	report.Level = race.Course
	for _, s := range race.Standings {
		entrant := race.Entrants[s.Entrant]
		report.Results = append(report.Results, raceResult{s.Place, entrant.Name, s.Outcome.ReachedGoal(), s.Ticks, course.Class(entrant.Assists).String(), s.Outcome})
	}
	if c.JSON {
		return json.NewEncoder(out).Encode(report)
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, r := range report.Results {
		fmt.Fprintf(table, "%d\t%s\t%s\t%d ticks\t%s\t%s\n", r.Place, r.Name, hud.TimeText(int(r.Ticks)), r.Ticks, r.Class, r.Outcome)
	}
	return table.Flush()
}
