package replay

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Recorder makes a replay of a world's run.
type Recorder struct {
	world *world.World
	run   Replay
	// The states before the first recorded tick and after the latest.
	start, end world.State
}

// Origin is what a replay must know of its run beyond the world. The zero Origin suits a map that
// was loaded with no options and is played from its spawn.
type Origin struct {
	LevelID string         // of a built-in level
	Solid   []string       // as in level.Options
	As      []string       // likewise
	Start   *physics.Point // as given to StartAt
}

// NewRecorder starts before the world's first tick.
func NewRecorder(w *world.World, origin Origin, values *settings.Values) *Recorder {
	lv := w.Level
	r := &Recorder{world: w, run: Replay{
		Rules: w.Rules(), LevelID: origin.LevelID, LevelName: lv.Name, LevelHash: lv.Hash, Solid: slices.Clone(origin.Solid), As: slices.Clone(origin.As),
		Splits: make([]physics.Ticks, len(lv.Sections)),
		tape:   newTape(values),
		path:   append(make([]step, 0, roomTicks+1), stepOf(w, player.Events{})),
	}}
	if origin.Start != nil {
		r.run.start = new(*origin.Start)
	}
	w.Snapshot(&r.start)
	w.Snapshot(&r.end)
	return r
}

// Tick records the tick that the world has just run, with the settings that it ran on. If the world
// has gone back in time, what followed is recorded over. A recording ends at MaxTicks.
func (r *Recorder) Tick(in player.Input, events player.Events, values *settings.Values) {
	w, run := r.world, &r.run
	tick := w.Tick()
	if tick <= run.Ticks() {
		r.cutAfter(tick - 1)
	}
	if tick != run.Ticks()+1 || !run.tape.add(in, values) {
		return
	}
	run.path = append(run.path, stepOf(w, events))
	run.Conditions.note(values)
	if section := w.Section(); section >= 0 && run.Splits[section] == 0 {
		run.Splits[section] = tick
	}
	run.Finished = w.Finished()
	w.Snapshot(&r.end)
}

func (r *Recorder) cutAfter(tick physics.Ticks) {
	run := &r.run
	run.tape.cutAfter(tick)
	run.path = run.path[:tick+1]
	for section, split := range run.Splits {
		if split > tick {
			run.Splits[section] = 0
		}
	}
}

// Splits is Replay.Splits for the run so far. Callers only read it.
func (r *Recorder) Splits() []physics.Ticks { return r.run.Splits }

// Replay gives a copy of the run so far. To keep play cheap, the hashes on the way come
// from running the inputs again now; the last hash and the path are those of the run itself.
func (r *Recorder) Replay() *Replay {
	run := r.run
	run.Splits, run.path, run.tape = slices.Clone(run.Splits), slices.Clone(run.path), tape{}
	run.tape.copyFrom(&r.run.tape)
	if run.Ticks() == 0 {
		return &run
	}
	again := r.world.Fork()
	again.Restore(&r.start)
	history := newHistory(again, run.tape)
	for tick := hashEvery; tick < run.Ticks(); tick += hashEvery {
		history.runTo(tick)
		run.hashes = append(run.hashes, again.Hash())
	}
	again.Restore(&r.end)
	run.hashes = append(run.hashes, again.Hash())
	return &run
}
