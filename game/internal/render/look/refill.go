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
	// A large feather is drawn large, and its ring shows how near is near enough.
	const ringPx, doubledFromPx = 10, 16
	size := sizeOf(v.Thing.Box)
	radius := max(ringPx, min(size.X, size.Y)/2)
	large := v
	large.Brush = v.Shifted(x, y).Zoomed(float64(1 + oneIf(radius >= doubledFromPx)))
	feather := assets.Sprite("refill").At(v.tick())
	switch {
	case v.Status.On && !v.ownPicture():
		bob := math.Sin(v.Seconds*4 + x)
		v.Circle(x, y+bob, radius, radius, paint.Teal.Faded(0.25))
		v.Circle(x, y+bob, radius, 1, paint.TealLit.Faded(0.8))
		large.Sprite(feather, 0, bob)
	case v.Status.Left > 0:
		large.Icon("refill-gone", 0, 0)
		large.Clipped(paint.At(-8, math.Round(-7+14*v.shareLeft()), 16, 16)).Tinted(paint.White.Faded(0.4)).Sprite(feather, 0, 0)
	}
}
