package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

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
		color, drift = paint.SandLit, juice.Vec{X: -16, Y: 3}
	case "town":
		color, drift = paint.Haze, juice.Vec{X: -4, Y: -3}
	case "shrine":
		color, drift = paint.Haze, juice.Vec{X: -22, Y: 9}
	default:
		return
	}
	look.Scatter(paint.Inset(b.Area(), -8), 110, juice.Vec{X: drift.X * seconds, Y: drift.Y * seconds}, func(x, y, chance float64) {
		sway := math.Sin(seconds*(0.5+chance) + chance*40)
		b.Fill(paint.At(x+4*sway, y+3*math.Cos(seconds*0.7+chance*25), 1, 1), color.Faded(strength*(0.4+0.35*sway)))
	})
}
