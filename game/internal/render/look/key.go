package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["key"] = look{paint: paintLyingKey, inTow: paintKey, effects: map[string]Effect{
		"key": {Sound: sound.Key, HitStopFrames: 2, Rumble: 0.2, Show: glow},
	}}
}

func paintLyingKey(v View) {
	if v.Status.On {
		v.Brush = v.Shifted(v.center())
		paintKey(v)
	}
}

// paintKey paints a key about the brush's origin.
func paintKey(v View) {
	const bowY = -9
	v.Brush = v.Shifted(0, 1.5*math.Sin(v.Seconds*3+float64(v.Thing.Index)))
	if !v.centredPicture() {
		v.Sprite(assets.Sprite("key").At(v.tick()), 0, 0)
		v.paintGlyph(0, bowY, false)
	}
}

// centredPicture is ownPicture for a brush whose origin is the thing's middle.
func (v *View) centredPicture() bool {
	x, y := v.center()
	home := *v
	home.Brush = v.Shifted(-x, -y)
	return home.ownPicture()
}
