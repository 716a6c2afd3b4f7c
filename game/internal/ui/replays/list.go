// Package replays holds the list of saved runs and the viewer.
package replays

import (
	"path"

	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
)

// NewList lists the saved runs, records first.
func NewList(app *scene.App) scene.Scene {
	s := dialog.New(app, "Replays", 440)
	s.FollowProgress(NewList)
	var records, others []menu.Row
	for _, name := range replaystore.List(app.Store, app.Campaign.SavesID()) {
		if row := replayRow(s, name); app.Progress.HoldsReplay(name) {
			records = append(records, row)
		} else {
			others = append(others, row)
		}
	}
	if len(records) > 0 {
		s.Add(menu.Heading("Records"))
		s.Add(records...)
	}
	if len(others) > 0 {
		s.Add(menu.Heading("Other runs"))
		s.Add(others...)
	}
	s.Add(menu.Note("Your records and latest runs are kept here. To watch somebody else's, drop its file on the game."))
	return s
}

func replayRow(s *dialog.Dialog, name string) menu.Row {
	run, err := replaystore.Load(s.App.Store, name)
	if err != nil {
		return &menu.Button{Label: "Cannot be read", Icon: "icon-warning", Help: err.Error(), Disabled: true}
	}
	help := path.Base(name)
	if date, ok := replaystore.SavedOn(name); ok {
		help = date.Format("2 January 2006, 15:04")
	}
	row := s.Opens(run.LevelName, help, func(app *scene.App) scene.Scene { return NewChoices(app, run) })
	if row.Detail = hud.TimeText(int(run.Ticks())); !run.Finished {
		row.Detail += ", unfinished"
	}
	return row
}

// NewChoices offers to watch, race or export a run.
func NewChoices(app *scene.App, run *replay.Replay) scene.Scene {
	s := dialog.New(app, run.LevelName, 340)
	exportButton := &menu.Button{Label: "Export", Help: "Saves the run as a file to share.", Press: func() { export(app, run) }}
	source, lv, err := replaystore.LevelOf(app.Progress, app.Campaign, run)
	if err != nil {
		s.Add(menu.Note(err.Error()), exportButton)
		return s
	}
	s.Add(
		s.Opens("Watch", "Pause, step and scrub through the run.", func(app *scene.App) scene.Scene { return NewViewer(app, lv, run, scene.Pop) }),
		s.Link("Race its ghost", "Play the level beside this run, with split times.", func() scene.Transition { return app.Race(source, run) }),
		exportButton,
	)
	return s
}

func export(app *scene.App, run *replay.Replay) {
	name := "coyote-" + replaystore.Stem(run) + replay.Extension
	if where, err := share.File(name, run.Bytes()); err != nil {
		app.Toast.Warn("The replay was not exported: " + err.Error())
	} else {
		app.Toast.Show("Saved to " + where)
	}
}
