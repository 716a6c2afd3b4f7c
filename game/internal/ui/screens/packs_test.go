package screens_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/settings"
)

const shortRun = `<map orientation="orthogonal" width="40" height="23" tilewidth="16" tileheight="16"><objectgroup>
<object id="1" type="solid" y="320" width="640" height="48"/><object id="2" type="spawn" x="40" y="320"><point/></object>
<object id="3" type="goal" x="100" y="288" width="16" height="32"/></objectgroup></map>`

// dropPack drops a folder whose levels have the ids of two of the campaign's, and waits until it is kept.
func dropPack(t *testing.T, r *uitest.Rig, id, name string) {
	t.Helper()
	manifest := fmt.Sprintf(`{"id": %q, "name": %q, "author": "Zoë", "profile": {"run_speed": 90, "extra_dashes": 1},
		"chapters": [{"name": "Down", "theme": "mine", "levels": ["canyon-1.tmx", "canyon-2.tmx"]}]}`, id, name)
	r.Apply(screens.ReadDrop(fstest.MapFS{
		"p/pack.json": {Data: []byte(manifest)}, "p/canyon-1.tmx": {Data: []byte(shortRun)}, "p/canyon-2.tmx": {Data: []byte(shortRun)},
	})(r.App, r.Scenes))
	r.Update(1)
	for deadline := time.Now().Add(time.Minute); !strings.Contains(fmt.Sprint(packstore.List(r.Store)), name); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("the pack was not kept: %s", r.Toast.Text())
		}
	}
}

func runToTheGoal(r *uitest.Rig) {
	r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
	r.Update(60)
	r.Raw.KeysDown = nil
	r.Update(150)
}

func takeDrop(r *uitest.Rig) {
	r.Apply((<-r.Drops)(r.App, r.Scenes))
	r.Update(1)
}

func TestAPackIsPlayedKeptResumedAndRemovedApartFromTheCampaign(t *testing.T) {
	memory := new(store.Memory)
	r := uitest.New(t, memory)
	r.Settings.Set(settings.HitStop, 0)
	dropPack(t, r, "lost", "The Lost Mine")
	r.Keep("pack-title")
	r.Press("Play")
	if speed := r.Top().(*inplay.Level).Session().Settings().Get(settings.RunSpeed); speed != 90 {
		t.Errorf("the pack is played at %g px/s", speed)
	}
	runToTheGoal(r)
	if done := r.Progress.Level("pack:lost/canyon-1"); len(done.Records["standard"]) != 1 || r.Progress.Level("canyon-1").Played() {
		t.Fatalf("the pack's level has %+v, and the campaign's %+v", done, r.Progress.Level("canyon-1"))
	}
	if own, others := replaystore.List(r.Store, "lost"), replaystore.List(r.Store, ""); len(own) != 1 || len(others) != 0 {
		t.Errorf("the pack's replays are %v, and the campaign's %v", own, others)
	}
	dropPack(t, r, "lost", "The Lost Mine II")
	dropPack(t, r, "other", "Another")
	r.Must(r.Store.Close())

	r = uitest.New(t, memory)
	r.Open(r.Screens.Packs(r.App))
	r.Keep("pack-library")
	r.Press("The Lost Mine II")
	r.Press("Play")
	takeDrop(r)
	r.Press("Replays")
	r.Press("canyon-1")
	r.Press("Watch")
	r.Apply(scene.Go(r.Screens.Title(r.App)))
	r.Update(1)
	r.Press("Levels")
	r.Update(3)
	r.Keep("pack-levels")
	r.Press("canyon-2")
	runToTheGoal(r)
	if r.Press("Continue"); r.Title() != "The end" {
		t.Fatalf("the last level leads to %q", r.Title())
	}
	r.Keep("pack-ending")
	r.Press("Title")
	if r.Press("Back to Coyote"); r.Campaign != pack.Campaign() {
		t.Fatal("the pack is still in use")
	}

	r.Open(r.Screens.Packs(r.App))
	r.Press("The Lost Mine II")
	r.Press("Remove")
	r.Press("Remove it")
	takeDrop(r)
	if r.Title() != "Packs" || r.Focus("The Lost Mine II") || !r.Focus("Another") || !r.Progress.Level("pack:lost/canyon-2").Finished {
		t.Errorf("after a removal %q lists %v", r.Title(), packstore.List(r.Store))
	}
}

func TestAPlayersAssistsGoOnTopOfAPacksProfile(t *testing.T) {
	r := uitest.New(t, new(store.Memory))
	r.Settings.Set(settings.ExtraDashes, 1)
	dropPack(t, r, "lost", "Lost")
	r.Press("Play")
	if dashes := r.Top().(*inplay.Level).Session().Settings().Get(settings.ExtraDashes); dashes != 2 {
		t.Errorf("there are %g extra dashes", dashes)
	}
	if runToTheGoal(r); len(r.Progress.Level("pack:lost/canyon-1").Records["assisted"]) != 1 {
		t.Error("the run is not assisted")
	}
}

func TestAPacksTitleFitsEveryWindow(t *testing.T) {
	for _, window := range uitest.Windows() {
		r := uitest.New(t, new(store.Memory))
		r.Use(window)
		dropPack(t, r, "long", "The Long and Winding Tale of the Mine That Was Lost")
		r.Keep("pack-title-" + window.Name)
		if area, screen := r.List().RowArea(1), r.Layout.Interface; area.Top < 0 || area.Bottom > screen.Bottom || area.Left < 0 {
			t.Errorf("%s: the menu is at %v in %v", window.Name, area, screen)
		}
	}
}
