package game

import (
	"slices"

	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
)

// stack holds the scenes, the one in use last.
type stack struct {
	app     *scene.App
	scenes  []scene.Scene
	wipe    wipe
	pending scene.Transition // waiting for the wipe to cover the screen
}

func (s *stack) top() scene.Scene {
	if len(s.scenes) == 0 {
		return nil
	}
	return s.scenes[len(s.scenes)-1]
}

// backdrop is the topmost scene that has a picture.
func (s *stack) backdrop() scene.Backdrop {
	for i := len(s.scenes) - 1; i >= 0; i-- { // an iterator would allocate in the browser's build
		if backdrop, ok := s.scenes[i].(scene.Backdrop); ok {
			return backdrop
		}
	}
	return nil
}

// update runs the top scene, and reports whether another has taken its place.
func (s *stack) update() (changed bool) {
	for _, each := range s.scenes {
		if polled, ok := each.(scene.Polled); ok {
			polled.Poll()
		}
	}
	if s.wipe.update() {
		s.app.Mixer.RunAhead() // the next frame sends the new scene's pictures to the graphics card
		s.apply(s.pending)
		s.pending = scene.Transition{}
		return true
	}
	if s.wipe.closing() || len(s.scenes) == 0 {
		return false
	}
	return s.request(s.top().Update())
}

func (s *stack) request(t scene.Transition) (changed bool) {
	switch t = dialog.GuardRun(s.app, s.scenes, t); {
	case t == scene.Transition{}:
		return false
	case t.Wipe:
		release(s.pending.Enter)
		s.pending = t
		s.wipe.start()
		return false
	default:
		s.apply(t)
		return true
	}
}

func (s *stack) apply(t scene.Transition) {
	kept := t.Kept(s.scenes)
	for _, gone := range slices.Backward(s.scenes[kept:]) {
		release(gone)
	}
	if s.scenes = slices.Delete(s.scenes, kept, len(s.scenes)); t.Enter != nil {
		s.scenes = append(s.scenes, t.Enter)
	}
}

func release(gone scene.Scene) {
	if polled, ok := gone.(scene.Polled); ok {
		polled.Close()
	}
}
