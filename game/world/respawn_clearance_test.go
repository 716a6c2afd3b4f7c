package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestARespawnKeepsClearOfAMoverThatGrazesItOrCutsACorner(t *testing.T) {
	corner := []physics.Point{{}, room.Point(0, 50), room.Point(60, 50)}
	for name, mover := range map[string]struct {
		box  physics.Box
		path physics.Path
	}{
		"a graze":      {room.Box(106.5, 0, 16, 16), room.Shuttle(0, 80, 60, 0)},
		"a cut corner": {room.Box(116, 20, 16, 16), physics.NewPath(corner, false, physics.Speed(1800*physics.Pixel), 0)},
	} {
		lv := room.Draw("").Size(320, 120).Block(room.Box(0, 100, 320, 20), physics.Solid).Spawn(100, 100).
			Add("checkpoint", room.Box(92, 68, 16, 32)).Platform(mover.box, physics.Solid, mover.path).Level()
		w, values := world.New(lv), settings.Defaults()
		tuning := w.Tune(&values)
		w.Step(player.Input{}, &tuning)
		if at := w.RespawnPoint(); w.Checkpoint() < 0 || at.X >= 100*physics.Pixel || at.Y != 100*physics.Pixel {
			t.Errorf("beside %s, the player comes back at %v, %v; want further left on the floor", name, at.X.Float(), at.Y.Float())
		}
	}
}
