package front_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/story"
	"github.com/coyote/coyote/level"
)

func TestTheOpeningIsShownOnceAndAnyDeviceSkipsIt(t *testing.T) {
	for name, skip := range map[string]func(*uitest.Rig){
		"Enter":    func(r *uitest.Rig) { r.Keys(enter) },
		"Esc":      func(r *uitest.Rig) { r.Keys(ebiten.KeyEscape) },
		"a pad":    func(r *uitest.Rig) { r.Buttons(input.PadSouth) },
		"a tap":    func(r *uitest.Rig) { r.Touch(50, 50) },
		"patience": func(r *uitest.Rig) { r.Update(9 * 60) },
	} {
		r := uitest.New(t, new(store.Memory))
		r.Campaign = packtest.New(t, 2)
		if r.Keys(enter); playing(r) != "*front.storyPlayer" {
			t.Fatalf("Play led to %s", playing(r))
		}
		if skip(r); playing(r) != "room-1-1" {
			t.Errorf("%s led to %s", name, playing(r))
		}
		r.Apply(scene.Go(r.Screens.Title(r.App)))
		if r.Keys(enter); playing(r) != "room-1-1" {
			t.Errorf("after %s, Play led to %s", name, playing(r))
		}
	}
}

func TestAChaptersScenesFollowItsThemeAndStandAtItsEnds(t *testing.T) {
	made := packtest.New(t, 8, 8, 8)
	made.Chapters[1].Theme = "mesa"
	levels := made.Levels()
	for entry, want := range map[pack.Level][]string{
		levels[0]: {"opening"}, levels[9]: {"opening"}, levels[14]: {"opening"},
		levels[8]: {"opening", "canyon-end", "mesa-start"}, levels[16]: {"opening", "mesa-end", "gorge-start"}, {}: {"opening", "gorge-end"},
	} {
		var got []string
		for _, each := range story.Before(made, entry) {
			got = append(got, each.ID)
		}
		if !slices.Equal(got, want) {
			t.Errorf("before %q come %v, want %v", entry.ID, got, want)
		}
	}
}

type quadCounter int

func (c *quadCounter) Paint(level.Quad) { *c++ }

func TestEverySceneIsWatchedAgainFromTheMountainToItsEnd(t *testing.T) {
	r := onMountain(t, 0)
	r.Layout = draw.Fit(640, 360, false)
	r.Keys(enter)
	r.Press("Story")
	r.Keep("story-list")
	for _, each := range story.Of(r.Campaign) {
		r.Press(each.Title)
		ticks, quads := 0, quadCounter(0)
		for ; playing(r) == "*front.storyPlayer"; ticks++ {
			r.Top().(scene.Backdrop).PaintPicture(paint.NewBrush(uitest.Atlas(), &quads, r.Layout.Picture), 1)
			if eighth := each.Ticks / 8; ticks%eighth == eighth/2 {
				r.Keep(fmt.Sprint("story-", each.ID, "-", ticks/eighth))
			}
			r.Update(1)
		}
		if ticks < 5*60 || quads == 0 || r.Title() != "The story so far" {
			t.Errorf("%s lasted %d ticks, and led to %q", each.ID, ticks, r.Title())
		}
	}
}
