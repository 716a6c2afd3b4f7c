package inplay_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/settings"
)

func TestSkippingOpensTheNextLevel(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	l := r.PlayLevel("canyon-1")
	r.Keys(ebiten.KeyEscape, ebiten.KeyArrowRight, ebiten.KeyEnter)
	r.Press("Skip this level")
	if r.Progress.Level("canyon-1").Skipped {
		t.Error("it was skipped before a yes")
	}
	r.Press("Skip it")
	if done := r.Progress.Level("canyon-1"); !done.Skipped || done.Finished || len(r.Scenes) != 1 || r.Top() == scene.Scene(l) {
		t.Errorf("after skipping, the progress is %+v and the scenes are %v", done, r.Scenes)
	}
}

func TestPauseSlidersActAtOnce(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	l := r.PlayLevel("canyon-1")
	r.Keys(ebiten.KeyEscape, ebiten.KeyArrowDown, ebiten.KeyArrowRight, ebiten.KeyArrowDown, ebiten.KeyArrowLeft)
	if v := l.Session().Settings(); v.Get(settings.CoyoteMs) != 117 || v.Get(settings.JumpBufferMs) != 100 {
		t.Errorf("the level has %g and %g ms", v.Get(settings.CoyoteMs), v.Get(settings.JumpBufferMs))
	}
}

func TestAnInterruptionPausesAndReleasesEverything(t *testing.T) {
	for name, interrupt := range map[string]func(*uitest.Rig){
		"losing focus": func(r *uitest.Rig) {
			r.Raw.KeysDown, r.Raw.KeysPressed = []ebiten.Key{ebiten.KeyArrowRight}, []ebiten.Key{ebiten.KeyArrowRight}
			r.Update(10)
			r.Raw.Unfocused = true // the key's release goes to another window
			r.Update(2)
			r.Raw.Unfocused = false
		},
		"unplugging the pad": func(r *uitest.Rig) {
			r.Raw.Pads = []input.RawPad{{Stick: input.Vec{X: 1}}}
			r.Update(10)
			r.Raw.Pads = nil
		},
	} {
		r := uitest.New(t, &store.Memory{})
		w := r.PlayLevel("canyon-1").Session().World
		interrupt(r)
		r.Update(2)
		if r.Title() != "Paused" || w.Player().Velocity().X == 0 {
			t.Fatalf("%s did not pause a run", name)
		}
		r.Keys(ebiten.KeyEnter)
		if r.Update(15); w.Player().Velocity().X != 0 {
			t.Errorf("after %s, the coyote runs on", name)
		}
	}
}
