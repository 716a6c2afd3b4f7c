package speedruns

import (
	"fmt"
	"io/fs"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// newFile lists the replays in a run's file.
func newFile(app *scene.App, file *speedrun.File) scene.Scene {
	var p *pack.Pack
	if app.Campaign.SavesID() == file.PackID {
		p = app.Campaign
	}
	d := dialog.New(app, file.Title(p), pageWidth)
	d.Add(menu.Note(fmt.Sprintf("%s, %s, by its own account. To check it: coyote verify FILE", timeText(file.Ticks), file.Class)))
	for _, try := range file.Tries() {
		row := d.Opens(try.LevelName, "Watch it, or race its ghost.", func(app *scene.App) scene.Scene { return app.Screens.ReplayChoices(app, try) })
		row.Detail = timeText(try.Ticks())
		d.Add(row)
	}
	return d
}

// ReadDrop reads a dropped run's file.
func ReadDrop(files fs.FS, name string) scene.Drop {
	dropped, err := files.Open(name)
	if err != nil {
		return scene.Refuse(err)
	}
	defer func() { _ = dropped.Close() }() // it was only read
	file, err := speedrun.Read(dropped)
	if err != nil {
		return scene.Refuse(fmt.Errorf("%s: %w", name, err))
	}
	return Show(file)
}

// Show lists a run's file over whatever is open.
func Show(file *speedrun.File) scene.Drop {
	return func(app *scene.App, _ []scene.Scene) scene.Transition { return scene.Push(newFile(app, file)) }
}
