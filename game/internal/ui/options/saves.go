package options

import (
	"errors"
	"fmt"
	"io/fs"
	"time"

	"github.com/coyote/coyote/game/internal/platform/share"
	"github.com/coyote/coyote/game/internal/save/archive"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

const archiveStem = "coyote-saves"

// savesPage says how the saves are kept, and exports and imports them.
type savesPage struct {
	*dialog.Dialog
	trouble, risk string // what the first row tells of
}

func newSaves(app *scene.App) scene.Scene {
	p := &savesPage{Dialog: dialog.New(app, "Saves", 400)}
	p.Add(
		p.state(),
		&menu.Button{Label: "Export saves", Help: "One zip with your settings, progress, presses and replays.", Press: func() { exportSaves(app) }},
		&menu.Button{Label: "Import saves", Help: share.PickHelp("export") + " You can also drop one on the game.", Press: func() { importSaves(app) }},
	)
	return p
}

func (p *savesPage) state() menu.Note {
	p.trouble, p.risk = p.App.Store.Trouble(), p.App.StorageRisk
	switch {
	case p.trouble != "":
		return menu.Note("Not saving: " + p.trouble + ". What you do lasts only until you close the game. An export keeps it.")
	case p.risk != "":
		return menu.Note(p.risk)
	}
	return menu.Note("Everything is saved as you play, in " + p.App.Store.Where("") + ".")
}

func (p *savesPage) Update() scene.Transition {
	if p.trouble != p.App.Store.Trouble() || p.risk != p.App.StorageRisk {
		p.Page.List.Rows[0] = p.state()
	}
	return p.Dialog.Update()
}

func exportSaves(app *scene.App) {
	app.Telemetry.SaveRuns()
	go func() {
		var where string
		zipped, packed, err := archive.Export(app.Store)
		if err == nil {
			where, err = share.File(archiveStem+time.Now().Format("-2006-01-02")+".zip", zipped)
		}
		if err != nil {
			app.Drops <- scene.Warn("The saves were not exported: " + err.Error())
			return
		}
		app.Drops <- func(app *scene.App, _ []scene.Scene) scene.Transition {
			app.Toast.Show("Exported to " + where)
			warnOf(app, packed)
			return scene.Transition{}
		}
	}()
}

func importSaves(app *scene.App) {
	go func() {
		file, err := share.Pick(archiveStem + ".zip")
		switch {
		case errors.Is(err, share.ErrCancelled):
		case err != nil:
			app.Drops <- scene.Warn("Nothing to import: " + err.Error() + ". You can drop an export on the game.")
		default:
			app.Drops <- readSaves(file)
		}
	}()
}

// readSaves reads and closes a zip of saves, off the loop, and then offers to import it.
func readSaves(file fs.File) scene.Drop {
	defer func() { _ = file.Close() }()
	info, err := file.Stat()
	if err != nil {
		return scene.Refuse(err)
	}
	saves, err := archive.ReadZip(file)
	if err != nil {
		return scene.Refuse(fmt.Errorf("%s: %w", info.Name(), err))
	}
	return OfferImport(info.Name(), saves)
}

// OfferImport asks first, since an import cannot be undone and the saves may be somebody else's.
func OfferImport(name string, saves *archive.Archive) scene.Drop {
	question := dialog.Question{
		Title: "Import saves", No: "Leave mine as they are", Yes: "Merge them in",
		Loss: fmt.Sprintf("%.80s holds %s. Merging keeps the better of two records, and every setting that you have chosen here.", name, saves.Contents()),
	}
	return func(app *scene.App, _ []scene.Scene) scene.Transition {
		return dialog.Ask(app, question, func() scene.Transition {
			switch added, err := saves.MergeInto(app.Store); {
			case err != nil:
				app.Toast.Warn("Nothing was imported: " + err.Error())
			case added.Empty():
				app.Toast.Show("Nothing in it is new")
			default:
				app.ShowDone("Merged " + added.String())
				warnOf(app, added)
			}
			return scene.Transition{}
		})
	}
}

func warnOf(app *scene.App, summary archive.Summary) {
	switch count := len(summary.Warnings); {
	case count == 1:
		app.Toast.Warn(summary.Warnings[0])
	case count > 1:
		app.Toast.Warn(fmt.Sprintf("%s (and %d more)", summary.Warnings[0], count-1))
	}
}
