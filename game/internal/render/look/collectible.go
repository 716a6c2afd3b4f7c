package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["collectible"] = look{paint: paintCollectible, effects: map[string]Effect{
		"collect": {Sound: sound.Collect, Rumble: 0.15, Show: sparkle},
	}}
}

func paintCollectible(v View) {
	if i := v.Thing.Index; v.Status.On && !v.ownPicture() {
		center, bob := v.Thing.Box.Center(), 1.5*math.Sin(v.Seconds*3+float64(i))
		v.Sprite(assets.Sprite("collectible").At(v.tick()+i*7), center.X.Float(), center.Y.Float()+bob)
	}
}
