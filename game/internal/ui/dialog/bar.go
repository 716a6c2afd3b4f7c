package dialog

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/menu"
)

// BarArea places a few rows of controls under the picture if the screen has room there, and else over its foot.
func BarArea(app *scene.App, bar *menu.List, mostWidth float64) paint.Rect {
	screen := app.Layout.Interface
	width := math.Floor(min(mostWidth, screen.Right-2*Margin))
	height, top := bar.Height(width, app.Input.TouchSized), math.Floor(app.Layout.Picture.Bottom)+2*Margin
	return paint.At(math.Floor((screen.Right-width)/2), min(top, math.Floor(screen.Bottom)-height-6), width, height)
}
