package look

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
)

func init() {
	looks["breakable"] = look{paint: paintBreakable, effects: map[string]Effect{
		"break": {Sound: sound.Break, HitStopFrames: 2, ShakePx: 3, Rumble: 0.5, Show: func(particles *juice.Particles, event world.Event) {
			particles.Shatter(vec(event.Thing.Box.Center()), sizeOf(event.Thing.Box))
		}},
	}}
}

func paintBreakable(v View) {
	if v.Status.On && !v.ownPicture() {
		paintBlocks(v.Brush, assets.Sprite("breakable").Frames, v.rect())
		// The rim shows how much one blow removes.
		v.Outline(v.rect(), paint.Ink)
		v.Outline(paint.Inset(v.rect(), 1), paint.Cream.Faded(0.55))
	}
}
