package inplay_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/packtest"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

func inRoom(t *testing.T) *uitest.Rig {
	t.Helper()
	r := uitest.New(t, new(store.Memory))
	r.Campaign = packtest.New(t, 8)
	r.Apply(r.PlayMap(catalog.InPack(r.Campaign, r.Campaign.Levels()[0])))
	return r
}

func finishAfter(r *uitest.Rig, waitUpdates int) {
	r.Update(waitUpdates)
	r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
	r.Update(130)
	r.Raw.KeysDown = nil
}

type quads []level.Quad

func (q *quads) Paint(quad level.Quad) { *q = append(*q, quad) }

func shows(r *uitest.Rig, sprite string) bool {
	var painted quads
	r.Scenes[0].(scene.Backdrop).PaintPicture(paint.NewBrush(uitest.Atlas(), &painted, paint.At(0, 0, 640, 360)), 1)
	return slices.ContainsFunc(painted, func(q level.Quad) bool {
		return slices.ContainsFunc(assets.Sprite(sprite).Frames, func(f assets.Frame) bool { return f.Rect == q.Src })
	})
}

func TestTheResultsGiveTheMedalAndTheNextOnesTime(t *testing.T) {
	for _, c := range []struct {
		wait     int
		assisted float64
		want     journey.Award
		next     string
	}{
		{200, 0, journey.Award{}, "Bronze at 0:03.00."},
		{120, 0, journey.Award{Medal: journey.Bronze}, "Silver at 0:02.00."},
		{60, 1, journey.Award{Medal: journey.Silver, Assisted: true}, "Gold: beat the jackrabbit's 0:00.93."},
		{0, 0, journey.Award{Medal: journey.Gold}, "You beat the jackrabbit's 0:00.93."},
	} {
		r := inRoom(t)
		r.Settings.Set(settings.Invincible, c.assisted)
		for _, entry := range r.Campaign.Levels()[1:int(3+c.assisted)] {
			r.Progress.Collect(entry.ID, 3)
		}
		finishAfter(r, c.wait)
		standing, _ := r.Journey().Standing(r.Campaign.Levels()[0])
		if note := string(r.List().Rows[1].(menu.Note)); standing.Award != c.want || !strings.HasSuffix(note, c.next) {
			t.Errorf("after a wait of %d: %+v, and %q", c.wait, standing.Award, note)
		}
		for _, window := range uitest.Windows() {
			r.Use(window)
			r.Update(2)
			r.Keep(fmt.Sprint(window.Name, "-results-", c.wait))
		}
	}
}

func TestTheJackrabbitIsRacedFromTheResultsPastAStoneThatLooksFound(t *testing.T) {
	r := inRoom(t)
	if r.Update(1); shows(r, "rival-idle") || shows(r, "collectible-found") || !shows(r, "collectible") {
		t.Fatal("a first run has a jackrabbit, or a stone that looks found")
	}
	finishAfter(r, 0)
	r.Press("Race the jackrabbit")
	r.Update(45)
	if r.Keep("race"); !shows(r, "rival-run") || !shows(r, "collectible-found") || shows(r, "collectible") {
		t.Errorf("the race lacks the jackrabbit, or a stone that looks found: %s", r.Toast.Text())
	}
}

func TestASecretIsKeptAsSoonAsItIsFound(t *testing.T) {
	r := inRoom(t)
	room := r.Campaign.Files.(fstest.MapFS)["room-1-1.tmx"]
	room.Data = bytes.Replace(room.Data, []byte("</objectgroup>"), []byte(`<object id="8" type="secret" x="300" y="288" width="16" height="32"/>
		<object id="9" type="secret" x="30" y="288" width="16" height="32"/></objectgroup>`), 1)
	entry := r.Campaign.Levels()[0]
	r.Apply(r.PlayMap(catalog.InPack(r.Campaign, entry)))
	r.Update(3)
	if standing, _ := r.Journey().Standing(entry); !slices.Equal(standing.Done.Secrets, []int{9}) || standing.SecretsFound != 1 || standing.Secrets != 2 {
		t.Errorf("it stands at %+v", standing)
	}
}
