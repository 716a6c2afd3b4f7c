package world_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const solid, oneWay, hazard = physics.Solid, physics.OneWay, physics.Hazard

// frame is one line of a trace: the state after a tick.
type frame struct {
	tick         int
	x, y, vx, vy float64
	grounded     bool
	state        string
	events       []string
	hearts       int
}

func (f frame) has(event string) bool { return slices.Contains(f.events, event) }

// run is a script that has been played. frames[0] is the spawn, so a frame's index is its tick.
type run struct {
	t      testing.TB
	script string
	world  *world.World
	frames []frame
}

// play runs a script whose lines are separated by semicolons, with settings such as "coyote_ms=0".
func play(t testing.TB, r *room.Room, text string, sets ...string) run {
	t.Helper()
	inputs, err := replay.ReadScript(strings.NewReader(strings.ReplaceAll(text, ";", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	played := playInputs(t, r, slices.Collect(inputs.Inputs()), sets...)
	played.script = fmt.Sprint(text, " ", sets)
	return played
}

// playInputs is play for what a script cannot say.
func playInputs(t testing.TB, r *room.Room, inputs []player.Input, sets ...string) run {
	t.Helper()
	w := world.New(r.Level())
	tuning := w.Tune(valuesWith(t, sets...))
	played := run{t, "inputs", w, []frame{frameOf(w)}}
	for _, in := range inputs {
		w.Step(in, &tuning)
		played.frames = append(played.frames, frameOf(w))
	}
	return played
}

func valuesWith(t testing.TB, sets ...string) *settings.Values {
	t.Helper()
	values := settings.Defaults()
	for _, set := range sets {
		key, value, _ := strings.Cut(set, "=")
		if err := values.Parse(key, value); err != nil {
			t.Fatal(err)
		}
	}
	return &values
}

func frameOf(w *world.World) frame {
	p := w.Player()
	feet, v := p.Box().Feet(), p.Velocity()
	return frame{int(w.Tick()), feet.X.Float(), feet.Y.Float(), v.X.Float(), v.Y.Float(), p.Ground().Standing, p.State().String(), w.EventNames(), p.Hearts()}
}

// thing gives one of a class's things, by its place in the room.
func thing(w *world.World, class string, index int) *world.Thing {
	things := w.Things()
	return &things[slices.IndexFunc(things, func(t world.Thing) bool { return t.Class == class && t.Index == index })]
}

// on reports whether the first thing of a class is on at the end of the run.
func (r run) on(class string) bool { return r.world.Status(thing(r.world, class, 0)).On }

// f fills numbers into a script or a setting.
var f = fmt.Sprintf

// pressAt is a script that holds some buttons throughout, and adds a press on one tick for a while.
func pressAt(tick int, held, press string, holdTicks int) string {
	return f("%d %s; %d %s %s; 1 %s", tick-1, held, holdTicks, held, press, held)
}

func (r run) at(tick int) frame { return r.frames[tick] }
func (r run) last() frame       { return r.frames[len(r.frames)-1] }

// ticksOf lists the ticks that have an event.
func (r run) ticksOf(event string) (ticks []int) {
	for _, frame := range r.frames {
		if frame.has(event) {
			ticks = append(ticks, frame.tick)
		}
	}
	return ticks
}

// when gives the first tick after the spawn on which something holds.
func (r run) when(what string, holds func(frame) bool) int {
	r.t.Helper()
	tick := slices.IndexFunc(r.frames[1:], holds) + 1
	if tick == 0 {
		r.t.Fatalf("%s: never %s", r.script, what)
	}
	return tick
}

func (r run) first(event string) int {
	r.t.Helper()
	return r.when(event, func(f frame) bool { return f.has(event) })
}

// leaves is the last tick that starts on the ground.
func (r run) leaves() int {
	r.t.Helper()
	return r.when("in the air", func(f frame) bool { return !f.grounded })
}

// peak is the frame at the top of the rise that is under way on a tick.
func (r run) peak(tick int) frame {
	for tick+1 < len(r.frames) && r.frames[tick+1].y < r.frames[tick].y {
		tick++
	}
	return r.frames[tick]
}

// rise is the height gained by a launch on a tick.
func (r run) rise(tick int) float64 { return r.frames[tick-1].y - r.peak(tick).y }

// happens wants an event on exactly those ticks.
func (r run) happens(event string, ticks ...int) run {
	r.t.Helper()
	if got := r.ticksOf(event); !slices.Equal(got, ticks) {
		r.t.Errorf("%s: %s on ticks %v, want %v", r.script, event, got, ticks)
	}
	return r
}

func (r run) never(events ...string) run {
	r.t.Helper()
	for _, event := range events {
		r.happens(event)
	}
	return r
}

// during wants something to hold on every tick from one to another.
func (r run) during(from, to int, what string, holds func(frame) bool) run {
	r.t.Helper()
	for _, frame := range r.frames[from : to+1] {
		if !holds(frame) {
			r.t.Errorf("%s: not %s: %+v", r.script, what, frame)
			break
		}
	}
	return r
}

func (r run) always(what string, holds func(frame) bool) run {
	r.t.Helper()
	return r.during(1, len(r.frames)-1, what, holds)
}

func (r run) isIn(state string, from, to int) run {
	r.t.Helper()
	return r.during(from, to, state, func(f frame) bool { return f.state == state })
}

func (r run) near(what string, got, want, tolerance float64) run {
	r.t.Helper()
	if math.Abs(got-want) > tolerance {
		r.t.Errorf("%s: %s is %.3f, want %.3f ± %g", r.script, what, got, want, tolerance)
	}
	return r
}

// is allows only for fixed-point rounding.
func (r run) is(what string, got, want float64) run {
	r.t.Helper()
	return r.near(what, got, want, 0.02)
}

func (r run) holds(what string, ok bool) run {
	r.t.Helper()
	if !ok {
		r.t.Errorf("%s: want %s; it ends as %+v", r.script, what, r.last())
	}
	return r
}

func grounded(f frame) bool { return f.grounded }
func airborne(f frame) bool { return !f.grounded }

// window is a duration and the ticks that it must come to.
type window struct{ ms, ticks int }

func windows() []window {
	return []window{{0, 0}, {17, 1}, {83, 5}, {100, 6}, {120, 7}, {200, 12}, {300, 18}}
}

func noMoves() level.Abilities { return level.Abilities{} }

// hall is a tall, wide room whose floor is at y 640, with the spawn on it at x 808.
func hall() *room.Room {
	return room.Draw(strings.Repeat(strings.Repeat(".", 100)+"\n", 40)+strings.Repeat("#", 100)).Spawn(808, floor)
}

const floor = 640

// ledge is the hall with the spawn 24 px from the right end of a shelf whose top is at y 160.
func ledge() *room.Room { return hall().Block(room.Box(400, shelf, 432, 16), solid).Spawn(808, shelf) }

const shelf = 160

// sky is the hall with the spawn high in the air.
func sky() *room.Room { return hall().Spawn(808, shelf) }
