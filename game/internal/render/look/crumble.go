package look

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
)

func init() {
	looks["crumble"] = look{paint: paintCrumble, effects: map[string]Effect{
		"crumble":  {Sound: sound.CrumbleStart, Rumble: 0.1},
		"crumbled": {Sound: sound.CrumbleBreak, Show: showRubble},
	}}
}

func paintCrumble(v View) {
	frames := assets.Sprite("crumble").Frames
	switch status := v.Status; {
	case !status.On:
		if status.Left > 0 {
			paintBlocks(v.Brush, assets.Sprite("crumble-gone").Frames, v.rect())
		}
		return
	case status.Left > 0:
		stages := assets.Sprite("crumble-cracking").Frames
		frames = stages[max(0, len(stages)*int(status.Span-status.Left)/int(status.Span)):][:1]
		v.Brush = v.Shifted(float64(v.world.Clock()/2%2)-0.5, 0)
	}
	if !v.ownPicture() {
		paintBlocks(v.Brush, frames, v.rect())
	}
}

func showRubble(particles *juice.Particles, event world.Event) {
	box := event.Thing.Box
	particles.Crumble(vec(box.Center()), sizeOf(box))
}
