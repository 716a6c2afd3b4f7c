package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["collectible"] = look{
		setUp: func(_ *Scene, m *shownThing) { m.style.carried = m.Thing.Flag("carry") }, paint: paintLyingStone, inTow: paintStone,
		effects: map[string]Effect{
			"collect": {Sound: sound.Collect, Rumble: 0.15, Show: sparkle},
			"carry":   {Sound: sound.StoneCarried, Rumble: 0.1},
		},
	}
}

func paintLyingStone(v View) {
	if v.Status.On {
		v.Brush = v.Shifted(v.center())
		paintStone(v)
	}
}

// paintStone paints a sun-stone about the brush's origin. One that has to be carried is in a bubble.
func paintStone(v View) {
	i := v.Thing.Index
	bob := 1.5 * math.Sin(v.Seconds*3+float64(i))
	if found := v.Scene.FoundBefore; i < len(found) && found[i] {
		v.Icon("collectible-found", 0, bob)
	} else if !v.centredPicture() {
		v.Sprite(assets.Sprite("collectible").At(v.tick()+i*7), 0, bob)
	}
	if v.style.carried {
		v.Sprite(assets.Sprite("bubble").At(v.tick()), 0, bob)
	}
}
