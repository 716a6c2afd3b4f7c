package replays

import (
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/physics"
)

// ViewerState gives a viewer's camera, its tick, and the time as its slider writes it.
func ViewerState(top scene.Scene) (cameraX float64, tick physics.Ticks, time string) {
	v := top.(*viewer)
	slider := v.bar.Rows[0].(*menu.Slider)
	return v.playback.(*simulatedPlayback).session.Moment(1).Camera.X, v.playback.tick(), slider.Format(slider.Get())
}
