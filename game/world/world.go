// Package world runs one tick of everything: platforms, the player, enemies and triggers.
//
// A step is a pure function of the rules, the state, the input and the tuning. It needs no display,
// reads no clock, allocates nothing, and tells the rest of the game what happened through events.
package world

import (
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// deathTicks is how long the player stays dead: enough to see why, too short to wait.
const deathTicks = 10

// World is one player's run through a level. It is for one goroutine. Any number of worlds can
// share a level, and Fork gives another cheaply.
type World struct {
	// Level is what the world was made from. Callers only read it.
	Level *level.Level

	*layout
	state   State
	space   *physics.Space
	stepper player.Stepper

	// These belong to the step in progress.
	tuning      *player.Tuning
	move        physics.Sweep
	events      player.Events
	raised      []Event
	amongThorns bool // of a hazard that is a thing

	asked  Status // the latest
	window physics.Box
	near   []int32 // the things whose areas overlap window
}

// New gives the level before its first tick, under the newest rules.
func New(lv *level.Level) *World {
	w := &World{Level: lv}
	w.start(newLayout(lv, physics.NewestRules))
	return w
}

// Restart goes back to before the first tick, under a version of the rules.
func (w *World) Restart(rules physics.Rules) {
	if rules == w.rules {
		w.start(w.layout)
	} else {
		w.start(newLayout(w.Level, rules))
	}
}

// Rules is the version that the world runs under.
func (w *World) Rules() physics.Rules { return w.rules }

// Fork gives an independent world in the same state, and shares what never changes.
func (w *World) Fork() *World {
	fork := &World{Level: w.Level}
	fork.start(w.layout)
	fork.Restore(&w.state)
	return fork
}

func (w *World) start(l *layout) {
	*w = World{
		Level: w.Level, layout: l, state: newState(l),
		raised: make([]Event, 0, maxEvents), near: make([]int32, 0, len(l.things)),
	}
	w.state.respawnAt = w.Level.Spawn
	w.space = l.newSpace(w.state.absences, w.state.facts)
	w.stepper = player.NewStepper(w.space, (*surroundings)(w))
	w.respawn()
	w.events = player.Events{}
}

// Tune converts settings for this level.
func (w *World) Tune(values *settings.Values) player.Tuning {
	return player.Tune(values, player.Abilities(w.Level.Abilities))
}

// StartAt puts the player's feet at a point, or the nearest with room, and respawns them there
// until a checkpoint is reached.
func (w *World) StartAt(feet physics.Point) {
	w.state.respawnAt = feet
	w.respawn()
}

// MovePlayer puts the player at rest with their feet at a point, and changes nothing else.
func (w *World) MovePlayer(feet physics.Point) { w.state.player.Relocate(feet, w.space) }

// Step runs one tick, and gives what happened to the player. AppendEvents then lists all that
// happened. Once the goal is reached it does nothing.
func (w *World) Step(in player.Input, tuning *player.Tuning) player.Events {
	s := &w.state
	w.tuning, w.events, w.raised = tuning, player.Events{}, w.raised[:0]
	if s.finished {
		return w.events
	}
	s.tick++
	switch {
	case s.player.State() == player.Dead:
		w.space.SetTick(s.clock + 1)
		if s.deadTicks++; s.deadTicks >= deathTicks {
			w.respawn()
		}
	case in.Pressed.Has(player.Retry):
		w.respawn()
	default:
		s.braced = s.braced && (in.Held|in.Pressed)&^player.Retry == 0
		w.updateShutters()
		w.run(beforeMove)
		w.stepper.Step(&s.player, in, tuning)
		w.events = w.stepper.Events()
		w.move.From, w.move.To = w.stepper.From(), s.player.Box()
		if s.player.State() != player.Dead {
			w.meetThings()
		}
	}
	s.clock = w.space.Tick()
	return w.events
}

// meetThings applies whatever the player's move touched. Reaching the goal outranks any harm in
// the same tick.
func (w *World) meetThings() {
	s := &w.state
	w.amongThorns = false
	w.noteFoothold()
	w.run(afterMove)
	if w.Level.Abilities.Howl {
		w.spreadRings()
	}
	area := w.move.Bounds().Grow(1)
	for _, i := range w.thingsNear(area) {
		if w.areas[i].Overlaps(area) && !s.finished && s.player.State() != player.Dead {
			w.behaviours[i].meet(w)
		}
	}
	pit := w.space.Below(s.player.Box())
	switch {
	case s.finished || s.player.State() == player.Dead:
	case w.tuning.Invincible():
		w.keepSafe(pit)
	case pit || w.space.HazardNear(area) && w.space.HitsHazard(hurtboxes(w.move)):
		w.events.Set |= s.player.Kill().Set
	default:
		w.noteRefuge()
	}
	if s.player.State() != player.Dead {
		w.run(afterHarm)
	}
}

// respawn puts back what the checkpoint stored, and all else as it first was. What was collected or found stays so.
func (w *World) respawn() {
	s := &w.state
	s.clock, s.deadTicks, s.crumblesBusyUntil = 0, 0, 0
	s.rings, s.unstored = [maxRings]ring{}, false
	clear(s.absences)
	clear(s.defeated)
	clear(s.timers)
	copy(s.facts, s.stored)
	w.run(atRespawn)
	w.resetShutters(bodyOn(s.respawnAt))
	w.space.SetTick(0)
	s.player = player.Spawn(s.respawnAt, w.space)
	s.foothold = foothold{feet: s.player.Box().Feet()}
	w.settle(s.checkpoint >= 0)
	w.events.Set |= Respawned
}
