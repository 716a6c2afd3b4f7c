package look

import (
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
)

func init() {
	looks["checkpoint"] = look{paint: paintCheckpoint, effects: map[string]Effect{
		"checkpoint": {Sound: sound.Checkpoint, Rumble: 0.15, Show: func(particles *juice.Particles, event world.Event) {
			const flagPx = 24
			particles.Glow(juice.Vec{X: event.At.X.Float(), Y: event.At.Y.Float() - flagPx})
		}},
	}}
}

func paintCheckpoint(v View) {
	if v.Status.On {
		v.standing("checkpoint-on")
	} else {
		v.standing("checkpoint-off")
	}
}
