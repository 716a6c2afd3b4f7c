package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["refill"] = look{paint: paintRefill, effects: map[string]Effect{
		"refill": {Sound: sound.AirJump, HitStopFrames: 2, Rumble: 0.2, Show: sparkle},
	}}
}

func paintRefill(v View) {
	center := v.Thing.Box.Center()
	x, y := center.X.Float(), center.Y.Float()
	switch {
	case v.Status.On && !v.ownPicture():
		v.Sprite(assets.Sprite("refill").At(v.tick()), x, y+math.Sin(v.Seconds*4+x))
	case v.Status.Left > 0:
		v.Sprite(assets.Sprite("refill-gone").Frames[0], x, y)
	}
}
