package solver

import (
	"errors"
	"fmt"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Press is a press on a route whose timing matters: a jump of any kind, a dash, a pogo or a howl.
type Press struct {
	Tick    int          // counted from 1, as in a trace
	Event   player.Event // what it does
	At      physics.Point
	Section int  // of the level, or -1
	Sliding bool // it is a jump from a slide, or with down held to keep its speed

	button player.Buttons
	end    foothold
}

// IsJump holds for a jump from the ground, a wall or the air.
func (p *Press) IsJump() bool { return p.button == player.Jump }

// foothold is where a flight ends: on the ground, in water, on a ladder, at a wall to kick, on a bounce or at the goal.
type foothold struct {
	event   player.Event
	tick    int // on the tape
	lastOwn int // the last tick whose buttons belong to this flight
	feet    physics.Point
	mover   physics.MoverID
	wall    int
	hurt    bool // on the way
}

// Recording is a route as it played, ready to be tried again with a press moved. It is for one goroutine.
type Recording struct {
	// Presses are in the order of their ticks, except that the howls come last.
	Presses []Press

	world  *world.World
	floors *physics.Space // what stays in place, to tell one surface from another
	tape   tape
	before player.Buttons // held as the tape begins
	states []world.State  // before every snapshotEvery-th tick
	spent  int64
}

const (
	snapshotEvery    = 4
	longestRecording = 60 * 60 * physics.TicksPerSecond
	// tookHold ends a flight in water or on a ladder. No step gives it.
	tookHold player.Event = 1 << 31
	jumps                 = player.Jumped | player.WallJumped | player.AirJumped
)

// Record plays a route, which must reach the goal without dying or retrying.
func Record(lv *level.Level, values *settings.Values, route replay.Script) (*Recording, error) {
	w := world.New(lv)
	tuning := w.Tune(values)
	var played tape
	for in := range route.Inputs() {
		if w.Step(in, &tuning).Has(player.Died | world.Respawned) {
			feet := w.Player().Box().Feet()
			return nil, fmt.Errorf("the route dies or retries on tick %d, at x=%.0f y=%.0f", w.Tick(), feet.X.Float(), feet.Y.Float())
		}
		if played = append(played, in.Held); len(played) > longestRecording {
			return nil, errors.New("the route is over the limit of one hour")
		}
		if w.Finished() {
			t := newRecording(world.New(lv))
			t.record(played, 0, &tuning)
			t.addHowls(&tuning)
			return t, nil
		}
	}
	feet := w.Player().Box().Feet()
	return nil, fmt.Errorf("the route ends short of the goal, at x=%.0f y=%.0f", feet.X.Float(), feet.Y.Float())
}

// Ticks is the route's length.
func (t *Recording) Ticks() int { return len(t.tape) }

func newRecording(w *world.World) *Recording {
	var still []physics.Mover
	for i := range w.Things() {
		if t := &w.Things()[i]; t.Traits.Footing && !t.Path.Moves() {
			still = append(still, physics.Mover{Shape: physics.Rect(t.Box, physics.OneWay)})
		}
	}
	return &Recording{world: w, floors: physics.NewSpace(w.Level.Terrain, still, nil)}
}

// record plays a tape from the world's state. It keeps the presses whose flights end on the tape.
func (t *Recording) record(played tape, before player.Buttons, tuning *player.Tuning) {
	t.tape, t.before, t.Presses = played, before, t.Presses[:0]
	for len(t.states)*snapshotEvery <= len(played) {
		t.states = append(t.states, world.State{})
	}
	var latest [3]Press // of jump, dash and attack
	p, closed, hurt, sliding := t.world.Player(), 0, false, false
	for tick, held := range played {
		if tick%snapshotEvery == 0 {
			t.world.Snapshot(&t.states[tick/snapshotEvery])
		}
		feet, wall := p.Box().Feet(), p.Status(tuning).Wall
		// A slide counts through the coyote time that follows it.
		sliding = p.State() == player.Sliding || sliding && !hasFoothold(p)
		for i, button := range [...]player.Buttons{player.Jump, player.Dash, player.Attack} {
			if (held &^ before).Has(button) {
				latest[i] = Press{Tick: tick + 1, At: feet, Section: t.world.Section(), button: button}
			}
		}
		events := t.world.Step(inputOf(before, held), tuning).Set
		before, hurt = held, hurt || events.Has(player.Hurt)
		end := foothold{event: footholdOf(t.world, events), tick: tick, lastOwn: tick, feet: p.Box().Feet(), mover: p.Ground().Mover, hurt: hurt}
		if end.event == player.WallJumped {
			end.feet, end.wall = feet, wall
		}
		if end.event != 0 {
			closed, hurt = t.close(closed, end, latest[0].Tick), false
		}
		for i, effects := range [...]player.Event{jumps, player.Dashed, player.Pogoed} {
			if latest[i].Event = events & effects; latest[i].Event != 0 && latest[i].Tick > 0 {
				latest[i].Sliding = (sliding || tuning.Moves().Slide && held.Has(player.Down)) && latest[i].Event == player.Jumped
				t.Presses = append(t.Presses, latest[i])
			}
		}
	}
	t.Presses = t.Presses[:closed]
	t.spent += int64(len(played))
}

// footholdOf gives the kind of foothold that a tick ended on, if any. A dash that starts on the ground
// is the start of a flight.
func footholdOf(w *world.World, events player.Event) player.Event {
	for _, event := range [...]player.Event{world.ReachedGoal, player.WallJumped, player.Pogoed, player.Sprang} {
		if events.Has(event) {
			return event
		}
	}
	if isHeld(w.Player()) {
		return tookHold
	}
	if p := w.Player(); p.Ground().Standing && (p.State() != player.Dashing || events.Has(player.Landed)) {
		return player.Landed
	}
	return 0
}

// close ends the flight of the presses from an index on, and gives the index after them.
func (t *Recording) close(first int, end foothold, lastJumpPress int) int {
	used := false
	for _, press := range t.Presses[first:] {
		used = used || press.Tick >= lastJumpPress
	}
	// A jump pressed ahead of the foothold is the next flight's.
	if !used && end.event != player.Pogoed {
		end.lastOwn = lastJumpPress - 2
	}
	for i := first; i < len(t.Presses); i++ {
		t.Presses[i].end = end
	}
	return len(t.Presses)
}

// Fork gives the same recording for another goroutine.
func (t *Recording) Fork() *Recording {
	fork := newRecording(t.world.Fork())
	fork.Presses, fork.tape, fork.before, fork.states = t.Presses, t.tape, t.before, t.states
	return fork
}
