package look

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
)

func init() {
	looks["door"] = look{aim: aimDoor, paint: paintDoor, effects: map[string]Effect{
		"door": {Sound: sound.Door, HitStopFrames: 2, ShakePx: 1.5, Rumble: 0.35, Show: glow},
	}}
}

func aimDoor(_ *Scene, m *shownThing) (amount, seconds float64) {
	return float64(oneIf(m.Status.On)), 0.2
}

// paintDoor swings the leaf back on its hinge, into the shade, and leaves the frame to show where it stood.
func paintDoor(v View) {
	const edgePx = 4
	if v.Thing.Look != nil {
		v.fadedPicture(v.amount)
		return
	}
	area := v.rect()
	leaf, upright := area, area.Bottom-area.Top >= area.Right-area.Left
	if upright {
		leaf.Left = math.Round(area.Right - edgePx - (area.Right-area.Left-edgePx)*v.amount)
	} else {
		leaf.Right = math.Round(area.Left + edgePx + (area.Right-area.Left-edgePx)*v.amount)
	}
	shade := float32(0.55 + 0.45*v.amount)
	v.Fill(area, paint.Ink.Faded(0.2))
	v.Tinted(paint.Color{R: shade, G: shade, B: shade, A: shade}).NineSlice("door", leaf)
	if !v.Status.On {
		return
	}
	// A long door repeats its lock, so that one is in view wherever it is touched.
	const lockEveryPx = 96
	length, dx, dy := area.Right-area.Left, 1.0, 0.0
	if upright {
		length, dx, dy = area.Bottom-area.Top, 0, 1
	}
	x, y := v.center()
	locks := max(1, math.Round(length/lockEveryPx))
	apart := 7 * float64(oneIf(v.glyph >= 0)) // the glyph stands beside the lock
	for i := 0.0; i < locks; i++ {
		along := math.Round((i - (locks-1)/2) * length / locks)
		v.paintBadge(x+dx*(along-apart), y+dy*(along-apart), false)
		v.Icon("door-lock", x+dx*(along+apart), y+dy*(along+apart))
	}
}
