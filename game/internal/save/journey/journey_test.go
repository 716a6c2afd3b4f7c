package journey

import (
	"testing"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/physics"
)

func begin(t *testing.T) (*Journey, *progress.Progress) {
	t.Helper()
	saves := new(store.Memory).Open()
	t.Cleanup(func() { _ = saves.Close() })
	saved := progress.Open(saves)
	return New(packtest.New(t, 8, 8), saved), saved
}

func TestHalfOfAChaptersStonesOpenItsSecretLevelAndNoOther(t *testing.T) {
	j, saved := begin(t)
	levels := j.Pack.Levels()
	for _, entry := range levels[:7] {
		saved.Finish(entry.ID, progress.Assisted, progress.Record{Ticks: 1})
	}
	for found, entry := range levels[:6] {
		if j.Open(levels[7]) != (found >= 4) || j.Open(levels[15]) || j.Stones() != found {
			t.Errorf("with %d of 7 stones, the two secret levels are open: %t and %t", found, j.Open(levels[7]), j.Open(levels[15]))
		}
		saved.Collect(entry.ID, 99) // on an earlier version of the map
	}
}

func TestGoldMustBeBeatenAndTheOthersMatched(t *testing.T) {
	times := pack.Medals{BronzeTicks: 30, SilverTicks: 20, GoldTicks: 10}
	for ticks, want := range map[physics.Ticks]Medal{9: Gold, 10: Silver, 20: Silver, 21: Bronze, 30: Bronze, 31: NoMedal} {
		if got := MedalFor(ticks, times); got != want || MedalFor(ticks, pack.Medals{}) != NoMedal {
			t.Errorf("%d ticks earn %q, want %q", ticks, got, want)
		}
	}
}

func TestAMedalIsAssistedUntilAnotherRunMatchesIt(t *testing.T) {
	j, saved := begin(t)
	entry := j.Pack.Levels()[0]
	first, _ := j.Standing(entry)
	for _, c := range []struct {
		class progress.Class
		hash  string
		ticks int
		want  Award
	}{
		{progress.Standard, "an earlier map", 1, Award{}},
		{progress.Standard, first.Hash, 150, Award{Bronze, false}},
		{progress.Assisted, first.Hash, 100, Award{Silver, true}},
		{progress.Strict, first.Hash, 110, Award{Silver, false}},
	} {
		saved.Finish(entry.ID, c.class, progress.Record{LevelHash: c.hash, Ticks: c.ticks})
		if got, err := j.Standing(entry); err != nil || got.Award != c.want {
			t.Errorf("%+v: got %+v, %v", c, got.Award, err)
		}
	}
}
