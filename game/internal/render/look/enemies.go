package look

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

func init() {
	defeat := map[string]Effect{"defeat": {
		Sound: sound.EnemyDefeated, Show: func(particles *juice.Particles, event world.Event) { particles.Defeat(vec(event.At)) },
	}}
	looks["cactus"] = look{paint: paintCactus}
	looks["beetle"] = look{paint: paintBeetle, effects: defeat}
	looks["vulture"] = look{paint: func(v View) { v.creature("vulture", v.Thing.Box.Center()) }, effects: defeat}
}

func (v *View) creature(sprite string, at physics.Point) {
	if v.Status.On && !v.ownPicture() {
		v.Scaled(assets.Sprite(sprite).At(v.tick()+v.Thing.ID*5), at.X.Float(), at.Y.Float(), float64(v.Status.Facing), 1)
	}
}

// paintBeetle moves the map's own picture from where the map has it to the ground that it walks on.
func paintBeetle(v View) {
	feet := v.Thing.Box.Feet()
	if v.Thing.Look != nil {
		if quad, ok := v.Thing.Look.Quad(0); ok {
			drawn := quad.To.Bounds(float64(quad.Src.Dx()), float64(quad.Src.Dy()))
			v.Brush = v.Shifted(feet.X.Float()-(drawn.Left+drawn.Right)/2, feet.Y.Float()-drawn.Bottom)
		}
	}
	v.creature("beetle", feet)
}

func paintCactus(v View) {
	if v.ownPicture() {
		return
	}
	area := v.rect()
	const crownPx, basePx = 16, 8
	piece := func(name string, top, bottom float64) {
		if bottom > top {
			paintBlocks(v.Brush, assets.Sprite(name).Frames, paint.Rect{Left: area.Left, Top: top, Right: area.Right, Bottom: bottom})
		}
	}
	if area.Bottom-area.Top < crownPx+basePx {
		piece("cactus-small", area.Top, area.Bottom)
		return
	}
	piece("cactus-top", area.Top, area.Top+crownPx)
	piece("cactus-middle", area.Top+crownPx, area.Bottom-basePx)
	piece("cactus-base", area.Bottom-basePx, area.Bottom)
}
