package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

func init() {
	looks["switch"] = look{setUp: setUpSwitch, under: paintSwitchTrack, paint: paintSwitch, notice: noticeSwitch, effects: map[string]Effect{
		"switch": {Sound: sound.SwitchOn, Rumble: 0.25, Show: glow, whenOff: &Effect{Sound: sound.SwitchOff, Rumble: 0.15}},
	}}
}

func setUpSwitch(_ *Scene, m *shownThing) {
	t := m.Thing
	m.muted, m.style = t.Flag("hidden"), style{toggle: t.Flag("toggle"), touch: t.Flag("touch"), timed: t.Ticks("hold_ms") > 0, deaf: t.Flag("deaf")}
}

// noticeSwitch ticks twice a second, and twice as fast through the last.
func noticeSwitch(before, now world.Status) (sound.Effect, bool) {
	if before.On && !now.On {
		return sound.SwitchOff, true
	}
	period := physics.Ticks(30)
	if now.Left <= physics.TicksPerSecond {
		period = 15
	}
	return sound.SwitchTick, now.Left > 0 && now.Left < before.Left && now.Left%period == 0
}

func paintSwitchTrack(v View) {
	if !v.muted {
		paintTrack(v)
	}
}

func paintSwitch(v View) {
	if v.muted {
		return
	}
	x, y := v.center()
	area, on := v.rect(), v.Status.On
	switch {
	case v.ownPicture():
		y = area.Top - 8
		v.paintBadge(x, y, on)
	case v.style.touch && v.onGround():
		y = area.Bottom - 20
		v.ThreeSlice(assets.Sprite("switch-plate").Frames[3*oneIf(on):][:3], paint.Rect{Left: area.Left, Top: area.Bottom - 6, Right: area.Right, Bottom: area.Bottom})
		v.paintBadge(x, y, on)
	default:
		v.paintOrb(x, y)
	}
	if v.style.timed {
		v.paintTimer(x, y, 12)
	}
	if v.style.toggle {
		v.Sprite(assets.Sprite("switch-toggle").Frames[oneIf(on)], x, y+2+6*float64(oneIf(v.style.timed)))
	}
}

func (v *View) onGround() bool {
	x, _ := v.center()
	return !v.Thing.Path.Moves() && !v.Scene.open(x, v.rect().Bottom+1, 1)
}

// paintOrb paints a switch that hangs in the air. Sound spreads from one that a howl can strike.
func (v *View) paintOrb(x, y float64) {
	const snugPx = 24
	if area := v.rect(); area.Right-area.Left > snugPx || area.Bottom-area.Top > snugPx {
		corners(v.Brush, area, 5, paint.TealLit)
	}
	if beat := math.Mod(v.Seconds, 1.6); !v.Status.On && !v.style.deaf && beat < 0.8 {
		v.Circle(x, y, 9+10*beat, 1, paint.TealLit.Faded(0.8-beat))
	}
	// It swells when it is struck.
	size := 1 + 0.4*max(0, 1-float64(v.sinceEvent())/8)
	struck := *v
	struck.Brush = v.Shifted(x, y).Zoomed(size)
	struck.Sprite(assets.Sprite("switch").Frames[oneIf(v.Status.On)], 0, 0)
	struck.paintGlyph(0, 0, v.Status.On)
}
