package telemetry

import (
	"fmt"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func (c course) tapping(button player.Buttons, ticks ...physics.Ticks) course {
	c.taps = map[physics.Ticks]player.Buttons{}
	for _, tick := range ticks {
		c.taps[tick] = button
	}
	return c
}

// readyAgain finds by trial the first tick in which a second press of a button causes its event.
func (c course) readyAgain(button player.Buttons, event player.Event, first physics.Ticks) physics.Ticks {
	w := world.New(c.level)
	tuning := w.Tune(&c.values)
	for tick := physics.Ticks(1); tick <= courseTicks; tick++ {
		in := player.Input{Held: c.held}
		if tick > first && w.Fork().Step(player.Input{Held: c.held, Pressed: button}, &tuning).Has(event) {
			return tick
		} else if tick == first {
			in.Pressed = button
		}
		w.Step(in, &tuning)
	}
	panic("it is never ready on this course")
}

// wantReady is the verdict on a press at an offset from the tick in which its move is ready.
func wantReady(move Move, offset, buffer physics.Ticks) string {
	switch {
	case offset >= 0:
		return fmt.Sprint("on_time ", move, " none 0")
	case offset >= -buffer:
		return fmt.Sprint("saved_by_buffer ", move, " ready ", offset)
	case offset >= -ReadyReach:
		return fmt.Sprint("too_early none ready ", offset)
	}
	return unrelated
}

func flat() course {
	return on(room.Draw(`
		..............................
		.P............................
		##############################`), 0, level.Abilities{Dash: true, Attack: true})
}

func TestReadyReachIsTheWidestBuffer(t *testing.T) {
	for _, key := range []settings.Key{settings.DashBufferMs, settings.AttackBufferMs} {
		if c := flat().with(key, 1e6); physics.ToTicks(c.values.Get(key)) != ReadyReach {
			t.Errorf("%v goes up to %v ms", key, c.values.Get(key))
		}
	}
}

func TestEveryOffsetFromADashBeingReady(t *testing.T) {
	pit := on(room.Draw(`
		.P............................
		..............................
		..............................
		..............................
		..............................
		..............................
		..............................
		##############################`), 0, level.Abilities{Dash: true})
	for name, c := range map[string]course{
		"cooldown": flat(), "landing": pit, "no cooldown": flat().with(settings.DashCooldownMs, 0).with(settings.DashMs, 300),
	} {
		ready := c.readyAgain(player.Dash, player.Dashed, 1)
		for _, buffer := range []physics.Ticks{0, 1, 4, ReadyReach} {
			t.Run(fmt.Sprint(name, buffer), func(t *testing.T) {
				c := c.with(settings.DashBufferMs, float64(Milliseconds(buffer)))
				for offset := physics.Ticks(-ReadyReach - 1); offset <= 1; offset++ {
					mustBe(t, c.tapping(player.Dash, 1, ready+offset).press(), "on_time dash none 0", wantReady(Dash, offset, buffer))
				}
			})
		}
	}
}

// thorns is a fall in which a swing at tick 7 hits nothing, and the next is ready just in time.
func thorns() course {
	return on(room.Draw(`
		.P.
		...
		...
		...
		...
		...
		...
		...
		^^^
		###`), player.Down|player.Slant, level.Abilities{Attack: true})
}

func TestEveryOffsetFromAPogoBeingReady(t *testing.T) {
	ready := thorns().readyAgain(player.Attack, player.Attacked, 7)
	for _, buffer := range []physics.Ticks{0, 1, 4, ReadyReach} {
		c := thorns().with(settings.AttackBufferMs, float64(Milliseconds(buffer)))
		for offset := physics.Ticks(-ReadyReach - 1); offset <= 1; offset++ {
			mustBe(t, c.tapping(player.Attack, 7, ready+offset).press(), unrelated, wantReady(Pogo, offset, buffer))
		}
	}
}

func TestMashingMissesADashOrAPogoOnlyOnce(t *testing.T) {
	const dashed = "on_time dash none 0"
	ready := flat().readyAgain(player.Dash, player.Dashed, 1)
	mustBe(t, flat().tapping(player.Dash, 1, ready-8, ready-3).press(), dashed, unrelated, "too_early none ready -3")
	mustBe(t, flat().tapping(player.Dash, 1, ready-3, ready).press(), dashed, unrelated, dashed)
	ready = thorns().readyAgain(player.Attack, player.Attacked, 7)
	mustBe(t, thorns().tapping(player.Attack, 7, ready-8, ready-3).press(), unrelated, unrelated, "too_early none ready -3")
	// A press during a swing does not take that swing's bounce.
	presses := thorns().tapping(player.Attack, ready-2, ready-1).press()
	if i := slices.IndexFunc(presses, func(p Press) bool { return p.Move == Pogo }); len(presses) != 2 || i < 0 || presses[i].Tick != ready-2 {
		t.Errorf("the presses are %+v", presses)
	}
}

func TestPressesThatNoBufferWouldHaveSaved(t *testing.T) {
	mustBe(t, on(drop(), 0, level.Abilities{}).tapping(player.Dash, 5).press(), unrelated)
	mustBe(t, flat().tapping(player.Attack, 5, 20).press())

	overNothing := on(drop(), player.Down|player.Slant, level.Abilities{Attack: true})
	mustBe(t, overNothing.tapping(player.Attack, 1, 16).press(), unrelated, unrelated)

	death := thorns().first(func(p *player.Player, _ player.Status) bool { return p.State() == player.Dead })
	mustBe(t, thorns().tapping(player.Attack, death-15, death-1).press(), unrelated, unrelated)
}

func TestDashesAreCountedApartFromJumpsAndSayWhatWouldHaveSavedThem(t *testing.T) {
	c := flat().with(settings.DashBufferMs, 33)
	ready := c.readyAgain(player.Dash, player.Dashed, 1)
	var tally Tally
	var notes []string
	for _, early := range []physics.Ticks{1, 4, 5} {
		for _, p := range c.tapping(player.Dash, 1, ready-early).press() {
			tally.add(p)
			notes = append(notes, p.Note())
		}
	}
	if notes[1] != "dash 1 frame early, saved by the dash buffer" || notes[5] != "dash 5 frames before it was ready, too early by 50 ms" {
		t.Errorf("the notes are %q", notes)
	}
	if tally != (Tally{Dash: tally.Dash}) || tally.Dash.Verdicts() != (Counts{OnTime: 3, SavedByBuffer: 1, TooEarly: 2}) {
		t.Errorf("the tally is %+v", tally)
	}
	if dash := &tally.Dash; dash.WouldSave(3) != 0 || dash.WouldSave(4) != 1 || dash.Lesson(DashPress) != "83 ms of dash buffer would have saved 2" {
		t.Errorf("the lesson is %q", dash.Lesson(DashPress))
	}
}
