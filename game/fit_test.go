package game

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/internal/ui/front"
	"github.com/coyote/coyote/game/internal/ui/inplay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// pressLate runs off the ledge, presses jump that many frames after leaving it, and tries again.
func (r *rig) pressLate(frames int) {
	for r.session().World.Player().Ground().Standing {
		r.hold(player.Right)
	}
	for range frames - 1 {
		r.hold(player.Right)
	}
	r.hold(player.Right | player.Jump)
	r.wait(telemetry.Reach + 5)
	r.hold(player.Retry)
	r.wait(2)
}

func TestFitItToMeSetsTheWindowThatThePlayersPressesAskFor(t *testing.T) {
	const down, enter = ebiten.KeyArrowDown, ebiten.KeyEnter
	cliff := room.Draw(".P......\n###....." + strings.Repeat("\n........", 20)).Grant(level.Abilities{}).Level()
	for presses, wantMs := range map[int]float64{telemetry.MinPresses - 1: 100, telemetry.MinPresses: 133} {
		r := newRig(t, choices{settings.Juice: 0}, playing(cliff))
		for range presses {
			r.pressLate(8)
		}
		r.stack.apply(scene.Go(front.NewTitle(r.app)))
		r.tap(down, enter) // Assist
		r.tap(down, enter) // Fit it to me
		r.tap(enter)       // the suggestion, or with too few presses the course
		if got := r.app.Settings.Get(settings.CoyoteMs); got != wantMs {
			t.Errorf("after %d presses 8 frames late, coyote time is %g ms, want %g", presses, got, wantMs)
		}
		r.wait(2 * wipeUpdates)
		if course, ok := r.stack.top().(*inplay.Level); ok != (wantMs == 100) || ok && course.Session().World.Level.Name != "Calibration" {
			t.Errorf("after %d presses the scene is %T", presses, r.stack.top())
		}
	}
}
