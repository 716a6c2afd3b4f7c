package scene

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// vista is a picture for menus to stand in front of: a map of one screen, with the coyote sitting
// at its spawn.
type vista struct {
	app   *App
	level *level.Level
	music string
}

func newVista(app *App, file, music string) vista {
	lv, err := catalog.Scenery(file).LoadWithArt()
	if err != nil {
		panic(err) // it is built in, and tests show it
	}
	return vista{app, lv, music}
}

func (v *vista) Music() string { return v.music }

func (v *vista) PaintPicture(view paint.Brush, _ float64) {
	b := view.Shifted(0, juice.ViewHeight-v.level.Terrain.Bounds().Bottom.Float())
	v.app.Stage.Scenery(b, v.level, v.app.Seconds())
	b.Scaled(assets.Sprite("title-coyote").At(v.app.Updates), v.level.Spawn.X.Float(), v.level.Spawn.Y.Float(), -1, 1)
}
