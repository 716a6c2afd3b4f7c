package stage

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
)

// weather is what a backdrop shows besides its land.
type weather struct {
	travelledPx float64 // by a map that is on the move
	light       float64
	moon        bool
	// drops is the share of the rain, and of a meteor's light, that is drawn.
	drops     float64
	lightning bool
}

// paintMeteor draws a faint shooting star now and then.
func paintMeteor(b paint.Brush, strength, seconds float64) {
	const turnSeconds, lifeSeconds, tailPx = 13, 0.9, 24
	turn := math.Floor(seconds / turnSeconds)
	chance, view := wrap(turn*0.618+0.4, 1), b.Area()
	age := (seconds - turn*turnSeconds - 3 - 6*wrap(chance*7, 1)) / lifeSeconds
	if age <= 0 || age >= 1 || strength == 0 {
		return
	}
	x, y := view.Left+(0.3+0.6*chance)*(view.Right-view.Left)-150*age, view.Top+10+40*wrap(chance*5, 1)+50*age
	for back := 0.0; back < tailPx; back += 3 {
		b.Fill(paint.At(x+back, y-back/3, 3, 1), paint.Haze.Faded(0.6*strength*math.Sin(math.Pi*age)*(1-back/tailPx)))
	}
}

// strike gives the brightness of the lightning from 0 to 1, and a number of its own from 0 to 1.
// Each is one flash that fades, and they are at least three seconds apart.
func strike(light, seconds float64) (brightness, chance float64) {
	const turnSeconds, fadeSeconds = 6, 0.7
	turn := math.Floor(seconds / turnSeconds)
	chance = wrap(turn*0.618+0.3, 1)
	age := seconds - turn*turnSeconds - 2 - 3*wrap(chance*7, 1)
	if age < 0 || age > fadeSeconds || chance > (light-0.3)/0.6 {
		return 0, 0
	}
	left := 1 - age/fadeSeconds
	return left * left, wrap(chance*13, 1)
}

// paintLightning lights the sky, and forks a bolt down it. The land is painted over both.
func paintLightning(b paint.Brush, light, seconds float64) {
	brightness, chance := strike(light, seconds)
	if brightness == 0 {
		return
	}
	view := b.Area()
	b.Fill(view, paint.Haze.Faded(0.2*brightness))
	x, fork, color := view.Left+(0.1+0.8*chance)*(view.Right-view.Left), 0.0, paint.Haze.Faded(1.6*brightness)
	for row := range 120 {
		y, turn := view.Top+2*float64(row), math.Sin(float64(row/5*(row/5))*1.7+chance*90)
		x += 1.7 * turn
		b.Fill(paint.At(x, y, 2, 2), color.Faded(float64(row)/30))
		if row > 44 && row < 76 {
			fork += math.Copysign(1.2, chance-0.5) - 2.2*turn
			b.Fill(paint.At(x+fork, y, 1, 2), color.Faded(0.6))
		}
	}
}
