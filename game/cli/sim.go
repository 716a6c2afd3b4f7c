//go:build !js

package cli

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"math"

	"github.com/coyote/coyote/game/internal/replay"
	"github.com/coyote/coyote/game/internal/script"
	"github.com/coyote/coyote/game/internal/world"
	"github.com/coyote/coyote/physics"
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
	values, err := c.values()
	if err != nil {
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
		recorder := replay.NewRecorder(w, source, nil, &values)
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
	for _, events := range steps(w, inputs, &values) {
		if err := trace.Encode(traceOf(w, events)); err != nil {
			return err
		}
	}
	return out.Flush()
}

// steps plays a script to its end or to the goal, and yields after each tick.
func steps(w *world.World, inputs script.Script, values *settings.Values) iter.Seq2[player.Input, player.Events] {
	return func(yield func(player.Input, player.Events) bool) {
		tuning := w.Tune(values)
		for in := range inputs.Inputs() {
			if !yield(in, w.Step(in, &tuning)) || w.Finished() {
				return
			}
		}
	}
}

func readScript(path string, e *env) (script.Script, error) {
	source, name := e.stdin, "standard input"
	if path != standardStream {
		file, err := openInput(path, "script")
		if err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
		source, name = file, path
	}
	inputs, err := script.Read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return inputs, nil
}

type traceLine struct {
	Tick     physics.Ticks `json:"tick"`
	X        float64       `json:"x"`
	Y        float64       `json:"y"`
	W        float64       `json:"w"`
	H        float64       `json:"h"`
	VX       float64       `json:"vx"`
	VY       float64       `json:"vy"`
	Grounded bool          `json:"grounded"`
	State    string        `json:"state"`
	Events   []string      `json:"events"`
	Hash     string        `json:"hash"`
	Hearts   int           `json:"hearts"`
	Facing   int           `json:"facing"`
}

func traceOf(w *world.World, events player.Events) traceLine {
	p := w.Player()
	feet, velocity := p.Box().Feet(), p.Velocity()
	return traceLine{
		Tick: w.Tick(), X: fourPlaces(feet.X.Float()), Y: fourPlaces(feet.Y.Float()),
		W: player.Width.Float(), H: player.Height.Float(),
		VX: fourPlaces(velocity.X.Float()), VY: fourPlaces(velocity.Y.Float()),
		Grounded: p.Ground().Standing, State: p.State().String(),
		Events: world.AppendEventNames([]string{}, events.Set), Hash: fmt.Sprintf("%016x", w.Hash()),
		Hearts: p.Hearts(), Facing: p.Facing(),
	}
}

// fourPlaces rounds to about the simulation's own precision. Adding zero turns -0 into 0.
func fourPlaces(v float64) float64 { return math.RoundToEven(v*1e4)/1e4 + 0 }
