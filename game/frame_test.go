package game

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/settings"
)

// fidget runs to and fro near the spawn, with every move.
const fidget = "20 right; 18 right jump; 6 right dash; 16 right attack; 20 left; 18 left jump; 6 left dash; 16 left attack"

func TestSteadyPlayAllocatesNothing(t *testing.T) {
	held := ticksOf(t, fidget)
	for _, entry := range assets.Levels() {
		if testing.Short() && !strings.HasSuffix(entry.ID, "-6") { // the set pieces
			continue
		}
		// Each game is closed before the next, or all their stores would be at work in the background.
		t.Run(entry.ID, func(t *testing.T) {
			// Invincible, because a death is saved, and that allocates.
			r := newRig(t, choices{settings.Invincible: 1, settings.ShowTimer: 1, settings.ShowFrameTime: 1}, playingMap(t, entry.ID))
			round := func() {
				for _, buttons := range held {
					r.hold(buttons)
					r.paint(r.now(), &r.quads)
				}
			}
			round()
			_ = r.app.Store.Flush()
			if allocations := steady.Allocations(3, round); allocations > 0 {
				t.Errorf("%v allocations in %d frames", allocations, len(held))
			}
		})
	}
}
