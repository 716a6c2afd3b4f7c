package telemetry

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// course is a level run with some buttons held throughout, and others tapped.
type course struct {
	level  *level.Level
	values settings.Values
	held   player.Buttons
	taps   map[physics.Ticks]player.Buttons
}

const courseTicks = 110

type ticker interface {
	Tick(player.Input, player.Events, *settings.Values, *player.Tuning) []Press
}

func on(r *room.Room, held player.Buttons, granted level.Abilities) course {
	return course{level: r.Grant(granted).Level(), values: settings.Defaults(), held: held}
}

func open(floors ...physics.Box) *room.Room {
	r := room.Draw(strings.Repeat(strings.Repeat(".", 40)+"\n", 40))
	for _, floor := range floors {
		r.Block(floor, physics.Solid)
	}
	return r
}

// ledge is a run off an edge, above a long fall.
func ledge() *room.Room { return open(room.Box(0, 100, 120, 8)).Spawn(8, 100) }

// drop is a long fall onto a floor.
func drop() *room.Room { return open(room.Box(0, 300, 640, 8)).Spawn(100, 40) }

func (c course) with(key settings.Key, value float64) course {
	c.values.Set(key, value)
	return c
}

func (c course) play(w *world.World, judge ticker, jumps ...physics.Ticks) (presses []Press) {
	tuning := w.Tune(&c.values)
	for tick := physics.Ticks(1); tick <= courseTicks && !w.Finished(); tick++ {
		in := player.Input{Held: c.held, Pressed: c.taps[tick]}
		if slices.Contains(jumps, tick) {
			in.Pressed |= player.Jump
		}
		presses = append(presses, judge.Tick(in, w.Step(in, &tuning), &c.values, &tuning)...)
	}
	return presses
}

func (c course) press(jumps ...physics.Ticks) []Press {
	w := world.New(c.level)
	return c.play(w, NewClassifier(w), jumps...)
}

// first gives the first tick after which something holds, in a run with no jump.
func (c course) first(holds func(*player.Player, player.Status) bool) physics.Ticks {
	w := world.New(c.level)
	tuning := w.Tune(&c.values)
	for range courseTicks {
		if w.Step(player.Input{Held: c.held}, &tuning); holds(w.Player(), w.Player().Status(&tuning)) {
			return w.Tick()
		}
	}
	panic("it never holds on this course")
}

// edge is the last tick that starts on the ground.
func (c course) edge() physics.Ticks {
	return c.first(func(p *player.Player, _ player.Status) bool { return !p.Ground().Standing })
}

// landing is the first tick that starts on the ground after a fall.
func (c course) landing() physics.Ticks {
	fell := false
	return 1 + c.first(func(p *player.Player, _ player.Status) bool {
		fell = fell || !p.Ground().Standing
		return fell && p.Ground().Standing
	})
}

// mustBe takes each press as "verdict move moment offset".
func mustBe(t *testing.T, presses []Press, want ...string) {
	t.Helper()
	var got []string
	for _, p := range presses {
		got = append(got, fmt.Sprint(p.Verdict, p.Move, p.Moment, p.Offset))
	}
	if !slices.Equal(got, want) {
		t.Errorf("the presses are %q, want %q", got, want)
	}
}
