package front_test

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const left, right, up, down, enter = ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyEnter

// onMountain opens the level list of six chapters of eight, with that many main levels finished.
func onMountain(t *testing.T, finished int) *uitest.Rig {
	t.Helper()
	r := uitest.New(t, new(store.Memory))
	r.Campaign = packtest.New(t, 8, 8, 8, 8, 8, 8)
	r.SkipStory()
	for i, entry := range r.Campaign.Levels() {
		if entry.Optional || finished == 0 {
			continue
		}
		finished--
		standing, _ := r.Journey().Standing(entry)
		r.Progress.Attempt(entry.ID)
		r.Progress.Finish(entry.ID, progress.Class(i%3), progress.Record{LevelHash: standing.Hash, Ticks: 50 + 45*(i%4)})
		if i < 5 || i%2 == 0 {
			r.Progress.Collect(entry.ID, 3)
		}
	}
	r.Open(r.Screens.LevelList(r.App))
	r.Update(60)
	return r
}

func playing(r *uitest.Rig) string {
	if l, ok := r.Top().(*inplay.Level); ok {
		return l.Key()
	}
	return fmt.Sprintf("%T", r.Top())
}

func TestKeysAndPadsWalkTheMountainAndPlayOnlyWhatIsOpen(t *testing.T) {
	r := onMountain(t, 2)
	if r.Keys(up, enter, enter); len(r.Scenes) != 2 || r.Title() != "Further on" {
		t.Fatalf("a place beyond the trail led to %s", playing(r))
	}
	if r.Keys(ebiten.KeyEscape, down, right); r.Title() != "Room 1-3" {
		t.Fatalf("the keys led to %q", r.Title())
	}
	if r.Buttons(input.PadLeft, input.PadSouth, input.PadSouth); playing(r) != "room-1-2" {
		t.Errorf("the pad led to %s", playing(r))
	}
	r = onMountain(t, 2)
	if r.Keys(ebiten.KeyEscape); len(r.Scenes) != 1 {
		t.Error("Esc does not leave the mountain")
	}
}

func TestATapSelectsAPlaceAndASecondPlaysIt(t *testing.T) {
	for _, window := range uitest.Windows() {
		r := onMountain(t, 6)
		r.Use(window)
		r.Update(60)
		x, y := front.PlaceOnScreen(r.Top(), 7)
		if r.Touch(x, y); r.Title() != "Room 1-8" {
			t.Fatalf("%s: a tap on the secret level selected %q", window.Name, r.Title())
		}
		r.Update(30)
		if r.Touch(x, y); playing(r) != "room-1-8" {
			t.Errorf("%s: a second tap led to %s", window.Name, playing(r))
		}
	}
}

func TestTheWheelScrollsToAPlaceThatClicksThenPlay(t *testing.T) {
	r := onMountain(t, 30)
	r.Raw.Mouse = input.RawMouse{At: input.Vec{X: 100, Y: 100}, WheelNotches: 1}
	r.Update(30)
	x, y := front.PlaceOnScreen(r.Top(), 1)
	for range 2 {
		r.Raw.Mouse = input.RawMouse{At: input.Vec{X: x, Y: y}, Down: true, Pressed: true}
		r.Update(1)
		r.Raw.Mouse.Down, r.Raw.Mouse.Pressed = false, false
		r.Update(30)
	}
	if playing(r) != "room-1-2" {
		t.Errorf("clicks at %g, %g led to %s", x, y, playing(r))
	}
}

func TestTheMountainLeadsToTheJackrabbitAndTheEnding(t *testing.T) {
	r := onMountain(t, 36)
	r.Keys(enter)
	if r.Press("Race the jackrabbit"); playing(r) != "room-6-6" || r.Toast.Text() != "" {
		t.Errorf("the race led to %s: %s", playing(r), r.Toast.Text())
	}
	r.Open(r.Screens.LevelList(r.App))
	if r.Keys(up, enter, enter); playing(r) != "*front.ending" {
		t.Errorf("the summit led to %s", playing(r))
	}
	r.Update(600)
	r.Keep("ending")
}

func TestOnlyAScarfThatStonesHaveOpenedIsWornAndKept(t *testing.T) {
	r := onMountain(t, 3)
	r.Keys(enter)
	r.Press("Scarves")
	r.Keys(right, enter, right, enter)
	if r.Progress.Scarf() != "cloud" || r.Stage.Scarf.ID != "cloud" {
		t.Errorf("with 3 stones the coyote wears %q", r.Progress.Scarf())
	}
}

func TestRelease1sRecordsAreListedAndWatchedOnTheirOwnMaps(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	saved, err := archive.Find(os.DirFS("../../../cli/testdata/release-1/data"))
	r.Must(err)
	_, err = saved.MergeInto(r.Store)
	r.Must(err)
	r.Progress.Attempt("canyon-1")
	r.Open(r.Screens.LevelList(r.App))
	r.Update(60)
	r.Keep("release-1")
	r.Keys(enter)
	r.Press("Records")
	r.Keep("release-1-records")
	if !slices.ContainsFunc(r.List().Rows, func(row menu.Row) bool { b, ok := row.(*menu.Button); return ok && b.Detail == "0:16.85" }) {
		t.Fatalf("the records are %v", r.List().Rows)
	}
	r.Keys(enter)
	r.Press("Watch")
	if _, shown := r.Top().(scene.Backdrop); !shown || r.Toast.Text() != "" || r.Journey().Stones() != 4 {
		t.Errorf("it led to %T, with %d stones: %s", r.Top(), r.Journey().Stones(), r.Toast.Text())
	}
}

func TestThePanelShowsAllItsButtonsOnEveryScreen(t *testing.T) {
	for _, finished := range []int{0, 15, 36} {
		r := onMountain(t, finished)
		for _, window := range append(uitest.Windows(), uitest.Window{Name: "tall", Width: 360, Height: 740, Touch: true}) {
			r.Use(window)
			r.Update(60)
			r.Keep(fmt.Sprint(window.Name, "-mountain-", finished))
			if last, panel := r.List().RowArea(len(r.List().Rows)-1), r.Dialog().Page.Panel.Content(); last.Bottom > panel.Bottom {
				t.Errorf("%s: the last row lies at %v in %v", window.Name, last, panel)
			}
			r.Keys(enter)
			r.Press("Scarves")
			r.Keep(fmt.Sprint(window.Name, "-scarves-", finished))
			r.Keys(ebiten.KeyEscape, ebiten.KeyEscape)
		}
	}
}
