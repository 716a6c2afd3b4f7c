package replays

import (
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// NewChoices describes a run, and offers to watch, race, send or export it.
func NewChoices(app *scene.App, run *replay.Replay) scene.Scene {
	s := dialog.New(app, run.LevelName, 340)
	exportButton := &menu.Button{Label: "Export", Help: "Saves the run as a file to share.", Press: func() { export(app, run) }}
	source, lv, err := app.LevelOf(app.Campaign, run)
	s.Add(menu.Note(describe(run, judge(run, lv))))
	if err != nil {
		s.Add(menu.Note(menu.Sentence(err)), exportButton)
		return s
	}
	s.Add(
		s.Opens("Watch", "Pause, step and scrub through the run.", func(app *scene.App) scene.Scene { return NewViewer(app, lv, run, scene.Pop) }),
		s.Link("Race its ghost", "Play the level beside this run, with split times.", func() scene.Transition {
			if source.OnDisk { // it may have been saved since
				return app.Race(source, run)
			}
			return scene.Go(app.Screens.Race(app, source, lv, run))
		}),
	)
	if run.Outdated(lv) == nil {
		s.Add(s.Opens("Challenge a friend", "Copies a link that races this run.", func(app *scene.App) scene.Scene { return NewShare(app, run) }))
	}
	s.Add(exportButton)
	return s
}

// judge takes the run's level, or nil. Another version of it may have another standard.
func judge(run *replay.Replay, lv *level.Level) progress.Judgement {
	var standard *settings.Values
	if lv != nil && (lv.Hash == run.LevelHash || run.Conditions.Class == "") {
		standard = new(lv.Standard())
	}
	return progress.Judge(run, standard)
}

func describe(run *replay.Replay, judged progress.Judgement) string {
	text := "Finished in "
	if !run.Finished {
		text = "Unfinished after "
	}
	text += hud.TimeText(int(run.Ticks())) + " · " + judged.String()
	if run.Conditions.Touch {
		text += " · by touch"
	}
	if !run.FromSpawn() {
		text += " · began part-way"
	}
	return text
}

func export(app *scene.App, run *replay.Replay) {
	saveFile(app, "coyote-"+replaystore.Stem(run)+replay.Extension, run.Bytes())
}

func saveFile(app *scene.App, name string, data []byte) {
	if where, err := share.File(name, data); err != nil {
		app.Toast.Warn("The run was not exported: " + err.Error())
	} else {
		app.Toast.Show("Saved to " + where)
	}
}
