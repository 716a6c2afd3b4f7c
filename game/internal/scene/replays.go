package scene

import (
	"path"

	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
)

// newReplayList lists the saved runs, records first.
func newReplayList(app *App) Scene {
	s := NewSheet(app, "Replays", 440)
	var records, others []menu.Row
	for _, name := range shelved(app) {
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

func replayRow(s *Sheet, name string) menu.Row {
	run, err := unshelve(s.app, name)
	if err != nil {
		return &menu.Button{Label: "Cannot be read", Icon: "icon-warning", Help: err.Error(), Disabled: true}
	}
	help := path.Base(name)
	if date, ok := shelvedOn(name); ok {
		help = date.Format("2 January 2006, 15:04")
	}
	row := s.Opens(run.LevelName, help, func(app *App) Scene { return newReplayChoices(app, run) })
	if row.Detail = timeText(int(run.Ticks())); !run.Finished {
		row.Detail += ", unfinished"
	}
	return row
}

func newReplayChoices(app *App, run *replay.Replay) Scene {
	s := NewSheet(app, run.LevelName, 340)
	exportButton := &menu.Button{Label: "Export", Help: "Saves the run as a file to share.", Press: func() { export(app, run) }}
	source, lv, err := LevelOf(app.Progress, run)
	if err != nil {
		s.Add(menu.Note(err.Error()), exportButton)
		return s
	}
	s.Add(
		s.Opens("Watch", "Pause, step and scrub through the run.", func(app *App) Scene { return NewViewer(app, lv, run, Pop) }),
		s.Link("Race its ghost", "Play the level beside this run, with split times.", func() Transition { return race(app, source, run) }),
		exportButton,
	)
	return s
}
