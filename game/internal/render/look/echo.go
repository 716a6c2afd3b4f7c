package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
)

func init() {
	looks["echo"] = look{
		setUp: func(_ *Scene, m *shownThing) { m.style.invert = m.Thing.Flag("invert") }, paint: paintEcho,
		effects: map[string]Effect{"echo_on": {Sound: sound.EchoWake}, "echo_off": {Sound: sound.EchoFade}},
	}
}

// paintEcho shows the time left as a level: a woken block drains, and a banished one fills. Neither blinks.
func paintEcho(v View) {
	const rippleTicks = 12
	area, solid := v.rect(), v.Status.On
	sprite, mark := "echo", paint.TealDeep
	if v.style.invert {
		sprite = "echo-inverted"
	}
	if v.style.invert || !solid {
		mark = paint.TealLit
	}
	left := area
	left.Bottom = area.Top + math.Ceil((area.Bottom-area.Top)*v.shareLeft())
	switch {
	case v.Thing.Look != nil:
		v.fadedPicture([...]float64{0.25, 1}[oneIf(solid)])
		return
	case !solid:
		v.Fill(paint.Inset(area, 1), paint.TealDeep.Faded(0.3))
		if v.Status.Left > 0 {
			left.Top, left.Bottom = left.Bottom, area.Bottom
			v.Clipped(left).Tinted(paint.White.Faded(0.5)).NineSlice(sprite, area)
		}
		v.NineSlice("echo-ghost", area)
		mark = mark.Faded(0.7)
	case v.Status.Left > 0:
		v.Tinted(paint.Color{R: 0.6, G: 0.6, B: 0.7, A: 0.75}).NineSlice(sprite, area)
		v.Clipped(left).NineSlice(sprite, area)
	default:
		v.NineSlice(sprite, area)
	}
	if x, y := v.center(); area.Bottom-area.Top >= 12 && area.Right-area.Left >= 16 {
		v.Tinted(mark).Sprite(assets.Sprite("echo-mark").Frames[oneIf(v.style.invert)], x, y)
	}
	if since := v.sinceEvent(); since < rippleTicks {
		v.Outline(paint.Inset(area, -float64(1+since/2)), paint.TealLit.Faded(1-float64(since)/rippleTicks))
	}
}
