package scene

import (
	"slices"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
)

func TestTheEndingCountsTheHardLevelsThatAreLeft(t *testing.T) {
	r := newMenuRig(t, new(store.Memory))
	hard := slices.DeleteFunc(campaign(), func(stop progress.Stop) bool { return !stop.Optional })
	for finished, want := range []string{"4 hard", "3 hard", "2 hard", "One hard", "every hard"} {
		if finished > 0 {
			r.Progress.Finish(hard[finished-1].ID, progress.Standard, progress.Record{LevelHash: "0000000000000000", Ticks: 600})
		}
		lines := newEnding(r.App).(*ending).lines
		if !slices.ContainsFunc(lines, func(line creditLine) bool { return strings.Contains(line.text, want) }) {
			t.Errorf("with %d finished, no line of %v has %q", finished, lines, want)
		}
	}
}
