package stage

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// scatter calls place for one point in each cell of a lattice that has drifted by offset. The points
// follow from their cells alone, so there is nothing to keep between frames.
func scatter(area paint.Rect, cell float64, offset juice.Vec, place func(x, y, chance float64)) {
	for row := math.Floor((area.Top - offset.Y) / cell); row*cell+offset.Y < area.Bottom; row++ {
		for column := math.Floor((area.Left - offset.X) / cell); column*cell+offset.X < area.Right; column++ {
			bits := (uint64(int64(column))*0x9e3779b97f4a7c15 ^ uint64(int64(row))*0xc2b2ae3d27d4eb4f + 1) * 0xd6e8feb86659fd93
			bits ^= bits >> 29
			part := func(shift int) float64 { return float64(bits>>shift&0xff) / 256 }
			place((column+part(16))*cell+offset.X, (row+part(24))*cell+offset.Y, part(32))
		}
	}
}

// paintWind shows moving air as streaks that fade toward its edges. There are none in rock.
func paintWind(b paint.Brush, w *world.World, wind *level.Wind, seconds float64) {
	const cell, fadePx, fastestPx = 40, 14, 260
	area, streak := RectOf(wind.Box), assets.Sprite("wind")
	x, y := wind.Velocity.X.Float(), wind.Velocity.Y.Float()
	speed := math.Hypot(x, y)
	if speed == 0 {
		return
	}
	x, y = x/speed, y/speed
	travel := min(speed*1.2, fastestPx) * seconds
	scatter(paint.Intersect(area, paint.Inset(b.Area(), -cell)), cell, juice.Vec{X: x * travel, Y: y * travel}, func(px, py, chance float64) {
		if !w.Fits(physics.Point{X: physics.ToPx(px), Y: physics.ToPx(py) + player.Height/2}) {
			return
		}
		inside := min(px-area.Left, area.Right-px, py-area.Top, area.Bottom-py)
		b.Tinted(paint.White.Faded(0.8*min(1, inside/fadePx))).Turned(streak.At(int(seconds*60+chance*60)), px, py, x, y)
	})
}

// paintMotes hangs a little dust, or a few fireflies, in the air.
func paintMotes(b paint.Brush, theme string, seconds, strength float64) {
	var color paint.Color
	var drift juice.Vec
	switch theme {
	case "canyon":
		color, drift = paint.Cream, juice.Vec{X: -7, Y: -2}
	case "mine":
		color, drift = paint.Flame, juice.Vec{X: 2, Y: -5}
	case "mesa":
		color, drift = paint.Gold, juice.Vec{X: -16, Y: 3}
	case "shrine":
		color, drift = paint.Haze, juice.Vec{X: -22, Y: 9}
	default:
		return
	}
	scatter(paint.Inset(b.Area(), -8), 110, juice.Vec{X: drift.X * seconds, Y: drift.Y * seconds}, func(x, y, chance float64) {
		sway := math.Sin(seconds*(0.5+chance) + chance*40)
		b.Fill(paint.At(x+4*sway, y+3*math.Cos(seconds*0.7+chance*25), 1, 1), color.Faded(strength*(0.4+0.35*sway)))
	})
}
