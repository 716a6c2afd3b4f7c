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

func aimDoor(_ *Scene, m *memory) (amount, seconds float64) { return float64(oneIf(m.Status.On)), 0.2 }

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
	// The glyph stands beside the lock, where there is room.
	x, y := v.center()
	apart := 7 * float64(oneIf(v.glyph >= 0))
	dx, dy := apart, 0.0
	if upright {
		dx, dy = 0, apart
	}
	v.paintBadge(x-dx, y-dy, false)
	v.Icon("door-lock", x+dx, y+dy)
}
