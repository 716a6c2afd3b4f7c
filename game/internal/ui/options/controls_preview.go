package options

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/settings"
)

// stickRow shows the stick against its dead zone.
func stickRow(app *scene.App) menu.Row {
	const radius = 26
	return &menu.Picture{Height: 2*radius + 4, Paint: func(b paint.Brush, area paint.Rect) {
		b = b.Shifted(area.Left+radius+16, area.Top+radius+2)
		lean, counts, connected := app.Devices.Stick()
		b.Disc(radius+1, paint.Stone)
		b.Disc(radius, paint.Ink)
		b.Disc(radius*app.Values().Get(settings.StickDeadZone)/100, paint.Mauve)
		state, color := "The stick is at rest.", paint.Cream
		switch {
		case !connected:
			state = "No pad is connected."
		case counts:
			state, color = "The stick is steering.", paint.Teal
		}
		reach := radius / max(1, math.Hypot(lean.X, lean.Y))
		b.Shifted(math.Round(lean.X*reach), math.Round(lean.Y*reach)).Disc(3, color)
		b.Text(state, radius+12, -20, color)
		b.Wrapped("If the dot strays from the inner ring by itself, widen the dead zone.", radius+12, -6, area.Right-area.Left-2*radius-32, paint.Bone)
	}}
}

// touchOptions shows the on-screen controls at their real size and place, around a small page.
type touchOptions struct{ *dialog.Dialog }

func newTouchControls(app *scene.App) scene.Scene {
	s := dialog.New(app, "Touch", 290)
	s.Page.AtTop = true
	s.AddSettings(settings.TouchSize, settings.TouchMirrored)
	return touchOptions{s}
}

func (t touchOptions) PaintInterface(b paint.Brush) {
	b.Fill(b.Area(), paint.Ink.Faded(0.5))
	input.PreviewTouch(b, t.App.Values())
	t.PaintPage(b)
}
