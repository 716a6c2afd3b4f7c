package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
)

func init() {
	looks["gate"] = look{
		setUp: func(_ *Scene, m *shownThing) { m.style.invert = m.Thing.Flag("invert") }, aim: aimShut, paint: paintGate,
		effects: map[string]Effect{
			"gate_open":  {Sound: sound.GateOpen, Rumble: 0.1},
			"gate_close": {Sound: sound.GateClose, ShakePx: 1, Rumble: 0.2, Show: showSlam},
		},
	}
}

// aimShut slams faster than it opens, since it is solid from the first tick.
func aimShut(_ *Scene, m *shownThing) (amount, seconds float64) {
	if m.Status.On {
		return 1, 0.06
	}
	return 0, 0.18
}

func showSlam(particles *juice.Particles, event world.Event) {
	particles.Land(vec(event.Thing.Box.Feet()), 300)
}

// paintGate slides bars out of a housing: down from the top, or in a gate that lies flat, in from the left.
func paintGate(v View) {
	const housingPx, footPx = 6, 4
	area := v.rect()
	width, height := area.Right-area.Left, area.Bottom-area.Top
	length, bars := height, "gate-bars"
	stretch := func(from, to float64) paint.Rect { return paint.At(area.Left, area.Top+from, width, to-from) }
	if width > height {
		length, bars = width, "gate-bars-turn"
		stretch = func(from, to float64) paint.Rect { return paint.At(area.Left+from, area.Top, to-from, height) }
	}
	if v.amount < 1 {
		v.Fill(area, paint.Ink.Faded(0.2))
		dashes(v.Brush, area, paint.Bone)
	}
	out := math.Round(housingPx + (length-housingPx)*v.amount)
	if v.Thing.Look != nil {
		v.fadedPicture(v.amount)
	} else {
		v.Clipped(area).Tile(assets.Sprite(bars).Frames[0], stretch(out-length, out))
		v.NineSlice("gate-housing", stretch(out-footPx, out))
		v.NineSlice("gate-housing", stretch(0, housingPx))
	}
	middle := stretch(out/2, out/2)
	x, y := math.Floor((middle.Left+middle.Right)/2), math.Floor((middle.Top+middle.Bottom)/2)
	v.paintBadge(x, y, v.Status.On == v.style.invert)
	if v.Status.Left > 0 && v.glyph >= 0 {
		v.paintTimer(x, y, 10)
	}
}

// fadedPicture paints the map's own picture of the thing at an opacity.
func (v *View) fadedPicture(opacity float64) {
	faded := *v
	faded.Brush = v.Tinted(paint.White.Faded(opacity))
	faded.ownPicture()
}
