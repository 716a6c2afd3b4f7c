package audit

import (
	"fmt"
	"io/fs"

	"github.com/coyote/coyote/game/internal/analysis/playtest"
	"github.com/coyote/coyote/game/internal/analysis/solver"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// RoutesDir holds a folder of routes for each level, from the checkout's root.
const RoutesDir = "game/internal/testing/campaign/testdata"

// Route is one stored script, and the search that makes it.
type Route struct {
	Name    string
	Preset  settings.Preset
	Options solver.Options
}

// The two routes that figures and medals are measured on.
const (
	Fast    = string(settings.Standard)
	Careful = "careful"
)

// Routes lists the routes that a level must have.
func Routes(lv *level.Level) (routes []Route) {
	for _, preset := range playtest.Presets() {
		routes = append(routes, Route{Name: string(preset), Preset: preset})
	}
	counts := map[string]int{}
	for _, o := range lv.Objects {
		index := []int{counts[o.Class]}
		counts[o.Class]++
		name := fmt.Sprint(o.Class, "-", counts[o.Class])
		switch o.Class {
		case "collectible":
			routes = append(routes, Route{name, settings.Standard, solver.Options{Collect: index}})
		case "secret":
			routes = append(routes, Route{name, settings.Standard, solver.Options{Secrets: index}})
		}
	}
	return append(routes, Route{Careful, settings.Standard, solver.Options{Careful: true}})
}

// File is the route's name in a level's folder.
func (r Route) File() string { return r.Name + ".txt" }

// Values gives the settings that the route is played under.
func (r Route) Values() *settings.Values {
	values := settings.Defaults()
	_ = values.ApplyPreset(r.Preset) // it is one of the presets
	return &values
}

// Read reads the route from a level's folder.
func (r Route) Read(folder fs.FS) (replay.Script, error) {
	file, err := folder.Open(r.File())
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	return replay.ReadScript(file)
}

// Run is a route as it played.
type Run struct {
	Ticks physics.Ticks
	// Done says that it reached the goal alive, with all that it was for.
	Done        bool
	Checkpoints int
	// LongestStretch is the most ticks from a checkpoint or the start to the next or the goal, and StretchEnd is where.
	LongestStretch physics.Ticks
	StretchEnd     physics.Point
}

// Play runs a script as this route.
func (r Route) Play(lv *level.Level, script replay.Script) (run Run) {
	w, taken := world.New(lv), map[int]bool{}
	tuning, checkpoint, since := w.Tune(r.Values()), -1, physics.Ticks(0)
	for in := range script.Inputs() {
		if w.Step(in, &tuning).Has(player.Died | world.Respawned) {
			return run
		}
		if since++; since > run.LongestStretch {
			run.LongestStretch, run.StretchEnd = since, w.Player().Box().Feet()
		}
		if w.Checkpoint() != checkpoint {
			checkpoint, since = w.Checkpoint(), 0
			taken[checkpoint] = true
		}
		if w.Finished() {
			break
		}
	}
	run.Ticks, run.Done, run.Checkpoints = w.Tick(), w.Finished(), len(taken)
	for _, index := range r.Options.Collect {
		run.Done = run.Done && w.HasCollected(index)
	}
	for _, index := range r.Options.Secrets {
		run.Done = run.Done && w.HasFound(index)
	}
	return run
}
