package solver

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func record(t *testing.T, lv *level.Level, values *settings.Values, route replay.Script) *Recording {
	t.Helper()
	recording, err := Record(lv, values, route)
	if err != nil {
		t.Fatal(err)
	}
	return recording
}

func TestAWindowIsExactlyThePressesThatCrossAGap(t *testing.T) {
	standard := preset(t, settings.Standard)
	for _, width := range []float64{80, 112, 132} {
		lv := chasm(width, level.Abilities{}).Level()
		works := jumpTicks(lv, standard)
		recording := record(t, lv, standard, runAndJump(works[len(works)-1]-1))
		for _, name := range settings.Presets() {
			want, got := jumpTicks(lv, preset(t, name)), recording.Try(preset(t, name))[0].Window()
			if got.Ticks != len(want) || got.Ticks > 0 && recording.Presses[0].Tick+got.First != want[0] {
				t.Errorf("%v px under %s: got %+v around tick %d, want ticks %v", width, name, got, recording.Presses[0].Tick, want)
			}
		}
	}
}

func TestTheBufferOpensAWindowEarlyByItsLength(t *testing.T) {
	lv := onFoot(".G. ... ... ... --- ... --- .P. ###").Level()
	strict := preset(t, settings.Strict)
	var hops replay.Script
	for range 3 {
		hops = hops.Append(player.Jump, 21).Append(0, 20)
	}
	recording, buffered := record(t, lv, strict, hops), *strict
	buffered.Set(settings.JumpBufferMs, 120)
	without, with := recording.Try(strict)[1].Window(), recording.Try(&buffered)[1].Window()
	if with.First != without.First-7 || with.Last() != without.Last() {
		t.Errorf("the buffer turns %+v into %+v", without, with)
	}
}

func narrowestJump(recording *Recording, values *settings.Values) int {
	narrowest := 2*MaxShift + 1
	for i, outcomes := range recording.Try(values) {
		if recording.Presses[i].IsJump() {
			narrowest = min(narrowest, outcomes.Window().Ticks)
		}
	}
	return narrowest
}

func TestACarefulRouteGoesRoundANarrowJump(t *testing.T) {
	values := settings.Defaults()
	lv := onFoot(`
		......................
		......................
		.P..................G.
		######........####---#
		......................
		......................
		..................---.
		......................
		......................
		######################`).Level()
	quick := narrowestJump(record(t, lv, &values, solve(t, lv, &values, Options{})), &values)
	careful := narrowestJump(record(t, lv, &values, solve(t, lv, &values, Options{Careful: true})), &values)
	if quick >= 12 || careful < 24 {
		t.Errorf("the narrowest windows are %d ticks on the quick route and %d on the careful one", quick, careful)
	}
}

func TestACarefulRouteTakesANarrowJumpThatIsRequired(t *testing.T) {
	lv, values := chasm(128, level.Abilities{}).Level(), settings.Defaults()
	got := narrowestJump(record(t, lv, &values, solve(t, lv, &values, Options{Careful: true})), &values)
	if want := len(jumpTicks(lv, &values)); got < want {
		t.Errorf("the window is %d ticks, but running and jumping has %d", got, want)
	}
}

func TestEveryKindOfPressWorksWhereTheRouteHasIt(t *testing.T) {
	values, kinds := settings.Defaults(), player.Event(0)
	for _, p := range puzzles() {
		switch p.name {
		case "everything gap", "thorn bed", "crumbling bridge", "springs", "chimney":
		default:
			continue
		}
		lv := p.room.Level()
		recording := record(t, lv, &values, solve(t, lv, &values, Options{}))
		for i, outcomes := range recording.Try(&values) {
			if kinds |= recording.Presses[i].Event; !outcomes.At(0) {
				t.Errorf("%s: the press on tick %d fails where it is", p.name, recording.Presses[i].Tick)
			}
		}
	}
	if want := jumps | player.Dashed | player.Pogoed; kinds != want {
		t.Errorf("the routes use %b of the moves %b", kinds, want)
	}
}

func TestTouchingDownInADashEndsAFlight(t *testing.T) {
	lv, values := room.Draw(".P........................G. ############################").Level(), settings.Defaults()
	route := replay.Script{}.Append(player.Right|player.Jump, 3).Append(player.Right|player.Down|player.Dash, 6).
		Append(player.Right|player.Jump, 200)
	presses := record(t, lv, &values, route).Presses
	if len(presses) != 3 || presses[1].end.tick >= presses[2].Tick-1 {
		t.Errorf("the jump and the dash must end before the next jump: %+v", presses)
	}
}

func TestAHowlsWindowIsExactlyThePressesThatCrossTheBridge(t *testing.T) {
	lv, values := echoBridge(8).Level(), settings.Defaults()
	howlAfter := func(wait int) replay.Script {
		return replay.Script{}.Append(0, min(wait, 40)).Append(player.Howl, int(bitsOf(wait < 40))).Append(0, max(0, 39-wait)).
			Append(player.Right, max(0, wait-40)).Append(player.Right|player.Howl, int(bitsOf(wait >= 40))).Append(player.Right, 300)
	}
	var works []int
	for wait := range 100 {
		if _, err := Record(lv, &values, howlAfter(wait)); err == nil {
			works = append(works, wait)
		}
	}
	middle := works[len(works)/2]
	got := record(t, lv, &values, howlAfter(middle)).Try(&values)[0].Window()
	if want := (Window{works[0] - middle, len(works)}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestMeasuresCarefulRoutesThroughTheNewThings(t *testing.T) {
	values := settings.Defaults()
	for name, holds := range map[string]func(Press) bool{
		"slide jump":       func(p Press) bool { return p.Sliding },
		"ladder to ladder": func(p Press) bool { return p.end.event == tookHold },
		"swim and leap":    func(p Press) bool { return p.IsJump() && p.At.Y < 20*tile },
		"chase":            func(p Press) bool { return p.IsJump() },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lv := lessonNamed(name)
			recording := record(t, lv, &values, solve(t, lv, &values, Options{Careful: true}))
			if narrowest := narrowestJump(recording, &values); narrowest < 12 || !slices.ContainsFunc(recording.Presses, holds) {
				t.Errorf("the narrowest jump has %d ticks, in %+v", narrowest, recording.Presses)
			}
		})
	}
}

func TestACarefulRouteLeavesRoomAroundEachHowl(t *testing.T) {
	lv, values := echoBridge(11).Level(), preset(t, settings.Standard)
	result, err := Solve(lv, values, Options{Careful: true})
	if err != nil {
		t.Fatal(err)
	}
	recording, howls := record(t, lv, values, result.Route), 0
	for i, outcomes := range recording.Try(values) {
		if press := recording.Presses[i]; press.Event == player.Howled {
			if howls++; outcomes.Window().Ticks < wideEnoughHowl {
				t.Errorf("the howl on tick %d has a window of %d ticks", press.Tick, outcomes.Window().Ticks)
			}
		}
	}
	if howls == 0 {
		t.Error("it crossed with no howl")
	}
}
