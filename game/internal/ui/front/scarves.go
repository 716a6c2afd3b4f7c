package front

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/hud"
	"github.com/coyote/coyote/game/internal/ui/menu"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
)

// newScarves shows the coyote in every scarf, and lets it wear those that its sun-stones have opened.
func (s *levelList) newScarves(app *scene.App) scene.Scene {
	d := dialog.New(app, "Scarves", 470)
	d.FollowProgress(s.newScarves)
	rack, stones := &menu.Grid{Columns: 4, MinCellWidth: 100}, app.Journey().Stones()
	for i := range look.Scarves {
		scarf := &look.Scarves[i]
		cell := &menu.Custom{Height: 94, Help: "A scarf changes nothing but your looks.", Disabled: stones < scarf.Stones, Press: func() { app.Progress.Wear(scarf.ID) }}
		caption := scarf.Name
		if cell.Disabled {
			caption = fmt.Sprintf("%d/%d", stones, scarf.Stones)
			cell.Help = fmt.Sprintf("%s opens at %d sun-stones.", scarf.Name, scarf.Stones)
		}
		cell.Paint = func(b paint.Brush, area paint.Rect, focused bool) {
			middle := math.Floor((area.Left + area.Right) / 2)
			model := b.Shifted(middle+14, area.Top+72).Zoomed(2)
			if cell.Disabled {
				model = model.Tinted(paint.Color{R: 0.45, G: 0.42, B: 0.55, A: 1})
				hud.PaintStone(b, true, middle-math.Floor(paint.Width(caption)/2)-9, area.Top+83)
			}
			paintModel(model, app, scarf, focused)
			if b.Centered(caption, middle, area.Top+76, paint.Cream); app.Stage.Scarf == scarf {
				b.Icon("icon-check", area.Left+11, area.Top+11)
			}
		}
		if rack.Cells = append(rack.Cells, cell); scarf.ID == app.Progress.Scarf() {
			rack.Selected = i
		}
	}
	d.Add(rack)
	return overMountain{d, s}
}

func paintModel(b paint.Brush, app *scene.App, scarf *look.Scarf, running bool) {
	pose := play.PlainPose(juice.Vec{}, juice.Vec{}, player.Idle, 1, app.Updates)
	if running {
		pose = play.PlainPose(juice.Vec{}, juice.Vec{X: 150}, player.Running, 1, app.Updates)
	}
	stage.Coyote(b, stage.Dressed(pose, scarf, 1, app.Seconds()))
}
