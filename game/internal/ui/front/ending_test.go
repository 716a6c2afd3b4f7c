package front_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/story"
)

func TestTheEndingCountsTheHardLevelsThatAreLeft(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	r.Campaign = packtest.New(t, 8, 8)
	hard := slices.DeleteFunc(r.Campaign.Levels(), func(entry pack.Level) bool { return !entry.Optional })
	for finished, want := range []string{"4 hard", "3 hard", "2 hard", "One hard", "every hard"} {
		if finished > 0 {
			r.Progress.Finish(hard[finished-1].ID, progress.Standard, progress.Record{LevelHash: "0000000000000000", Ticks: 600})
		}
		text := front.EndingText(r.Screens.Ending(r.App))
		if !strings.Contains(text, want) {
			t.Errorf("with %d finished, %q lacks %q", finished, text, want)
		}
	}
}

func musicOf(r *uitest.Rig) string { return r.Top().(scene.Backdrop).Music() }

func atTheEnding(t *testing.T) *uitest.Rig {
	r := uitest.New(t, new(store.Memory))
	r.Campaign, r.Layout = packtest.New(t, 1), draw.Fit(640, 360, false)
	r.Apply(scene.Go(r.Screens.Ending(r.App)))
	return r
}

func TestTheMoonWaitsForThePlayersOwnHowlOnAnyDevice(t *testing.T) {
	for name, howl := range map[string]func(*uitest.Rig){
		"key":   func(r *uitest.Rig) { r.Keys(ebiten.KeyF) },
		"pad":   func(r *uitest.Rig) { r.Buttons(input.PadRightShoulder) },
		"touch": func(r *uitest.Rig) { r.Touch(story.PromptAt().X, story.PromptAt().Y) },
	} {
		r := atTheEnding(t)
		howl(r) // too soon
		r.Update(2 * 60 * 60)
		r.Keep("ending-waits-" + name)
		r.Keys(ebiten.KeySpace, enter)
		if r.Touch(20, 20); musicOf(r) != "" || r.Progress.Seen(scene.EndingScene) {
			t.Errorf("%s: the moon rose by itself", name)
		}
		if howl(r); musicOf(r) != "ending" || !r.Progress.Seen(scene.EndingScene) {
			t.Errorf("%s: the howl did nothing", name)
		}
	}
}

func TestTheCreditsFollowTheMoonAndLeadToTheTitle(t *testing.T) {
	r := atTheEnding(t)
	for second := range 7 {
		r.Keep(fmt.Sprint("ending-arrival-", second))
		r.Update(60)
	}
	r.Keys(ebiten.KeyF)
	for second := range 22 {
		r.Keep(fmt.Sprintf("ending-rise-%02d", second))
		r.Update(58)
		if r.Keys(enter); playing(r) != "*front.ending" {
			t.Fatalf("Enter left the ending %d s after the howl", second)
		}
	}
	r.Update(600)
	r.Keys(ebiten.KeyF)
	r.Update(20)
	r.Keep("ending-credits")
	if r.Keys(enter); playing(r) != "*front.title" {
		t.Errorf("the credits led to %s", playing(r))
	}
}

func TestAnyDeviceSkipsToTheCredits(t *testing.T) {
	for name, skip := range map[string]func(*uitest.Rig){
		"key":   func(r *uitest.Rig) { r.Keys(ebiten.KeyEscape) },
		"pad":   func(r *uitest.Rig) { r.Buttons(input.PadEast) },
		"touch": func(r *uitest.Rig) { r.Touch(20, 20); r.Touch(610, 340) },
	} {
		r := atTheEnding(t)
		r.Update(90)
		skip(r)
		r.Update(90)
		if r.Keys(enter); playing(r) != "*front.title" || !r.Progress.Seen(scene.EndingScene) {
			t.Errorf("%s: a skip and Enter led to %s", name, playing(r))
		}
	}
}

func TestTheLastLevelHasResultsOnlyOnceTheEndingHasBeenSeen(t *testing.T) {
	r := atTheEnding(t)
	for _, each := range story.Of(r.Campaign) {
		r.Progress.See(each.ID)
	}
	for _, want := range []string{"*front.ending", "*inplay.results"} {
		r.Apply(r.PlayCampaign(r.Campaign.Levels()[0]))
		r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{right}, []ebiten.Key{right}
		r.Update(150)
		if r.Raw.KeysDown = nil; fmt.Sprintf("%T", r.Top()) != want {
			t.Errorf("the last level led to %T, want %s", r.Top(), want)
		}
		r.Progress.See(scene.EndingScene)
	}
}
