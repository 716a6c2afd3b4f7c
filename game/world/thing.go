package world

import (
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Thing is an object of the level as the world has placed it. It never changes; its Status does.
type Thing struct {
	level.Object
	Index  int         // among the level's objects of its class
	Area   physics.Box // everywhere that it can be
	Traits Traits

	number           int32
	firstFact, facts int // those that it has claimed
}

// Traits say what a thing can do to a player, so that a search or an overlay need not know its class.
// A thing with none makes no difference to how the player moves.
type Traits struct {
	Footing bool // it can be stood on while it is on
	Solid   bool // and blocks from every side
	Lasting bool // it is never off
	Harms   bool
	Target  bool // a swing bounces off it
	// Ferries says that it is crossed on, by one bounce after another along its path.
	Ferries bool
	// Restores says that a touch gives back the moves of the air, and LaunchPx how high it throws.
	Restores bool
	LaunchPx physics.Px
	Flow     physics.Velocity // of the air or the water inside it
	Holds    bool             // the player can stay in it and move any way, as in water or on a ladder
	// Gives names what it provides when it is touched or struck, and Needs what opens or starts it.
	Gives, Needs string
	// StruckBy is the moves that set it off, of Attack, Dash and Howl. Touched says that a touch does.
	StruckBy player.Buttons
	Touched  bool
	// StruckAtEnd says that it can be set off only at the end of its path, and once it has what it Needs.
	StruckAtEnd bool
	// Lasts is how long it gives for, or 0 if for good. Toggles says that a second strike takes it back.
	Lasts   physics.Ticks
	Toggles bool
}

// Status is a thing as it now is.
type Status struct {
	Box, Before physics.Box // after the latest tick, and before it
	Facing      int         // -1 or 1
	// On says that it is there and at work: not taken, broken, defeated or unlit.
	On bool
	// Left counts the ticks until it goes on or off by itself, out of Span. It is 0 if nothing is due.
	Left, Span physics.Ticks
	// PathTick is how long it has followed its path. Waiting says that it stands still until it is started.
	PathTick physics.Ticks
	Waiting  bool
	Follows  bool         // the player has it in tow
	Pose     player.State // of a rival
	Ring     physics.Box  // around a rival's latest howl, which only its own world hears
	// Act is what a boss is doing, and has done for ActTick of ActSpan ticks.
	Act              Act
	ActTick, ActSpan physics.Ticks
}

// Order is the thing's index in Things.
func (t *Thing) Order() int { return int(t.number) }

// Things lists the level's things in the order in which they act. Callers only read it.
func (w *World) Things() []Thing { return w.things }

// AppendThings adds the indices in Things of those whose areas overlap a box, in order.
func (w *World) AppendThings(numbers []int32, area physics.Box) []int32 {
	return w.index.Append(numbers, area)
}

// Status gives the present state of one of this world's things.
func (w *World) Status(t *Thing) Status { return *w.behaviours[t.number].status(w) }

// thingsNear gives every thing whose area overlaps a box, and some others. It is good until the next call.
func (w *World) thingsNear(area physics.Box) []int32 {
	const margin = 48 * physics.Pixel
	if in := &w.window; area.Left < in.Left || area.Right > in.Right || area.Top < in.Top || area.Bottom > in.Bottom {
		w.window = area.Grow(margin)
		w.near = w.index.Append(w.near[:0], w.window)
	}
	return w.near
}
