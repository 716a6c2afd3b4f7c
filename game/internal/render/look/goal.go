package look

import (
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["goal"] = look{paint: func(v View) { v.standing("goal") }, effects: map[string]Effect{
		"goal": {Sound: sound.Goal, Rumble: 0.35, Show: sparkle},
	}}
}
