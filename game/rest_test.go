package game

import (
	"bytes"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/draw"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/settings"
)

// framesDrawn runs that many updates with nothing held, each with its frame.
func (r *rig) framesDrawn(updates int) (drawn int) {
	for range updates {
		r.wait(1)
		if r.beginFrame(r.now()); r.rest.needsDrawing(r.loop, atlas) {
			drawn++
		}
	}
	return drawn
}

func pausedRig(t *testing.T) *rig {
	r := newRig(t, nil, playingMap(t, "gorge-1"))
	r.wait(5)
	r.tap(ebiten.KeyEscape)
	r.framesDrawn(220)
	return r
}

func titleRig(t *testing.T) *rig {
	return newRig(t, nil, func(app *scene.App) scene.Scene { return app.Screens.Title(app) })
}

func TestAStillMenuIsUpdatedAndNotDrawn(t *testing.T) {
	options := titleRig(t)
	options.stack.apply(scene.Push(options.app.Screens.Options(options.app)))
	options.framesDrawn(220)
	for name, r := range map[string]*rig{"the pause menu": pausedRig(t), "the options over the title": options} {
		updates, picture := r.app.Updates, r.screen()
		if drawn := r.framesDrawn(200); drawn > 0 || r.app.Updates != updates+200 {
			t.Errorf("%s had %d updates, and was drawn %d times", name, r.app.Updates-updates, drawn)
		}
		if !bytes.Equal(picture.Pix, r.screen().Pix) {
			t.Errorf("%s changed unseen", name)
		}
	}
}

// restless is a level that goes on under a menu.
type restless struct {
	scene.Scene
	scene.Backdrop
}

func TestWhatMovesOrHasNotAskedToRestIsDrawnInEveryFrame(t *testing.T) {
	assist, unasked := pausedRig(t), pausedRig(t)
	assist.choose("Assist")
	assist.rowOf(settings.JumpBufferMs)
	unasked.stack.scenes[0] = restless{unasked.stack.scenes[0], unasked.stack.backdrop()}
	for name, r := range map[string]*rig{
		"play": newRig(t, nil, playingMap(t, "gorge-1")), "the title": titleRig(t), "a demonstration": assist, "a backdrop that is not Restful": unasked,
	} {
		if drawn := r.framesDrawn(600); drawn != 600 {
			t.Errorf("%s was drawn in %d of 600 frames", name, drawn)
		}
	}
}

func TestAMenuAtRestWakes(t *testing.T) {
	for name, c := range map[string]struct {
		cause   func(*rig)
		updates int
	}{
		"a key":      {func(r *rig) { r.flick(ebiten.KeyArrowDown) }, 1},
		"the mouse":  {func(r *rig) { r.raw.Mouse.At.X++ }, 1},
		"a finger":   {func(r *rig) { r.fingers(input.Vec{X: 5, Y: 5}) }, 1},
		"a pad":      {func(r *rig) { r.raw.Pads = []input.RawPad{{Stick: input.Vec{Y: 1}}} }, 1},
		"a new size": {func(r *rig) { r.app.Layout = draw.Fit(800, 600, false) }, 1},
		"a toast":    {func(r *rig) { r.app.Toast.Show("Saved") }, lookUpdates},
	} {
		r := pausedRig(t)
		if c.cause(r); r.framesDrawn(c.updates) == 0 {
			t.Errorf("%s did not show within %d updates", name, c.updates)
		}
	}
}
