package world_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// addReactingThing adds a random one of the things that answer the player, on one of two channels.
func (tw twins) addReactingThing() {
	box, flag := tw.box(48), func(name string) string { return f("%s=%v", name, tw.oneIn(2)) }
	channel, hold := f("channel=%d", tw.dice(0, 1)), f("hold_ms=%d", tw.dice(0, 3)*300)
	start := [...]string{"start=always", "start=touch", "start=channel"}[tw.dice(0, 2)]
	path, mirrored := tw.paths()
	sideways := tw.dice(-200, 200)
	both := func(class string, moves bool, properties ...string) {
		if !moves {
			path, mirrored = physics.Path{}, physics.Path{}
		}
		tw.room.AddMoving(class, box, path, append(properties, f("x=%d", sideways), f("belt=%d", sideways))...)
		tw.mirror.AddMoving(class, mirrorBox(box), mirrored, append(properties, f("x=%d", -sideways), f("belt=%d", -sideways))...)
	}
	switch class := [...]string{
		"switch", "switch", "gate", "gate", "echo", "key", "door", "breakable", "refill", "water", "ladder", "solid", "platform", "hazard", "checkpoint", "collectible",
	}[tw.dice(0, 15)]; class {
	case "switch":
		both(class, tw.oneIn(4), channel, hold, flag("touch"), flag("toggle"))
	case "water", "platform":
		both(class, tw.oneIn(2), channel, start, flag("once"), f("y=%d", tw.dice(-200, 200)))
	case "hazard":
		box.Right, box.Bottom = box.Left+tw.px(1, 9), box.Top+tw.px(1, 9)
		both(class, tw.oneIn(2), channel, start, flag("once"), "on_ms=300", "off_ms=700")
	default:
		both(class, false, channel, hold, flag("invert"), flag("again"), flag("carry"), f("grip=%g", float64(tw.dice(1, 30))/10))
	}
}

// grantAndFurnish gives a trial the howl, the slide, things that react, and input that uses them.
func (tr trial) grantAndFurnish(things int) {
	tr.room.WithHowlAndSlide()
	tr.mirror.WithHowlAndSlide()
	for range things {
		tr.addReactingThing()
	}
	for i := range tr.inputs {
		if tr.oneIn(30) {
			tr.inputs[i].Pressed |= player.Howl
		}
		if tr.oneIn(200) {
			tr.inputs[i].Pressed |= player.Retry
		}
	}
}

func TestNoSolidThatAppearsOverlapsThePlayer(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		tr.grantAndFurnish(20)
		w := world.New(tr.room.Level())
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			before := w.Player().Box()
			respawned := w.Step(in, &tuning).Has(world.Respawned)
			for _, e := range w.AppendEvents(nil) {
				if (e.Name == "gate_close" || e.Name == "echo_on") && e.Thing.Box.Overlaps(before) && !respawned {
					t.Fatalf("%s on %+v", e.Name, frameOf(w))
				}
			}
			if w.Player().State() != player.Dead && !w.Fits(w.Player().Box().Feet()) {
				t.Fatalf("inside something: %+v", frameOf(w))
			}
		}
	})
}

// A key is lying, in tow or spent, and each that is spent has opened a door of its channel.
func TestNoOrderOfEventsSpendsAKeyForNothing(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		tr.grantAndFurnish(4)
		for range 4 {
			channel := f("channel=%d", tr.dice(0, 1))
			tr.room.Add("key", tr.box(90), channel).Add("door", tr.box(48), channel).Add("checkpoint", tr.box(60), f("again=%v", tr.oneIn(2)))
		}
		w := world.New(tr.room.Level())
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			w.Step(in, &tuning)
			spent, opened := map[string]int{}, map[string]int{}
			for i := range w.Things() {
				switch thing := &w.Things()[i]; {
				case w.Status(thing).On || w.Status(thing).Follows:
				case thing.Class == "key":
					spent[thing.Channel()]++
				case thing.Class == "door":
					opened[thing.Channel()]++
				}
			}
			for _, channel := range []string{"0", "1"} {
				if spent[channel] > opened[channel] || spent[channel] == 0 && opened[channel] > 0 {
					t.Fatalf("%d keys spent and %d doors open: %+v", spent[channel], opened[channel], frameOf(w))
				}
			}
		}
	})
}

