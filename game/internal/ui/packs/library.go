package packs

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/save/packstore"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// NewLibrary lists the packs that are kept.
func NewLibrary(app *scene.App) scene.Scene {
	s := dialog.New(app, "Packs", 400)
	for _, label := range packstore.List(app.Store) {
		row := s.Opens(label.Name, "", func(app *scene.App) scene.Scene { return newChoices(app, label) })
		if row.Detail = fmt.Sprintf("%d/%d", finishedIn(app, label), len(label.LevelIDs)); label.Author != "" {
			row.Help = "By " + label.Author
		}
		s.Add(row)
	}
	s.Add(
		&menu.Button{Label: "Open a pack", Help: share.PickHelp("zip"), Press: func() { go pick(app) }},
		menu.Note("A pack is somebody's own levels. Drop its zip or its folder on the game, and it is kept here. To make one, run: coyote new my-game"),
	)
	return s
}

func finishedIn(app *scene.App, label packstore.Label) (count int) {
	for _, id := range label.LevelIDs {
		if app.Progress.Level(pack.KeyPrefix(label.ID) + id).Finished {
			count++
		}
	}
	return count
}

func pick(app *scene.App) {
	file, err := share.Pick(".zip")
	var info fs.FileInfo
	var p *pack.Pack
	if err == nil {
		info, err = file.Stat()
	}
	if err == nil {
		p, err = pack.OpenZip(file, info.Name())
	}
	switch {
	case errors.Is(err, share.ErrCancelled):
	case err != nil:
		app.Drops <- scene.Warn("No pack was opened: " + err.Error())
	default:
		app.Drops <- Enter(p)
	}
}

// Enter opens a pack that has come from outside, and keeps a copy of it.
func Enter(p *pack.Pack) scene.Drop {
	return func(app *scene.App, _ []scene.Scene) scene.Transition {
		if app.Exported {
			app.Toast.Warn("This game plays only its own levels.")
			return scene.Transition{}
		}
		go func() {
			if err := packstore.Keep(app.Store, p); err != nil {
				app.Drops <- scene.Warn("This pack will play, but is not kept for next time: " + err.Error())
			}
		}()
		return scene.Go(NewTitle(app, p))
	}
}

func newChoices(app *scene.App, label packstore.Label) scene.Scene {
	s := dialog.New(app, label.Name, 340)
	remove := dialog.Question{
		Title: "Remove this pack?", No: "Keep it", Yes: "Remove it",
		Loss: "Its levels go from this device. Your progress, records and replays stay, in case you open it again.",
	}
	s.Add(
		&menu.Button{Label: "Play", Press: func() { go resume(app, label.ID) }},
		s.Asks("Remove", "", remove, func() scene.Transition {
			go func() { app.Drops <- removed(packstore.Remove(app.Store, label.ID)) }()
			return scene.Transition{Leave: 2}
		}),
	)
	return s
}

func resume(app *scene.App, id string) {
	p, err := packstore.Open(app.Store, id)
	if err != nil {
		app.Drops <- scene.Refuse(err)
		return
	}
	app.Drops <- func(app *scene.App, _ []scene.Scene) scene.Transition { return scene.Go(NewTitle(app, p)) }
}

// removed shows the list again, now that it is true.
func removed(err error) scene.Drop {
	if err != nil {
		return scene.Refuse(err)
	}
	return func(app *scene.App, open []scene.Scene) scene.Transition {
		if app.Toast.Show("Removed"); len(open) > 1 {
			return scene.Transition{}
		}
		return scene.Push(NewLibrary(app))
	}
}
