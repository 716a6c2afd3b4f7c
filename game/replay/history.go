package replay

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// History is a world's inputs and settings from its first tick on, with enough snapshots to reach
// any tick quickly. It moves that world, whose Tick is the present.
//
// It holds a fixed number of snapshots, and four bytes a tick up to MaxTicks.
type History struct {
	world     *world.World
	tape      tape
	snapshots snapshots

	head   head
	tuning player.Tuning // of head

	stale    bool          // the world is where an input that has since been corrected led it
	reported physics.Ticks // the latest tick whose effects have been given out
}

// NewHistory starts before the world's first tick.
func NewHistory(w *world.World, values *settings.Values) *History {
	return newHistory(w, newTape(values))
}

func newHistory(w *world.World, t tape) *History {
	h := &History{world: w, tape: t}
	h.snapshots.start(w)
	h.rewindHead()
	return h
}

// Ticks is the number of the last tick whose input is known.
func (h *History) Ticks() physics.Ticks { return h.tape.ticks() }

// Input gives the input of a tick, if the history has that tick.
func (h *History) Input(tick physics.Ticks) (player.Input, bool) {
	if tick < 1 || tick > h.Ticks() {
		return player.Input{}, false
	}
	return h.tape.inputs[tick-1], true
}

// Next gives the input of the world's next tick, for a caller that runs it itself, and makes the
// simulation's settings in values those of that tick. It is not ok at the end.
func (h *History) Next(values *settings.Values) (in player.Input, changed, ok bool) {
	tick := h.world.Tick() + 1
	if in, ok = h.Input(tick); !ok || h.world.Finished() {
		return player.Input{}, false, false
	}
	h.keep()
	h.moveHead(tick)
	return in, copySimulated(values, &h.head.values), true
}

// Record notes the tick that the caller has just run on the world. After a Seek back, it replaces
// all that followed.
func (h *History) Record(in player.Input, values *settings.Values) {
	tick := h.world.Tick()
	if tick <= h.Ticks() {
		h.tape.cutAfter(tick - 1)
		h.snapshots.dropFrom(tick)
		h.rewindHead()
	}
	if tick == h.Ticks()+1 && h.tape.add(in, values) {
		h.reported = tick
		h.keep()
	}
}

// Add appends a tick for CatchUp to run. Its input may be a guess, to be corrected.
func (h *History) Add(in player.Input, values *settings.Values) { h.tape.add(in, values) }

// Correct replaces a tick's input. The world follows at the next CatchUp or Seek.
func (h *History) Correct(tick physics.Ticks, in player.Input) {
	if old, ok := h.Input(tick); ok && old != in {
		h.tape.inputs[tick-1] = in
		h.snapshots.dropFrom(tick)
		h.stale = h.stale || tick <= h.world.Tick()
	}
}

// Ran is a tick that CatchUp has run.
type Ran struct {
	Input  player.Input
	Events player.Events
	// New is true once for each tick. Effects belong to new ticks alone.
	New bool
}

// CatchUp goes back before any corrected input and runs on to the last tick, or to the goal. It
// calls each after every tick.
func (h *History) CatchUp(each func(Ran)) {
	if h.stale {
		h.restore(h.snapshots.latest(h.world.Tick()))
	}
	for h.world.Tick() < h.Ticks() && !h.world.Finished() {
		in, events := h.step()
		ran := Ran{in, events, h.world.Tick() > h.reported}
		h.reported = max(h.reported, h.world.Tick())
		each(ran)
	}
}

// Seek puts the world, silently, in its state after a tick: 0 for the start, and at most the last.
func (h *History) Seek(tick physics.Ticks) {
	tick = max(0, min(tick, h.Ticks()))
	if from := h.snapshots.latest(tick); h.stale || h.world.Tick() > tick || h.world.Tick() < from.Tick() {
		h.restore(from)
	}
	h.runTo(tick)
}

func (h *History) runTo(tick physics.Ticks) {
	for h.world.Tick() < tick && !h.world.Finished() {
		h.step()
	}
}

// Bookmark is a saved state, with the history that led to it. The zero Bookmark is empty.
type Bookmark struct {
	tape  tape
	state world.State
	saved bool
}

// Save fills a bookmark with the present.
func (h *History) Save(b *Bookmark) {
	h.Seek(h.world.Tick())
	b.tape.copyFrom(&h.tape)
	b.tape.cutAfter(h.world.Tick())
	h.world.Snapshot(&b.state)
	b.saved = true
}

// Load makes one of this history's bookmarks the present, and its past the past, whatever has been
// played since. It reports false for an empty one.
func (h *History) Load(b *Bookmark) bool {
	if !b.saved {
		return false
	}
	h.tape.copyFrom(&b.tape)
	h.snapshots.dropFrom(1)
	h.rewindHead()
	h.restore(&b.state)
	h.reported = h.Ticks()
	return true
}

func (h *History) restore(state *world.State) {
	h.world.Restore(state)
	h.stale = false
}

func (h *History) step() (player.Input, player.Events) {
	tick := h.world.Tick() + 1
	h.moveHead(tick)
	in := h.tape.inputs[tick-1]
	events := h.world.Step(in, &h.tuning)
	h.keep()
	return in, events
}

func (h *History) keep() {
	if !h.stale {
		h.snapshots.keep(h.world)
	}
}

func (h *History) moveHead(tick physics.Ticks) {
	if h.head.applied > 0 && h.tape.changes[h.head.applied-1].tick > tick {
		h.rewindHead()
	}
	if h.head.advance(&h.tape, tick) {
		h.tuning = h.world.Tune(&h.head.values)
	}
}

func (h *History) rewindHead() {
	h.head = h.tape.rewound()
	h.tuning = h.world.Tune(&h.head.values)
}