// corridorOfLocks is a row of stretches, each shut by a door or a gate whose key or switch lies in
// it or before it, with checkpoints anywhere, even inside a gate. Every switch can be struck from both sides of its gate.
func corridorOfLocks(d dice) *room.Room {
	r := room.Draw(".").Size(1000, 80).Block(room.Box(0, 64, 1000, 16), solid).Spawn(16, 64).Add("goal", room.Box(980, 32, 16, 32))
	for i := range 5 {
		x, channel := float64(150+160*i), f("channel=%d", i)
		if d.oneIn(2) {
			r.Add("key", room.Box(x-float64(d(20, 130)), 44, 12, 12), f("channel=%d", i%2)).Add("door", room.Box(x, -400, 16, 464), f("channel=%d", i%2))
		} else {
			hold := f("hold_ms=%d", d(0, 1)*1000)
			r.Add("switch", room.Box(x-float64(d(20, 90)), 44, 12, 12), channel, hold, "touch=true").Add("gate", room.Box(x, -400, 16, 464), channel).
				Add("switch", room.Box(x+30, 44, 12, 12), channel, hold, "touch=true")
		}
		r.Add("checkpoint", room.Box(x+float64(d(-2, 2)*d(0, 60)), 32, 16, 32), f("again=%v", d.oneIn(2)))
	}
	return r
}

func TestNoOrderOfSwitchKeyDoorCheckpointAndRetryShutsThePlayerIn(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		w, values := world.New(corridorOfLocks(tr.dice).Level()), settings.Defaults()
		tuning := w.Tune(&values)
		for range 25 {
			held := [...]player.Buttons{player.Right, player.Right, player.Right | player.Jump, player.Left, player.Retry, player.Dash}[tr.dice(0, 5)]
			for tick := range tr.dice(1, 60) {
				in := player.Input{Held: held}
				if tick == 0 {
					in.Pressed = held
				}
				w.Step(in, &tuning)
			}
		}
		// Walking to and fro picks up every key and presses every switch.
		for tick := 0; !w.Finished(); tick++ {
			if w.Step(player.Input{Held: [...]player.Buttons{player.Right, player.Left}[tick/350%2]}, &tuning); tick > 8000 {
				t.Fatalf("shut in: %+v", frameOf(w))
			}
		}
	})
}

func TestWithNoInputNobodyDiesTwice(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		for range 4 {
			tr.room.Add("checkpoint", tr.box(200)).Block(tr.box(30), hazard)
			tr.addSlope()
		}
		tr.values.Set(settings.Invincible, float64(tr.dice(0, 1)))
		lv := tr.room.Level()
		w := world.New(lv)
		tuning := w.Tune(tr.values)
		for _, in := range tr.inputs {
			w.Step(in, &tuning)
		}
		// A room may have no safe ground at all, and then nothing is promised.
		if w.RespawnPoint() == lv.Spawn {
			return
		}
		var setbacks []frame
		for tick := range 900 {
			in := player.Input{}
			if tick == 20 {
				in.Pressed = player.Retry
			}
			if w.Step(in, &tuning).Has(player.Died|player.Hurt|world.Rescued) && tick > 20 {
				setbacks = append(setbacks, frameOf(w))
			}
		}
		if len(setbacks) > 0 {
			t.Fatalf("from %v: %+v", w.RespawnPoint(), setbacks[0])
		}
	})
}

func TestPlayAmongReactingThingsIsMirroredAndSurvivesSnapshots(t *testing.T) {
	forAll(t, func(t *rapid.T, tr trial) {
		tr.grantAndFurnish(16)
		w, mirror := world.New(tr.room.Level()), world.New(tr.mirror.Level())
		if !w.Fits(w.Level.Spawn) || w.Player().Box() != mirrorBox(mirror.Player().Box()) {
			return
		}
		tuning, fresh := w.Tune(tr.values), true
		var snapshot world.State
		for _, in := range tr.inputs {
			if fresh {
				in = player.Input{Held: player.Right}
			}
			w.Snapshot(&snapshot)
			w.Step(in, &tuning)
			hash, names := w.Hash(), w.EventNames()
			w.Step(player.Input{Held: player.Left, Pressed: player.Howl | player.Dash | player.Attack}, &tuning)
			w.Restore(&snapshot)
			fresh = w.Step(in, &tuning).Has(world.Respawned)
			mirror.Step(player.Input{Held: mirrorButtons(in.Held), Pressed: mirrorButtons(in.Pressed)}, &tuning)
			if w.Hash() != hash || w.Player().Box() != mirrorBox(mirror.Player().Box()) || !slices.Equal(names, mirror.EventNames()) {
				t.Fatalf("%+v\n%+v", frameOf(w), frameOf(mirror))
			}
		}
	})
}
