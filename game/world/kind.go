package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// kind is how the things of one of level.Kinds behave. Each has a file, which registers it.
type kind struct {
	turn turn
	// place reads a thing's properties, fills in its area and traits, and claims its state.
	place func(*layout, *Thing) behaviour
	// hooks run for all of the kind's things at once, in a level that has any.
	hooks hooks
}

// moment is a point in the world's step.
type moment uint8

const (
	beforeMove moment = iota // of a living player
	afterMove
	afterHarm    // the player has lived through the tick
	atCheckpoint // the facts have been copied to stored
	atRespawn    // the facts are back as stored, and the player is not yet placed
	atRescue
	moments
)

type hooks [moments]func(w *World, all []behaviour)

var kinds = map[string]kind{}

// turn is the order in which kinds are placed, act on the player within a tick, and are drawn.
type turn uint8

const (
	airTurn turn = iota
	zoneTurn
	blockTurn // what comes and goes: physics.NewSpace wants those movers first
	platformTurn
	switchTurn
	pickupTurn
	checkpointTurn
	goalTurn
	springTurn
	cactusTurn
	beetleTurn
	vultureTurn
	hazardTurn
	rivalTurn // last, since its facts are left out of the hash
	turns
)

// behaviour is what one thing does. A Thing does nothing, so a kind embeds it and replaces what it needs.
type behaviour interface {
	// meet is called when the player's move comes into the thing's area.
	meet(*World)
	// strike is called on every tick of a swing near it.
	strike(*World, player.Arc) (contact physics.Point, hit bool)
	// target reports whether a swing would bounce off it.
	target(*World, player.Arc) bool
	// interrupts reports whether a foreseen move near it would not end as the terrain alone says.
	interrupts(w *World, move physics.Sweep, vulnerable bool) bool
	// status fills in the world's own, since a search and a frame ask for many, and they are slow to copy.
	status(*World) *Status
}

func (*Thing) meet(*World)                                     {}
func (*Thing) strike(*World, player.Arc) (physics.Point, bool) { return physics.Point{}, false }
func (*Thing) target(*World, player.Arc) bool                  { return false }
func (*Thing) interrupts(*World, physics.Sweep, bool) bool     { return false }
func (t *Thing) status(w *World) *Status                       { return t.still(w, true) }

// still is the status of a thing that does not move.
func (t *Thing) still(w *World, on bool) *Status {
	s := &w.asked
	*s = Status{}
	s.Box, s.Before, s.Facing, s.On = t.Box, t.Box, 1, on
	return s
}

// inert places a thing that does nothing itself.
func inert(_ *layout, t *Thing) behaviour { return t }

func touches(move physics.Sweep, box physics.Box) bool {
	return move.Hits(physics.Rect(box, physics.Hazard))
}

func hurtboxes(move physics.Sweep) physics.Sweep {
	return physics.Sweep{From: player.Hurtbox(move.From), To: player.Hurtbox(move.To)}
}
