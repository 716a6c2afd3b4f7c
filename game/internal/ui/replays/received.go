package replays

import (
	"errors"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/save/replaystore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

// File is a replay that came from outside.
type File struct {
	Name string
	Data []byte
	Run  *replay.Replay
}

// Receive keeps replays, and gives the page of the one, or a list of several.
func Receive(app *scene.App, files []File) scene.Scene {
	for _, file := range files {
		keep(app, file.Run, file.Data)
	}
	if len(files) == 1 {
		return NewChoices(app, files[0].Run)
	}
	s := dialog.New(app, "Dropped replays", listWidth)
	for _, file := range files {
		s.Add(runRow(s, file.Run, file.Name))
	}
	return s
}

func keep(app *scene.App, run *replay.Replay, file []byte) {
	if err := replaystore.Receive(app.Store, run, file); err != nil {
		app.Toast.Warn("This run will play, but is not kept: " + err.Error())
	}
	packID, _ := pack.SplitKey(run.LevelID)
	replaystore.Prune(app.Store, app.Progress, packID)
}

// Accept keeps the run of a challenge, and gives its race.
func Accept(app *scene.App, source catalog.Source, lv *level.Level, run *replay.Replay) scene.Scene {
	keep(app, run, run.Bytes())
	return app.Screens.Challenge(app, source, lv, run)
}

// OpenLink gives the way to the challenge or the race room in an address, or to a page that says why there is none.
func OpenLink(address string) scene.Drop {
	if wire.IsLink(address) {
		return func(app *scene.App, open []scene.Scene) scene.Transition {
			return app.Screens.RaceLink(address)(app, open)
		}
	}
	link, err := replay.ParseLink(address)
	if err != nil {
		return refuseLink(err)
	}
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		packID, _ := pack.SplitKey(link.Heading().LevelID)
		if packID == "" || packID == app.Campaign.SavesID() || app.Exported {
			return raceLink(link, app.Campaign)(app, open)
		}
		go func() {
			if p, err := packstore.Open(app.Store, packID); err != nil {
				app.Drops <- refuseLink(err)
			} else {
				app.Drops <- raceLink(link, p)
			}
		}()
		return scene.Transition{}
	}
}

func raceLink(link *replay.Link, p *pack.Pack) scene.Drop {
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		source, lv, err := app.LevelOf(p, link.Heading())
		var run *replay.Replay
		if err == nil {
			run, err = link.Replay(lv)
		}
		if err != nil {
			return refuseLink(err)(app, open)
		}
		return scene.Go(Accept(app, source, lv, run))
	}
}

// refuseLink gives a page, since a toast would be gone before a newcomer had found it.
func refuseLink(cause error) scene.Drop {
	return func(app *scene.App, _ []scene.Scene) scene.Transition {
		s := dialog.New(app, "This link cannot be opened", 340)
		s.Add(menu.Note(menu.Sentence(cause)), s.Link("Close", "", scene.Pop))
		return scene.Push(s)
	}
}

func pasteLink(app *scene.App) {
	address, err := app.Clipboard.Paste()
	next := refuseLink(err)
	if err == nil {
		next = OpenLink(address)
	}
	app.Drops <- func(app *scene.App, open []scene.Scene) scene.Transition {
		if app.Devices.ReleaseAll(); errors.Is(err, share.ErrCancelled) { // a browser's dialog keeps a key's release to itself
			return scene.Transition{}
		}
		return next(app, open)
	}
}
