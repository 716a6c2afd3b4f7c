package front_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

func TestLevelListShowsRecordsAndKeepsLockedLevelsShut(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	lv := r.PlayLevel("canyon-1").Session().World.Level
	r.Progress.Finish("canyon-1", progress.Standard, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 90})
	r.Progress.Finish("canyon-1", progress.Assisted, progress.Record{LevelHash: telemetry.HashOf(lv), Ticks: 60})
	r.Open(r.Screens.LevelList(r.App))
	if help := r.List().Rows[1].(*menu.Grid).Cells[0].(*menu.Custom).Help; help != "Best: standard 0:01.50 • assisted 0:01.00" {
		t.Errorf("the first level's records read %q", help)
	}
	if r.Keys(ebiten.KeyArrowRight, ebiten.KeyEnter); len(r.Scenes) != 2 {
		t.Fatal("a locked level was started")
	}
	r.Keys(ebiten.KeyArrowLeft, ebiten.KeyEnter)
	if l, ok := r.Top().(*inplay.Level); !ok || l.Session().World.Level.Name != "Mind Your Ears" {
		t.Errorf("the card in focus led to %T", r.Top())
	}
}
