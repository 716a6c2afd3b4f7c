// Package world runs one tick of everything: platforms, the player, enemies and triggers.
//
// A step is a pure function of the state, the input and the tuning. It reads no clock, allocates
// nothing, and tells the rest of the game what happened through events.
package world

import (
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// deathTicks is how long the player stays dead: enough to see why, too short to wait.
const deathTicks = 10

// World is a level in play. It is for one goroutine; Fork gives one for another.
type World struct {
	*layout
	state  State
	space  *physics.Space
	tuning *player.Tuning // that of the step in progress
	events player.Events  // likewise

	window physics.Box
	near   []int32 // the fixtures that overlap window

	encoded []byte // storage for Hash
}

// New gives the level before its first tick.
func New(lv *level.Level) *World { return newWorld(newLayout(lv)) }

// Fork gives an independent world in the same state, and shares what never changes.
func (w *World) Fork() *World {
	fork := newWorld(w.layout)
	fork.Restore(&w.state)
	return fork
}

func newWorld(l *layout) *World {
	w := &World{layout: l, near: make([]int32, 0, len(l.fixtures))}
	w.state = State{
		crumbles:  make([]physics.Absence, len(l.Level.Crumbles)),
		defeated:  newBitset(len(l.enemies)),
		collected: newBitset(len(l.Level.Collectibles)),
	}
	w.state.Checkpoint, w.state.RespawnAt = -1, l.Level.Spawn
	w.space = physics.NewSpace(l.Level.Terrain, l.movers, w.state.crumbles)
	w.respawn()
	return w
}

// Tune converts settings for this level.
func (w *World) Tune(values *settings.Values) player.Tuning {
	return player.Tune(values, player.Abilities(w.Level.Abilities))
}

// StartAt puts the player's feet at a point, or the nearest with room, and respawns them there
// until a checkpoint is reached.
func (w *World) StartAt(feet physics.Point) {
	w.state.RespawnAt = feet
	w.respawn()
}

// MovePlayer puts the player at rest with their feet at a point, and changes nothing else.
func (w *World) MovePlayer(feet physics.Point) { w.state.Player.Relocate(feet, w.space) }

// Step runs one tick. Once the goal is reached it does nothing.
func (w *World) Step(in player.Input, tuning *player.Tuning) player.Events {
	s := &w.state
	if s.Finished {
		return player.Events{}
	}
	s.Tick++
	w.tuning, w.events = tuning, player.Events{}
	switch {
	case s.Player.State() == player.Dead:
		w.space.SetTick(s.Clock + 1)
		if s.DeadTicks++; s.DeadTicks >= deathTicks {
			w.respawn()
		}
	case in.Pressed.Has(player.Retry):
		w.respawn()
	default:
		w.keepCrumblesOffPlayer()
		events, move := s.Player.Step(in, tuning, w.space, (*surroundings)(w))
		events.Set |= w.events.Set
		w.events = events
		if s.Player.State() != player.Dead {
			w.meetFixtures(move)
		}
	}
	s.Clock = w.space.Tick()
	return w.events
}

// respawn puts everything but the collectibles back as it first was.
func (w *World) respawn() {
	s := &w.state
	s.Clock, s.DeadTicks, s.CrumblesBusyUntil = 0, 0, 0
	clear(s.crumbles)
	clear(s.defeated)
	w.space.SetTick(0)
	s.Player = player.Spawn(s.RespawnAt, w.space)
	s.Foothold = foothold{Feet: s.Player.Box().Feet()}
	w.events.Set |= Respawned
}
