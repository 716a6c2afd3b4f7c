package room

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
)

func TestARoomHolds8RacersAnd32Watchers(t *testing.T) {
	r := newRig(t)
	var guests []*guest
	for range wire.MaxRacers + wire.MaxWatchers {
		guests = append(guests, r.join(""))
	}
	guests[wire.MaxRacers].wantTold("limit of 8 racers, so you are watching")
	_, err := r.try(wire.Hello{RaceOnly: true})
	wantError(t, err, "limit of 8 racers")
	_, err = r.try(wire.Hello{})
	wantError(t, err, "limit of 32 watchers")
	guests[0].link.Take(wire.Request{Wish: &wire.Wish{Watch: true}})
	guests[0].wantTold("limit of 32 watchers")

	guests[1].link.Drop()
	if state := r.join("in their place").state; len(state.Racers) != 8 || state.Racers[7].Name != "in their place" || state.Watchers != 32 {
		t.Errorf("the room is %+v", state)
	}
}

func TestTheFirstMakesTheRoomAndItsPlanPassesOnWhenTheyGo(t *testing.T) {
	r := newRig(t)
	maker := r.join("maker")
	second, _ := r.try(wire.Hello{Plan: wire.Plan{Course: "mine-1", Players: 5}})
	second.link.Take(wire.Request{Plan: &wire.Plan{Course: "mine-1"}})
	if plan := second.read().state.Plan; plan != (wire.Plan{Course: "playground", Players: 2}) {
		t.Errorf("the plan is %+v", plan)
	}
	maker.ready(wire.Assists{})
	r.pass(awayAfter, second)
	second.link.Take(wire.Request{Plan: &wire.Plan{Course: "mine-1", Players: 1}})
	if state := second.read().state; state.Plan.Course != "mine-1" || state.Racers[0].Ready || !state.Racers[0].Away {
		t.Errorf("with the maker's tab hidden, the room is %+v", state)
	}
	second.link.Take(wire.Request{Plan: &wire.Plan{Course: "mine-99"}})
	second.wantTold(`no level "mine-99"`)
	maker.link.Take(wire.Request{Leave: true})
	if second.ready(wire.Assists{}); second.read().start.Course != "mine-1" {
		t.Error("the race did not start")
	}
}

func TestOneWhoIsNotReadyIsWaitedForOnlyUntilTheLastCall(t *testing.T) {
	r := newRig(t)
	a, b, dawdler := r.join("a"), r.join("b"), r.join("dawdler")
	a.ready(wire.Assists{})
	r.pass(time.Hour, a, b, dawdler)
	b.ready(wire.Assists{})
	if r.pass(lastCall-time.Second, a, b, dawdler); a.read().start.Race != 0 || a.state.LastCallMs != (time.Hour+lastCall).Milliseconds() {
		t.Fatalf("the room is %+v", a.state)
	}
	if r.pass(time.Second, a, b, dawdler); len(dawdler.read().start.Entrants) != 2 {
		t.Errorf("the start is %+v", dawdler.start)
	}
	_, err := r.try(wire.Hello{RaceOnly: true})
	wantError(t, err, "under way")
}

func TestARematchDoesNotWaitForOneWhoLeft(t *testing.T) {
	r := newRig(t)
	first, _ := r.try(wire.Hello{Plan: wire.Plan{Course: "playground", Players: 3}})
	g := []*guest{first, r.join("b"), r.join("c")}
	for _, each := range g {
		each.ready(wire.Assists{})
	}
	g[0].link.Take(wire.Request{Leave: true})
	r.pass(countdown + 4*time.Second)
	for _, each := range g[1:] {
		each.send(0, inputsOf(t, toTheGoal))
		each.ready(wire.Assists{})
	}
	g[1].wantStandings(false, line{1, "b", wire.Finished, goalTicks}, line{1, "c", wire.Finished, goalTicks}, line{3, "Coyote 1", wire.GaveUp, 0})
	r.pass(intermission, g[1:]...)
	if g[1].wantStandings(true, line{1, "b", wire.Running, 0}, line{1, "c", wire.Running, 0}); g[1].start.Race != 2 {
		t.Errorf("the start is %+v", g[1].start)
	}
}

func TestAnotherVersionOfTheLevelIsRefusedByName(t *testing.T) {
	r := newRig(t)
	g := r.join("old")
	g.link.Take(wire.Request{Wish: &wire.Wish{Ready: &wire.Entry{Race: 1, Course: "playground", LevelHashes: []uint64{0xabc}}}})
	g.wantTold("version 0000000000000abc of the level playground")
}

func TestARoomClosesWhenTheLastLeavesOrHasBeenGoneTwoMinutes(t *testing.T) {
	left, dropped := newRig(t), newRig(t)
	left.join("a").link.Take(wire.Request{Leave: true})
	dropped.join("a").link.Drop()
	if left.Advance() || !dropped.pass(keepPlace-time.Second) {
		t.Error("only the room that was left should be closed")
	}
	next, _ := dropped.try(wire.Hello{Plan: wire.Plan{Course: "mine-1"}})
	if next.link.Drop(); next.state.Plan.Course != "mine-1" || dropped.pass(keepPlace) {
		t.Errorf("a deserted room should take a new plan, and then close: %+v", next.state)
	}
}

func TestARaceWaitsForAReadyRacerWhoseTabIsHidden(t *testing.T) {
	r := newRig(t)
	maker := r.join("maker")
	maker.ready(wire.Assists{})
	r.pass(awayAfter)
	friend := r.join("friend")
	if friend.ready(wire.Assists{}); friend.read().start.Race != 0 {
		t.Fatal("it started while the maker was away")
	}
	if r.pass(time.Second, maker); len(friend.read().start.Entrants) != 2 {
		t.Errorf("the start is %+v", friend.start)
	}
}

func TestEqualNamesAreNumbered(t *testing.T) {
	r, long := newRig(t), strings.Repeat("é", wire.MaxNameRunes)
	var last *guest
	for _, name := range []string{"Ann", "Ann", "Ann", long, long} {
		last = r.join(name)
	}
	var got []string
	for _, racer := range last.state.Racers {
		got = append(got, racer.Name)
	}
	if want := []string{"Ann", "Ann 2", "Ann 3", long, long[4:] + " 2"}; !slices.Equal(got, want) {
		t.Errorf("the names are %q", got)
	}
}
