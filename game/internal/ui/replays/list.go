// Package replays holds the list of saved runs, the viewer, and the screens that send and open a run's link.
package replays

import (
	"path"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/settings"
)

const listWidth = 440

// NewList lists the saved runs: records, then those that were received, then the rest.
func NewList(app *scene.App) scene.Scene {
	s := dialog.New(app, "Replays", listWidth)
	s.FollowProgress(NewList)
	groups := map[menu.Heading][]menu.Row{}
	const records, received, others menu.Heading = "Records", "Sent to you", "Other runs"
	for _, name := range replaystore.List(app.Store, app.Campaign.SavesID()) {
		heading := others
		if app.Progress.HoldsReplay(name) {
			heading = records
		} else if replaystore.Received(name) {
			heading = received
		}
		groups[heading] = append(groups[heading], savedRow(s, name))
	}
	s.Add(&menu.Button{Label: "Open a link", Help: "Races the challenge that you have copied.", Press: func() { go pasteLink(app) }})
	if len(groups) > 0 {
		s.Page.List.Focus(1)
	}
	for _, heading := range []menu.Heading{records, received, others} {
		if len(groups[heading]) > 0 {
			s.Add(heading)
			s.Add(groups[heading]...)
		}
	}
	s.Add(menu.Note("Your records and latest runs are kept here. To watch somebody else's, drop its file on the game."))
	return s
}

func savedRow(s *dialog.Dialog, name string) menu.Row {
	run, err := replaystore.Load(s.App.Store, name)
	if err != nil {
		return &menu.Button{Label: "Cannot be read", Icon: "icon-warning", Help: err.Error(), Disabled: true}
	}
	if date, ok := replaystore.SavedOn(name); ok {
		return runRow(s, run, date.Format("2 January 2006, 15:04"))
	}
	return runRow(s, run, path.Base(name))
}

func runRow(s *dialog.Dialog, run *replay.Replay, origin string) menu.Row {
	judged := judgeForRow(s.App, run)
	row := s.Opens(run.LevelName, origin+". "+describe(run, judged), func(app *scene.App) scene.Scene { return NewChoices(app, run) })
	if row.Detail = hud.TimeText(int(run.Ticks())); !run.Finished {
		row.Detail += ", unfinished"
	}
	row.Detail += " · " + judged.Class.String()
	return row
}

// judgeForRow loads a map only where its profile could change what the row says.
func judgeForRow(app *scene.App, run *replay.Replay) progress.Judgement {
	byDefaults := progress.Judge(run, new(settings.Defaults()))
	if _, builtIn := catalog.BuiltIn(run.LevelID); builtIn {
		return byDefaults
	}
	if stated := run.Conditions.Class; stated != "" && stated != progress.Assisted.String() {
		return progress.Judge(run, nil)
	}
	_, lv, _ := app.LevelOf(app.Campaign, run) // the run's own page says why there is none
	return judge(run, lv)
}
