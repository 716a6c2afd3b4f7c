package front

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// backdrop is a picture for menus to stand in front of: a map of one screen, with the coyote sitting
// at its spawn.
type backdrop struct {
	app   *scene.App
	level *level.Level
	music string
}

func newBackdrop(app *scene.App, file, music string) backdrop {
	return backdrop{app, loadScenery(file), music}
}

func (v *backdrop) Music() string { return v.music }

func (v *backdrop) PaintPicture(view paint.Brush, _ float64) {
	b := view.Shifted(0, juice.ViewHeight-v.level.Terrain.Bounds().Bottom.Float())
	v.app.Stage.Scenery(b, v.level, v.app.Seconds())
	b.Scaled(assets.Sprite("title-coyote").At(v.app.Updates), v.level.Spawn.X.Float(), v.level.Spawn.Y.Float(), -1, 1)
}
