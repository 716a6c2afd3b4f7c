package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/level"
)

// grade is a tint at the lights 0, ½ and 1. The zero grade changes nothing.
type grade [3]paint.Color

func (g grade) at(light float64) paint.Color {
	if g == (grade{}) {
		return paint.White
	}
	i := min(int(light*2), 1)
	a, b, share := g[i], g[i+1], float32(light*2)-float32(i)
	return paint.Color{R: a.R + (b.R-a.R)*share, G: a.G + (b.G-a.G)*share, B: a.B + (b.B-a.B)*share, A: 1}
}

func tint(r, g, b float32) paint.Color { return paint.Color{R: r, G: g, B: b, A: 1} }

// lighting is how a theme looks as its light moves on.
type lighting struct {
	// skies fade into one another. The middle one is whole at middleSky.
	skies     [3]string
	middleSky float64
	layers    []string
	// sunkPx is how far the sun is below its place in its picture, at the lights 0 and 1.
	sunkPx [2]float64
	// sun tints it.
	sun       grade
	otherHour otherHour
	// glare is how much daylight veils the layers at light 0. It is gone by middleSky.
	glare float64
	// far tints the backdrop's layers, and near a map's scenery. Things, thorns, ledges and lamps are never tinted.
	far, near grade
}

// otherHour is a second set of a theme's layers, in the colours of another hour. It is whole at one end of the light, and gone by ½.
type otherHour struct {
	hour    string
	wholeAt float64
}

func (t otherHour) share(light float64) float64 {
	if t.hour == "" {
		return 0
	}
	return unit(1 - 2*math.Abs(light-t.wholeAt))
}

var lightings = map[string]lighting{
	"canyon": {
		skies: [3]string{"night", "glow", "sky"}, middleSky: 0.5, layers: []string{"sun", "summit", "clouds", "far", "mid", "near"},
		sunkPx: [2]float64{260, 0},
		far:    grade{tint(0.25, 0.29, 0.58), tint(0.62, 0.55, 0.74), paint.White}, near: grade{tint(0.68, 0.75, 1), tint(0.86, 0.82, 0.97), paint.White},
	},
	"mine": {
		skies: [3]string{"day", "sky", "deep"}, middleSky: 0.35, glare: 0.34, layers: []string{"far", "mid", "near"},
		far: grade{paint.White, paint.White, tint(1, 0.82, 0.84)}, near: grade{paint.White, paint.White, tint(1, 0.93, 0.86)},
	},
	"gorge": {
		skies: [3]string{"overcast", "sky", "storm"}, middleSky: 0.5, layers: []string{"clouds", "lightning", "summit", "far", "mid", "near"},
		far: grade{paint.White, tint(0.76, 0.78, 0.84), tint(0.56, 0.54, 0.66)}, near: grade{paint.White, tint(0.95, 0.96, 1), tint(0.86, 0.87, 0.98)},
	},
	"mesa": {
		skies: [3]string{"gold", "sky", "ember"}, middleSky: 0.5, layers: []string{"sun", "summit", "clouds", "far", "mid", "near"},
		sunkPx: [2]float64{-72, 66}, sun: grade{paint.White, paint.White, tint(1, 0.68, 0.5)}, otherHour: otherHour{hour: "day", wholeAt: 0},
		far: grade{paint.White, paint.White, tint(0.46, 0.47, 0.7)}, near: grade{paint.White, paint.White, tint(1, 0.92, 0.94)},
	},
	"town": {
		skies: [3]string{"dusk", "sky", "deep"}, middleSky: 0.45, layers: []string{"meteor", "summit", "far", "mid", "mist", "near"},
		far: grade{tint(1, 0.9, 0.9), tint(0.9, 0.92, 0.96), tint(0.68, 0.74, 0.8)}, near: grade{tint(1, 0.96, 0.96), tint(0.94, 0.96, 1), tint(0.86, 0.91, 1)},
	},
	"shrine": {
		skies: [3]string{"night", "sky", "dawn"}, middleSky: 0.5, layers: []string{"meteor", "far", "clouds", "mid", "near"}, otherHour: otherHour{hour: "dawn", wholeAt: 1},
		far: grade{tint(0.66, 0.68, 0.78), paint.White, paint.White}, near: grade{tint(0.84, 0.88, 1), tint(0.95, 0.96, 1), tint(1, 0.95, 0.96)},
	},
}

// lightIn gives a level's light in a view, which changes along the line from the spawn to the first goal.
func lightIn(lv *level.Level, view paint.Rect) float64 {
	along := 0.0
	if len(lv.Goals) > 0 {
		way := lv.Goals[0].Box.Feet().Minus(lv.Spawn)
		x, y := (view.Left+view.Right)/2-lv.Spawn.X.Float(), (view.Top+view.Bottom)/2-lv.Spawn.Y.Float()
		dx, dy := way.X.Float(), way.Y.Float()
		along = unit((x*dx + y*dy) / max(1, dx*dx+dy*dy))
	}
	return unit(lv.Light + lv.LightChange*along)
}

func unit(value float64) float64 { return max(0, min(1, value)) }

// lit gives a brush for a level's scenery.
func lit(b paint.Brush, lv *level.Level) paint.Brush {
	return b.Tinted(lightings[lv.Theme].near.at(lightIn(lv, b.Area())))
}
