package hud

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
)

// Corner gives the top left of a readout of that height: above the picture where there is room, and else under the counters.
func Corner(app *scene.App, height float64) (x, y float64) {
	picture := app.Layout.Picture
	x, y = math.Round(picture.Left)+Margin, math.Round(picture.Top)
	if y >= height+Margin {
		return x, y - height - Margin/2
	}
	return x, y + Margin + paint.LineHeight + 2
}
