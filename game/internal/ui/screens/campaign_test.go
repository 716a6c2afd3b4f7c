package screens_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
)

func TestACampaignOfAnyShapeIsPlayedFromTheTitleToTheEnding(t *testing.T) {
	for name, shape := range map[string]struct {
		sizes []int
		main  int
	}{"6x8": {[]int{8, 8, 8, 8, 8, 8}, 36}, "uneven": {[]int{5, 1, 8, 2, 1}, 15}, "single": {[]int{1}, 1}} {
		r := uitest.New(t, new(store.Memory))
		r.Campaign = packtest.New(t, shape.sizes...)
		r.Apply(scene.Go(r.Screens.Title(r.App)))
		played := 0
		for _, entry := range r.Campaign.Levels() {
			if entry.Optional {
				continue
			}
			if played++; played == shape.main/2 {
				keepLevelList(r, name)
			}
			r.Keys(ebiten.KeyEnter) // Play, or Continue
			watchStory(r)
			l := r.Top().(*inplay.Level)
			if theme := r.Campaign.ChapterOf(entry).Theme; l.Music() != theme {
				t.Errorf("%s: the music of %s is %q, want %q", name, entry.ID, l.Music(), theme)
			}
			r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
			r.Update(100)
			if r.Raw.KeysDown = nil; !r.Progress.Level(entry.ID).Finished {
				t.Fatalf("%s: %s did not come next; it is %s", name, entry.ID, l.Session().World.Level.Name)
			}
		}
		r.Keys(ebiten.KeyEnter)
		if watchStory(r); played != shape.main || fmt.Sprintf("%T", r.Top()) != "*front.ending" {
			t.Errorf("%s: %d levels led to %T", name, played, r.Top())
		}
		if open := slices.DeleteFunc(r.Campaign.Levels(), func(entry pack.Level) bool { return !r.Journey().Open(entry) }); len(open) != len(r.Campaign.Levels()) {
			t.Errorf("%s: %d of %d levels are open at the end", name, len(open), len(r.Campaign.Levels()))
		}
	}
}

func watchStory(r *uitest.Rig) {
	for fmt.Sprintf("%T", r.Top()) == "*front.storyPlayer" {
		r.Update(1)
	}
}

func keepLevelList(r *uitest.Rig, name string) {
	r.Open(r.Screens.LevelList(r.App))
	r.Update(50)
	r.Keep("levels-" + name)
	r.Apply(scene.Pop())
}
