package game

import (
	"testing"
	"testing/fstest"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/screens"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func pausedMidRun(t *testing.T) *rig {
	r := newRig(t, nil, playingMap(t, "canyon-1"))
	for range 40 {
		r.hold(player.Right)
	}
	r.tap(ebiten.KeyEscape)
	return r
}

func TestWhateverDropsARunAsksFirst(t *testing.T) {
	drop := func(r *rig, name, text string) {
		r.app.Drops <- screens.ReadDrop(fstest.MapFS{name: {Data: []byte(text)}})
		r.wait(1)
	}
	for name, leave := range map[string]func(*rig){
		"quitting":   func(r *rig) { r.choose("Quit to title") },
		"restarting": func(r *rig) { r.choose("Restart level") },
		"another level": func(r *rig) {
			r.choose("Levels")
			r.tap(ebiten.KeyEnter)
			r.choose("Playground")
		},
		"skipping":      func(r *rig) { r.choose("Assist", "Skip this level") },
		"calibration":   func(r *rig) { r.choose("Assist", "Fit it to me", "Run the calibration course") },
		"a dropped map": func(r *rig) { drop(r, "a.tmx", string(floorMap("dropped", ""))) },
		"a dropped profile": func(r *rig) {
			drop(r, "a.tmx", string(floorMap("dropped", "")))
			drop(r, "a.json", `{"coyote_ms": 50}`)
		},
	} {
		for answer, keys := range map[string][]ebiten.Key{"Enter": {ebiten.KeyEnter}, "Esc": {ebiten.KeyEscape}, "yes": {ebiten.KeyArrowDown, ebiten.KeyEnter}} {
			r := pausedMidRun(t)
			level, tick := r.stack.scenes[0], r.session().World.Tick()
			leave(r)
			if r.wait(2 * wipeUpdates); name == "quitting" {
				r.keep("question")
			}
			r.tap(keys...)
			r.wait(2 * wipeUpdates)
			if left := r.stack.scenes[0] != level; left != (answer == "yes") || left && len(r.stack.scenes) != 1 {
				t.Errorf("%s, then %s: the scenes are %T and %d more", name, answer, r.stack.scenes[0], len(r.stack.scenes)-1)
			} else if !left && (r.session().World.Tick() != tick || r.app.Progress.Level("canyon-1").Skipped || r.title() == "Give up this run?") {
				t.Errorf("%s, then %s: on %q, the run went from tick %d to %d", name, answer, r.title(), tick, r.session().World.Tick())
			}
		}
	}
}

func TestARunThatHasNotBegunIsLeftWithNoQuestion(t *testing.T) {
	r := newRig(t, nil, playingMap(t, "canyon-1"))
	first := r.session()
	r.wait(60)
	r.tap(ebiten.KeyEscape)
	r.choose("Restart level")
	if r.wait(2 * wipeUpdates); r.session() == first {
		t.Errorf("it asks %q", r.title())
	}
}

func TestAPresetReplacesThePlayersOwnTimingOnlyAfterAYes(t *testing.T) {
	r := newRig(t, choices{settings.CoyoteMs: 217}, func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) })
	for _, key := range []ebiten.Key{ebiten.KeyEnter, ebiten.KeyArrowLeft, ebiten.KeyArrowRight} {
		r.tap(key)
		r.keep("question-preset")
		if r.tap(ebiten.KeyEnter); r.app.Settings.Get(settings.CoyoteMs) != 217 || r.title() != "Assist" {
			t.Fatalf("%v and Enter left %g ms, on %q", key, r.app.Settings.Get(settings.CoyoteMs), r.title())
		}
	}
	r.tap(ebiten.KeyEnter)
	r.choose("Use Strict")
	r.tap(ebiten.KeyEnter) // from one preset to the next, nothing is lost
	if preset, _ := r.app.Values().Preset(); preset != "fighter" || r.title() != "Assist" {
		t.Errorf("the preset is %q, on %q", preset, r.title())
	}
}
