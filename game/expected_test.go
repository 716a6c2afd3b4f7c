package game

import (
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// untilLoaded rests on a menu until the level that it expects has pictures to send.
func (r *rig) untilLoaded() {
	r.tb.Helper()
	for deadline := time.Now().Add(time.Minute); r.app.LoadAhead() == nil; r.wait(1) {
		if time.Sleep(time.Millisecond); time.Now().After(deadline) {
			r.tb.Fatal("no level was loaded")
		}
	}
}

func TestALevelLoadedEarlyPlaysUnderTheSettingsOfWhenItIsChosen(t *testing.T) {
	var ends [2]uint64
	for i, early := range [...]bool{false, true} {
		r := newRig(t, nil, front.NewTitle)
		if r.menus().SkipStory(); early {
			r.untilLoaded()
		}
		r.app.Settings.Set(settings.Invincible, 1)
		r.app.Settings.Set(settings.RunSpeed, 200)
		r.flick(ebiten.KeyEnter)
		r.wait(2 * wipeUpdates)
		for _, held := range ticksOf(t, "40 right; 20 right jump; 90 right") {
			r.hold(held)
		}
		ends[i] = r.session().World.Hash()
	}
	if ends[0] != ends[1] {
		t.Error("the run differs from one on a level that was loaded when chosen")
	}
}

func TestALevelOtherThanTheExpectedOneCanBeChosen(t *testing.T) {
	r := newRig(t, nil, front.NewTitle)
	r.menus().SkipStory()
	r.untilLoaded()
	r.stack.apply(r.app.PlayCampaign(r.app.Campaign.Levels()[1]))
	r.wait(2 * wipeUpdates)
	if r.hold(player.Right); r.session().World.Level.Name != "Switchback Trail" {
		t.Errorf("%s is played", r.session().World.Level.Name)
	}
}
