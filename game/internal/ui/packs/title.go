package packs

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
	cover
	Dialog *dialog.Dialog // for its links; the title paints only its list
	play   *menu.Button
}

// NewTitle gives a pack's title screen. The pack comes into use when that is shown.
func NewTitle(app *scene.App, p *pack.Pack) scene.Scene {
	t := &title{cover: newCover(app, p), Dialog: dialog.New(app, "", 0)}
	s := t.Dialog
	t.play = s.Link("Play", "", func() scene.Transition {
		entries := p.Levels()
		return app.PlayCampaign(entries[app.Progress.Continue(entries)])
	})
	t.play.Centered = true
	buttons := []*menu.Button{
		s.Opens("Assist", "", func(app *scene.App) scene.Scene { return app.Screens.Assist(app, nil) }),
		s.Opens("Levels", "", NewLevelList),
		s.Opens("Replays", "", app.Screens.ReplayList),
		s.Opens("Options", "", app.Screens.Options),
		s.Opens("Speedrun", "", app.Screens.Speedruns),
	}
	if !app.Exported {
		buttons = append(buttons, s.Link("Back to Coyote", "", func() scene.Transition { return scene.Go(app.Screens.TitleOf(app, pack.Campaign())) }))
	}
	if runtime.GOOS != "js" {
		buttons = append(buttons, s.Link("Quit", "", func() scene.Transition { return scene.Transition{Quit: true} }))
	}
	more := menu.ButtonBar(buttons)
	more.Columns = 2
	s.Add(t.play, more)
	return t
}

// places gives the areas of the name and of the menu.
func (t *title) places() (name, list paint.Rect) {
	const halfWidth = 130
	screen, picture := paint.Inset(t.app.Layout.Interface, dialog.Margin), t.app.Layout.Picture
	middle := math.Floor((screen.Left + screen.Right) / 2)
	name, list = screen, paint.Rect{Left: middle - halfWidth, Right: middle + halfWidth, Bottom: screen.Bottom}
	if screen.Bottom > screen.Right {
		name.Bottom, list.Top = picture.Top, math.Floor(picture.Bottom)+20
		if t.picture == nil {
			name.Bottom = picture.Bottom
		}
		return name, list
	}
	list.Top = math.Floor(picture.Bottom) - 16 - t.Dialog.Page.List.Height(2*halfWidth, t.app.Input.TouchSized)
	name.Top, name.Bottom = picture.Top, list.Top
	return name, list
}

func (t *title) Update() scene.Transition {
	t.app.Campaign = t.pack
	if t.app.Progress.Level(t.pack.Chapters[0].Levels[0].Key()).Passed() {
		t.play.Label = "Continue"
	}
	_, list := t.places()
	return t.Dialog.UpdateRows(list)
}

func (t *title) PaintInterface(b paint.Brush) {
	name, list := t.places()
	if t.picture == nil { // a title picture has the name in its own lettering
		t.paintName(b, name)
	}
	t.Dialog.Page.List.Layout(list, t.app.Input.TouchSized)
	t.Dialog.Page.List.Draw(b)
}
