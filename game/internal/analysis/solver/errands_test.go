package solver

import (
	"errors"
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func lessonNamed(name string) *level.Level {
	all := lessons()
	return all[slices.IndexFunc(all, func(l lesson) bool { return l.name == name })].room.Level()
}

func TestAWalledOffGoalNeedsNoSearch(t *testing.T) {
	values := settings.Defaults()
	for name, without := range map[string]string{
		"key behind a door": "key", "timed gate": "dash", "inverted echo": "howl", "rock to swing at": "all", "portcullis": "switch",
	} {
		_, err := Solve(lessonNamed(name), &values, Options{Without: []string{without}})
		if gaveUp, ok := errors.AsType[*GaveUp](err); !ok || !gaveUp.Sealed || gaveUp.Effort != 0 {
			t.Errorf("%s without %s: got %v", name, without, err)
		}
	}
}

func TestAWithheldMoveIsWithheldFromAssistsToo(t *testing.T) {
	values := settings.Defaults()
	values.Set(settings.ExtraDashes, 2)
	if _, err := Solve(chasm(240, level.Abilities{}).Level(), &values, Options{Without: []string{"dash"}, Effort: 60_000}); err == nil {
		t.Error("it crossed the gap")
	}
}

func TestARouteWithSomethingWithheldPlaysOnTheWholeMap(t *testing.T) {
	values := settings.Defaults()
	for without, r := range map[string]*room.Room{
		"spring":    onFoot("............ ............ ............ ............ .P...S....G. ############"),
		"cactus":    onFoot("............ ............ ............ ............ .P...x....G. ############"),
		"hazard":    onFoot("............ ............ ............ ............ .P...^....G. ############"),
		"wall_jump": room.Draw("........ ......G. " + "....#### ....#### ....#### ....#### .P..#### ########").Grant(level.Abilities{WallJump: true, AirJump: true}),
	} {
		lv := r.Level()
		result, err := Solve(lv, &values, Options{Without: []string{without}})
		if err != nil {
			t.Fatalf("without %s: %v", without, err)
		}
		if w, events := play(t, lv, &values, result.Route); result.Altered || !w.Finished() || events.Has(player.Sprang|player.Hurt|player.WallJumped) {
			t.Errorf("without %s, the route meets it:\n%s", without, result.Route)
		}
	}
}

func TestTakesASecretAndACarriedCollectibleBehindADoor(t *testing.T) {
	values := settings.Defaults()
	lv := hall(60, 30, level.Abilities{}).Add("key", tiles(45, 1, 1, 1)).Add("door", across(20)).
		Add("collectible", tiles(10, 1, 1, 1), "carry=true").Add("secret", across(1)).Level()
	w, _ := play(t, lv, &values, solve(t, lv, &values, Options{Collect: []int{0}, Secrets: []int{0}, Effort: 1_000_000}))
	if !w.Finished() || !w.HasCollected(0) || !w.HasFound(0) {
		t.Errorf("finished %v, collected %v, found %v", w.Finished(), w.HasCollected(0), w.HasFound(0))
	}
}

func TestFindsAWayOnFromEachCheckpoint(t *testing.T) {
	values := settings.Defaults()
	errand := hall(80, 30, level.Abilities{}).Add("key", tiles(15, 3, 1, 1)).Add("door", across(50)).Add("solid", across(4))
	for _, x := range []float64{22, 40, 60, 8, 1} { // the last two are off the route, and the last is walled off
		errand.Add("checkpoint", across(x))
	}
	for _, c := range []struct {
		room               *room.Room
		reached, unreached []int
	}{
		{errand, []int{0, 1, 2, 3}, []int{4}},
		{chase(150).Add("checkpoint", tiles(30, -4, 1, 10)).Add("checkpoint", tiles(70, -4, 1, 10)), []int{0, 1}, nil},
	} {
		lv := c.room.Level()
		result, err := Solve(lv, &values, Options{EachCheckpoint: true})
		if err != nil {
			t.Fatal(err)
		}
		var reached []int
		for _, respawn := range result.Respawns {
			reached = append(reached, respawn.Checkpoint)
			w, first := world.New(lv), -1
			tuning := w.Tune(&values)
			for in := range respawn.Route.Inputs() {
				if w.Step(in, &tuning).Has(world.Respawned) && first < 0 {
					first = w.Checkpoint()
				}
			}
			if !w.Finished() || first != respawn.Checkpoint {
				t.Errorf("the way from checkpoint %d respawns at %d, or ends short:\n%s", respawn.Checkpoint, first, respawn.Route)
			}
		}
		if slices.Sort(reached); !slices.Equal(reached, c.reached) || !slices.Equal(result.Unreached, c.unreached) {
			t.Errorf("reached %v and not %v", reached, result.Unreached)
		}
	}
}

func TestNamesACheckpointThatStrandsThePlayer(t *testing.T) {
	values := settings.Defaults()
	// The second lies in a pit beside the route.
	lv := onFoot(".............. .PC.........G. #####...###### " + "#####...###### #####...###### #####...###### #####...###### #####.C.###### ##############").Level()
	_, err := Solve(lv, &values, Options{EachCheckpoint: true, Effort: 100_000})
	if stranded, ok := errors.AsType[*Stranded](err); !ok || stranded.Checkpoint != 1 {
		t.Errorf("got %v", err)
	}
}

func TestSubGoalsGiveTheSameRouteOnAnyNumberOfCores(t *testing.T) {
	lv, values := lessonNamed("toggled on and off again"), settings.Defaults()
	lv.Abilities.Slide, lv.Abilities.Howl = true, true
	if alone, many := solve(t, lv, &values, Options{cores: 1}), solve(t, lv, &values, Options{cores: 5}); !slices.Equal(alone, many) {
		t.Errorf("one core gives\n%s\nand five give\n%s", alone, many)
	}
}

func TestTheRouteSlidesWhereThatIsQuicker(t *testing.T) {
	lv, values := hill(3, level.Abilities{Slide: true}).Level(), settings.Defaults()
	fast, _ := play(t, lv, &values, solve(t, lv, &values, Options{}))
	plain, _ := play(t, lv, &values, solve(t, lv, &values, Options{Without: []string{"slide"}}))
	if 10*fast.Tick() > 8*plain.Tick() {
		t.Errorf("it takes %d ticks with the slide and %d without", fast.Tick(), plain.Tick())
	}
}
