package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

func init() { looks["wind"] = look{paint: paintWind} }

// paintWind shows moving air as arrows that fade toward its edges. There are none in rock.
func paintWind(v View) {
	const cell, fadePx, fastestPx = 32, 8, 260
	area, streak := v.rect(), assets.Sprite("wind")
	x, y := v.Thing.Traits.Flow.X.Float(), v.Thing.Traits.Flow.Y.Float()
	speed := math.Hypot(x, y)
	if speed == 0 {
		return
	}
	x, y = x/speed, y/speed
	travel := min(speed*1.2, fastestPx) * v.Seconds
	Scatter(paint.Intersect(area, paint.Inset(v.Area(), -cell)), cell, juice.Vec{X: x * travel, Y: y * travel}, func(px, py, chance float64) {
		if !v.Scene.open(px, py, 8) {
			return
		}
		inside := min(px-area.Left, area.Right-px, py-area.Top, area.Bottom-py)
		v.Tinted(paint.White.Faded(0.9*min(1, inside/fadePx))).Turned(streak.At(int(v.Seconds*60+chance*60)), px, py, x, y)
	})
}
