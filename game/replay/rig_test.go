package replay

import (
	"math/rand/v2"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// playground has lifts, enemies and crumbling blocks. Without its goal, a run lasts as long as its inputs.
func playground(t testing.TB) (Origin, *level.Level) {
	t.Helper()
	source := Origin{LevelID: "playground"}
	lv, err := level.Load("playground.tmx", assets.Maps().Open, level.Options{})
	if err != nil {
		t.Fatal(err)
	}
	room.Remove(lv, "goal")
	return source, lv
}

// wander holds random buttons for some ticks at a time, and leans to the right.
func wander(seed uint64, ticks int) []player.Input {
	random := rand.New(rand.NewPCG(seed, 1))
	var latch player.Latch
	var held player.Buttons
	inputs := make([]player.Input, ticks)
	for i := range inputs {
		if random.IntN(8) == 0 {
			held = player.Buttons(random.IntN(int(player.Retry)))
			if random.IntN(3) == 0 {
				held = held&^player.Left | player.Right
			}
		}
		latch.Sample(held, 0)
		inputs[i] = latch.Take()
	}
	return inputs
}

// mash is every bit at random on every tick, but for retry, which would keep the path still.
func mash(ticks int) []player.Input {
	random := rand.New(rand.NewPCG(7, 1))
	bits := func() player.Buttons { return player.Buttons(random.IntN(int(2*player.Drop))) &^ player.Retry }
	inputs := make([]player.Input, ticks)
	for i := range inputs {
		inputs[i] = player.Input{Held: bits(), Pressed: bits()}
	}
	return inputs
}

// valuesAt is settings that change now and then, as under a slider.
func valuesAt(tick physics.Ticks) *settings.Values {
	values := settings.Defaults()
	values.Set(settings.RunSpeed, 170.1+float64(tick/200%5*20))
	values.Set(settings.CoyoteMs, float64(tick/330%4*50))
	values.Set(settings.ScreenShake, float64(tick%100))
	return &values
}

// run is a straight run, with what it went through.
type run struct {
	world    *world.World
	recorder *Recorder
	hashes   []uint64 // by tick, from 0
	feet     []physics.Point
	events   player.Event
}

func begin(source Origin, lv *level.Level, start *physics.Point) *run {
	source.Start = start
	w := world.New(lv)
	if start != nil {
		w.StartAt(*start)
	}
	return &run{
		world: w, recorder: NewRecorder(w, source, valuesAt(0)),
		hashes: []uint64{w.Hash()}, feet: []physics.Point{w.Player().Box().Feet()},
	}
}

func (r *run) play(inputs []player.Input) *run {
	for _, in := range inputs {
		values := valuesAt(r.world.Tick() + 1)
		events := r.world.Step(in, new(r.world.Tune(values)))
		r.recorder.Tick(in, events, values)
		r.hashes, r.feet = append(r.hashes, r.world.Hash()), append(r.feet, r.world.Player().Box().Feet())
		r.events |= events.Set
	}
	return r
}

func reopen(t testing.TB, r *Replay) *Replay {
	t.Helper()
	opened, err := Parse(r.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	return opened
}
