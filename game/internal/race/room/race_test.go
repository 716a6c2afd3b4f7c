package room

import (
	"slices"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

func stand(ticks int) []player.Input { return make([]player.Input, ticks) }

func TestTheServerTimesEachRunItselfAndPlacesTheLateLast(t *testing.T) {
	r := newRig(t)
	g := r.started("late", "slow", "quick", "also quick", "idle")
	quick, slow := inputsOf(t, toTheGoal), inputsOf(t, "59\n1 retry\n"+toTheGoal)
	r.pass(13 * time.Second) // 9.7 s after the quick run's end
	g[1].send(0, append(slow, stand(30)...))
	g[2].send(0, quick)
	g[3].send(0, quick)
	g[4].send(0, stand(700))
	r.pass(400 * time.Millisecond)
	g[0].send(0, quick)
	finishers := []line{{1, "quick", wire.Finished, goalTicks}, {1, "also quick", wire.Finished, goalTicks}, {3, "slow", wire.Finished, goalTicks + 60}, {4, "late", wire.Late, goalTicks}}
	g[0].wantStandings(true, append(finishers, line{5, "idle", wire.Running, 0})...)
	g[4].link.Take(wire.Request{Wish: &wire.Wish{Name: "idle", GiveUp: 1}})
	g[0].wantStandings(false, append(finishers, line{5, "idle", wire.GaveUp, 700})...)
	if !slices.Equal(g[0].tapes[1].Level(0), slow) || g[0].tapes[0].Len() != 0 {
		t.Error("a racer must be sent the others' inputs up to their goals, and not their own")
	}
}

func TestEachRacerKeepsTheirAssists(t *testing.T) {
	r := newRig(t)
	plain, fast := r.join("plain"), r.join("fast")
	fast.ready(wire.Assists{Changed: map[string]float64{"dash_speed": 600, "game_speed": 70}})
	if racer := plain.read().state.Racers[1]; racer.Class != "assisted" || !racer.Slowed {
		t.Errorf("before the start, the room says %+v", racer)
	}
	plain.ready(wire.Assists{})
	r.pass(countdown + 4*time.Second)
	plain.send(0, inputsOf(t, toTheGoal))
	fast.send(0, inputsOf(t, toTheGoal))
	if own, other := r.race.runs[0], r.race.runs[1]; own.outcome != wire.Finished || other.outcome == wire.Finished && other.tape.Len() == goalTicks {
		t.Errorf("the same inputs gave %v in %d and %v in %d", own.outcome, own.tape.Len(), other.outcome, other.tape.Len())
	}
}

func TestInputMayBeTwoSecondsAheadOfTheClockAndNoMore(t *testing.T) {
	r := newRig(t)
	g := r.started("prompt", "early")
	g[0].send(0, stand(120))
	g[1].send(0, stand(121))
	g[1].wantTold("limit of 2 s ahead")
	g[0].wantStandings(true, line{1, "prompt", wire.Running, 0}, line{2, "early", wire.GaveUp, 0})
}

func TestOneWhoSendsNothingFor30SecondsHasNotFinished(t *testing.T) {
	r := newRig(t)
	g := r.started("there", "hidden", "vanished")
	r.pass(4 * time.Second)
	g[0].send(0, inputsOf(t, toTheGoal))
	g[1].send(0, stand(100))
	g[2].link.Drop()
	r.pass(wire.MaxSilence-4*time.Second-time.Millisecond, g[0], g[1])
	g[0].wantStandings(true, line{1, "there", wire.Finished, goalTicks}, line{2, "hidden", wire.Running, 0}, line{2, "vanished", wire.Running, 0})
	r.pass(4*time.Second+time.Millisecond, g[0], g[1])
	g[1].send(0, inputsOf(t, toTheGoal))
	g[0].wantStandings(false, line{1, "there", wire.Finished, goalTicks}, line{2, "hidden", wire.Silent, 100}, line{2, "vanished", wire.Silent, 0})
}

func TestARaceEndsAfter15Minutes(t *testing.T) {
	r := newRig(t)
	g := r.started("a", "b")
	for range wire.MaxRace / (20 * time.Second) {
		g[0].wantStandings(true, line{1, "a", wire.Running, 0}, line{1, "b", wire.Running, 0})
		g[0].send(0, stand(1))
		g[1].send(0, stand(1))
		r.pass(20 * time.Second)
	}
	g[0].wantStandings(false, line{1, "a", wire.OutOfTime, 45}, line{1, "b", wire.OutOfTime, 45})
}

func TestOnlyItsTokenResumesAPlaceAndNothingIsLostOrSentTwice(t *testing.T) {
	r := newRig(t)
	g := r.started("a", "b")
	route := inputsOf(t, toTheGoal)
	r.pass(4 * time.Second)
	g[0].send(0, route[:100])
	g[1].send(0, route[:50])
	g[0].read().link.Drop()
	g[1].send(0, route[50:])

	stranger, err := r.try(wire.Hello{Token: g[0].welcome.Token[1:], Wish: wire.Wish{Name: "a"}})
	if err != nil || stranger.welcome.Member == g[0].welcome.Member {
		t.Fatalf("a stranger got %+v, %v", stranger, err)
	}
	stranger.own = g[0].own
	stranger.link.Take(wire.Request{Inputs: []wire.Inputs{{Race: 1, From: 100, Ticks: route[100:]}}})

	old := g[0].link
	if g[0].link, err = r.Join(&wire.Hello{Token: g[0].welcome.Token, Race: 1, Have: []physics.Ticks{120, 50}, Wish: wire.Wish{Name: "a"}}); err != nil {
		t.Fatal(err)
	}
	old.Drop()
	if g[0].read(); g[0].welcome.Received != 100 || !slices.Equal(g[0].tapes[1].Level(0), route) {
		t.Errorf("it resumed with %+v, and %d of the other's ticks", g[0].welcome, g[0].tapes[1].Len())
	}
	reloaded, _ := r.try(wire.Hello{Token: g[0].welcome.Token})
	g[0].wantTold("resumed in another window")
	reloaded.own = reloaded.tapes[0]
	reloaded.send(0, route[100:])
	g[1].wantStandings(false, line{1, "a", wire.Finished, goalTicks}, line{1, "b", wire.Finished, goalTicks})
}

func TestInputThatSkipsIsRefused(t *testing.T) {
	for _, s := range []wire.Inputs{{Race: 1, From: 5, Ticks: stand(1)}, {Race: 1, Level: 1, Ticks: stand(1)}} {
		g := newRig(t).started("a", "b")
		g[0].link.Take(wire.Request{Inputs: []wire.Inputs{s}})
		g[0].wantTold("does not follow on")
	}
}

func TestAChapterIsOneRunWithLivePlaces(t *testing.T) {
	r := newRig(t)
	a, b := r.join("a"), r.join("b")
	a.link.Take(wire.Request{Plan: &wire.Plan{Course: "Chapter-1"}})
	a.ready(wire.Assists{})
	b.ready(wire.Assists{})
	r.now += countdown + 40*time.Second
	first := storedRoute(t, "canyon-1")
	a.send(0, append(inputsOf(t, "29\n1 retry"), first[:1200]...))
	b.send(0, first[:1200])
	if a.wantStandings(true, line{1, "b", wire.Running, 0}, line{2, "a", wire.Running, 0}); a.state.Standings[1].GapTicks != 30 {
		t.Errorf("the gap is %d ticks", a.state.Standings[1].GapTicks)
	}
	a.link.Take(wire.Request{Leave: true})
	total := len(first)
	r.now += 30 * time.Second
	b.send(0, first[1200:])
	for i, source := range r.course.Sources[1:] {
		route := storedRoute(t, source.ID)
		total += len(route)
		// Each change of level may cost a second, beyond the 10 s for the whole.
		r.now = countdown + time.Duration(total)*time.Second/60 + 9*time.Second + time.Duration(i+1)*wire.LevelChange
		b.send(i+1, route)
	}
	b.wantStandings(false, line{1, "b", wire.Finished, physics.Ticks(total)}, line{2, "a", wire.GaveUp, 1230})
}

func TestAStoppingRoomLetsItsRaceEndAndThenCloses(t *testing.T) {
	r := newRig(t)
	g := r.started("a", "b")
	r.Stop()
	_, err := r.try(wire.Hello{})
	wantError(t, err, "shutting down")
	g[1].link.Drop()
	if g[1], err = r.try(wire.Hello{Token: g[1].welcome.Token}); err != nil || !r.pass(4*time.Second) {
		t.Fatalf("the race cannot be resumed: %v", err)
	}
	g[0].send(0, inputsOf(t, toTheGoal))
	g[1].send(0, inputsOf(t, toTheGoal))
	g[0].wantStandings(false, line{1, "a", wire.Finished, goalTicks}, line{1, "b", wire.Finished, goalTicks})
	if g[0].wantTold("shutting down"); r.Advance() {
		t.Error("the room is still open")
	}
}

// FuzzARoom gives a racer's messages to a race under way. Whatever they are, the other racer's result stands.
func FuzzARoom(f *testing.F) {
	f.Add([]byte(`{"plan":{"course":"mine-1","players":1},"wish":{"watch":true,"giveUp":1}}`), []byte{1, 1, 0, 0, 0, 3, 3, 3, 2, 0})
	f.Add([]byte(`{"wish":{"ready":{"race":2,"course":"playground","levelHashes":[1]}}}`), []byte(`{"leave":true}`))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		r := newRig(t)
		g := r.started("odd", "plain")
		r.pass(4 * time.Second)
		for _, message := range [][]byte{first, second} {
			if request, err := wire.ReadRequest(message); err == nil {
				g[0].link.Take(request)
			}
			g[0].read()
		}
		g[1].send(0, inputsOf(t, toTheGoal))
		r.pass(wire.MaxSilence)
		if own := g[1].read().state.Standings; g[1].state.Racing || !slices.ContainsFunc(own, func(s wire.Standing) bool { return s.Entrant == 1 && s.Ticks == goalTicks }) {
			t.Errorf("the standings are %+v", own)
		}
	})
}
