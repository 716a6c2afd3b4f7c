// Package front holds the screens around the campaign: the title, the level list and the ending.
package front

import (
	"math"
	"runtime"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

type title struct {
	backdrop
	dialog   *dialog.Dialog // for its links; the title paints only its list
	play     *menu.Button
	next     pack.Level
	arrivals uint64 // of the progress that play and next follow
}

// NewTitle gives the title screen.
func NewTitle(app *scene.App) scene.Scene {
	t := &title{backdrop: newBackdrop(app, "title.tmx", "title"), dialog: dialog.New(app, "", 0)}
	s := t.dialog
	t.play = s.Link("", "", func() scene.Transition { return app.PlayCampaign(nextLevel(app)) })
	t.labelPlay()
	buttons := []*menu.Button{
		t.play,
		s.Opens("Assist", "", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) }),
		s.Opens("Levels", "", NewLevelList),
		s.Opens("Replays", "", app.Screens.ReplayList),
		s.Opens("Options", "", app.Screens.Options),
		s.Link("Feel lab", "", func() scene.Transition { return scene.Go(app.Screens.Lab(app)) }),
		s.Opens("Speedrun", "", app.Screens.Speedruns),
		s.Opens("Packs", "", app.Screens.Packs),
		s.Opens("Race", "", app.Screens.Races),
	}
	if runtime.GOOS != "js" {
		buttons = append(buttons, s.Link("Quit", "", func() scene.Transition { return scene.Transition{Quit: true} }))
	}
	more := menu.ButtonBar(buttons[1:])
	more.Columns, buttons[0].Centered = 2, true
	s.Add(buttons[0], more)
	return t
}

func nextLevel(app *scene.App) pack.Level {
	entries := app.Campaign.Levels()
	return entries[app.Progress.Continue(entries)]
}

func (t *title) labelPlay() {
	t.arrivals, t.next, t.play.Label = t.app.Progress.Arrivals(), nextLevel(t.app), "Play"
	if t.app.Progress.Level(t.app.Campaign.Levels()[0].ID).Passed() {
		t.play.Label = "Continue"
	}
}

// places gives the middle of the logo, and the menu's area. On a wide screen they leave the cliff in view.
func (t *title) places() (logoX, logoY float64, list paint.Rect) {
	layout := t.app.Layout
	screen, picture := layout.Interface, layout.Picture
	if screen.Bottom > screen.Right {
		middle := math.Floor(screen.Right / 2)
		return middle, math.Floor(picture.Top / 2), paint.Rect{Left: middle - 140, Top: math.Floor(picture.Bottom) + 20, Right: middle + 140, Bottom: screen.Bottom - dialog.Margin}
	}
	left, top := math.Floor(picture.Left), math.Floor(picture.Top)
	return left + 200, top + 72, paint.At(left+90, top+132, 220, 220)
}

func (t *title) Update() scene.Transition {
	t.updates++
	if t.arrivals != t.app.Progress.Arrivals() {
		t.labelPlay()
	}
	t.app.Expect(t.app.Campaign, t.next)
	_, _, area := t.places()
	return t.dialog.UpdateRows(area)
}

func (t *title) PaintInterface(b paint.Brush) {
	x, y, area := t.places()
	b.Icon("logo", x, y)
	t.dialog.Page.List.Layout(area, t.app.Input.TouchSized)
	t.dialog.Page.List.Draw(b)
}
