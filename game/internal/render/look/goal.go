package look

import (
	"github.com/coyote/coyote/game/internal/platform/sound"
)

func init() {
	looks["goal"] = look{paint: paintGoal, effects: map[string]Effect{
		"goal": {Sound: sound.Goal, Rumble: 0.35, Show: sparkle},
	}}
}

func paintGoal(v View) {
	if !v.Thing.Flag("hidden") {
		v.standing("goal")
	}
}
