package front_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/front"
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
