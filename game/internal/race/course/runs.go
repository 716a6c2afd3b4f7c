package course

import (
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Values gives the settings that a racer plays a level with. Those that do not bear on a race come from rest.
func Values(lv *level.Level, assists wire.Assists, rest settings.Values) settings.Values {
	values := progress.Over(lv.Standard(), assists.Over(rest))
	if assists.Touch {
		return values.ForTouch()
	}
	return values
}

// Class says how much help a racer has.
func Class(assists wire.Assists) progress.Class {
	return progress.Classify(assists.Over(settings.Defaults()))
}

// Replay records a racer's inputs of one level.
func Replay(source catalog.Source, lv *level.Level, assists wire.Assists, inputs []player.Input) *replay.Replay {
	w, values := world.New(lv), Values(lv, assists, settings.Defaults())
	tuning, recorder := w.Tune(&values), replay.NewRecorder(w, source.Origin(nil), &values)
	for _, in := range inputs {
		if recorder.Tick(in, w.Step(in, &tuning), &values); w.Finished() {
			break
		}
	}
	recorder.Classify(Class(assists).String(), assists.Touch)
	return recorder.Replay()
}
