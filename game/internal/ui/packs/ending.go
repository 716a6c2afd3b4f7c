package packs

import (
	"fmt"

	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

type ending struct {
	cover
	*dialog.Dialog
}

// NewEnding sums up the pack in use, and credits it.
func NewEnding(app *scene.App) scene.Scene {
	p, s := app.Campaign, dialog.New(app, "The end", 340)
	var finished, falls int
	for _, entry := range p.Levels() {
		done := app.Progress.Level(entry.Key())
		if falls += done.Deaths; done.Finished {
			finished++
		}
	}
	credit := p.Name
	if p.Author != "" {
		credit += ", by " + p.Author
	}
	toTitle := func() scene.Transition { return scene.Go(NewTitle(app, p)) }
	s.Page.Panel.NoBack, s.OnBack = true, scene.Transition{}
	s.Add(
		menu.Note(credit+"\nThank you for playing."),
		menu.Note(fmt.Sprintf("Levels finished: %d of %d\nSun-stones found: %d\nFalls: %d", finished, len(p.Levels()), app.Journey().Stones(), falls)),
		menu.Note("Made with Coyote, which is built with Go and Ebitengine."),
		menu.ButtonBar([]*menu.Button{s.Link("Title", "", toTitle), s.Opens("Levels", "", NewLevelList)}),
	)
	s.Page.List.Focus(len(s.Page.List.Rows) - 1)
	return &ending{newCover(app, p), s}
}
