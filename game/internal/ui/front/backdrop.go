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
	app     *scene.App
	level   *level.Level
	music   string
	updates int // on top of the stack: under a menu it stands still
}

func newBackdrop(app *scene.App, file, music string) backdrop {
	lv := loadScenery(file)
	app.Stage.Decode(lv.Theme) // at launch, while the window opens
	return backdrop{app: app, level: lv, music: music}
}

func (v *backdrop) Music() string { return v.music }

func (*backdrop) MayRest() bool { return true }

func (v *backdrop) PaintPicture(view paint.Brush, _ float64) {
	b := view.Shifted(0, juice.ViewHeight-v.level.Terrain.Bounds().Bottom.Float())
	v.app.Stage.Scenery(b, v.level, float64(v.updates)/60)
	b.Scaled(assets.Sprite("title-coyote").At(v.updates), v.level.Spawn.X.Float(), v.level.Spawn.Y.Float(), -1, 1)
}
