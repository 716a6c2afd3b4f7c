package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
)

func init() {
	looks["refill"] = look{paint: paintRefill, effects: map[string]Effect{
		"refill": {Sound: sound.Refill, HitStopFrames: 2, Rumble: 0.2, Show: glow},
	}}
}

// paintRefill grows a taken feather back inside its outline, from the quill up.
func paintRefill(v View) {
	x, y := v.center()
	feather := assets.Sprite("refill").At(v.tick())
	switch {
	case v.Status.On && !v.ownPicture():
		y += math.Sin(v.Seconds*4 + x)
		v.Circle(x, y, 10, 10, paint.Teal.Faded(0.25))
		v.Circle(x, y, 10, 1, paint.TealLit.Faded(0.8))
		v.Sprite(feather, x, y)
	case v.Status.Left > 0:
		v.Icon("refill-gone", x, y)
		v.Clipped(paint.At(x-8, math.Round(y-7+14*v.shareLeft()), 16, 16)).Tinted(paint.White.Faded(0.4)).Sprite(feather, x, y)
	}
}
