package game

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/player"
)

// mash presses a key six times a second.
func (r *rig) mash(key ebiten.Key, updates int) {
	for range updates / 10 {
		r.flick(key)
		r.wait(9)
	}
}

func TestJumpingThroughTheGoalDoesNotSkipTheResults(t *testing.T) {
	for name, c := range map[string]struct {
		then   func(*rig)
		leaves bool
	}{
		"a second more of it": {func(r *rig) { r.mash(ebiten.KeySpace, 60) }, false},
		"two seconds more":    {func(r *rig) { r.mash(ebiten.KeySpace, 120) }, true},
		"a rest and a jump":   {func(r *rig) { r.wait(30); r.tap(ebiten.KeySpace) }, true},
		"Enter at once":       {func(r *rig) { r.tap(ebiten.KeyEnter) }, true},
	} {
		r, _ := authoring(t)
		first := r.session()
		for !first.World.Finished() {
			r.hold(player.Right)
		}
		for len(r.stack.scenes) == 1 {
			r.mash(ebiten.KeySpace, 10)
		}
		c.then(r)
		if r.wait(2 * wipeUpdates); (r.session() != first) != c.leaves {
			t.Errorf("%s: the results were left: %v, want %v", name, !c.leaves, c.leaves)
		}
	}
}

func TestAPauseAtAnyMomentOfAWipePausesTheLevelThatFollows(t *testing.T) {
	for cause, pause := range map[string]func(*rig){
		"a loss of focus": func(r *rig) { r.raw.Unfocused = true },
		"Esc":             func(r *rig) { r.flick(ebiten.KeyEscape) },
	} {
		for moment := range 2 * wipeUpdates {
			r := newRig(t, nil, front.NewTitle)
			r.menus().SkipStory()
			r.flick(ebiten.KeyEnter)
			r.wait(moment)
			pause(r)
			if r.wait(3 * wipeUpdates); len(r.stack.scenes) != 2 {
				t.Errorf("after %s %d updates into the wipe, the level ran on to tick %d", cause, moment, r.session().World.Tick())
			}
			r.raw.Unfocused = false
			if r.tap(ebiten.KeyEnter); len(r.stack.scenes) != 1 {
				t.Errorf("after %s %d updates into the wipe, the level does not resume", cause, moment)
			}
		}
	}
}
