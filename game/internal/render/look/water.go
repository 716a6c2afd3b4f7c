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
	looks["water"] = look{under: paintDepths, over: paintWater, effects: map[string]Effect{
		"splash": {Sound: sound.Splash, Rumble: 0.2, Show: func(particles *juice.Particles, event world.Event) { particles.Splash(vec(event.At)) }},
		"start":  moverStart,
	}}
}

// paintDepths hides most of the backdrop, so that water is the same blue under every sky.
func paintDepths(v View) {
	const bandPx = 14
	area, moved := v.rect(), v.shift(v.Fraction)
	v.Brush = v.Shifted(moved.X, moved.Y)
	v.Fill(area, paint.Color{R: 0.16, G: 0.38, B: 0.72, A: 0.8})
	v.paintSpill(moved)
	// It darkens in steps, unless it is the lower piece of a deeper pool.
	x, _ := v.center()
	step := bandPx * float64(oneIf(!v.Scene.wet(x+moved.X, area.Top-2+moved.Y)))
	for range 3 {
		area.Top += step
		v.Fill(area, paint.Indigo.Faded(0.22))
	}
}

// paintWater is in front of the coyote, and clear enough to leave it and any danger their colours.
func paintWater(v View) {
	const cell = 24
	area := v.rect()
	v.Fill(area, paint.Color{R: 0.3, G: 0.55, B: 0.9, A: 0.2})
	flow := juice.Vec{X: v.Thing.Traits.Flow.X.Float(), Y: v.Thing.Traits.Flow.Y.Float()}
	speed, moved := math.Hypot(flow.X, flow.Y), v.shift(v.Fraction)
	drift := juice.Vec{X: flow.X * v.clock(), Y: flow.Y * v.clock()}
	Scatter(paint.Intersect(area, paint.Inset(v.Area(), -cell)), cell, drift, func(x, y, chance float64) {
		inside := min(x-area.Left, area.Right-x, y-area.Top, area.Bottom-y) - 5
		if inside <= 0 || !v.Scene.open(x+moved.X, y+moved.Y, 3) {
			return
		}
		b := v.Tinted(paint.White.Faded(0.8 * min(1, inside/6)))
		if speed > 0 {
			b.Turned(assets.Sprite("water-current").Frames[0], x, y, flow.X/speed, flow.Y/speed)
		} else {
			b.Sprite(assets.Sprite("water-glint").At(v.tick()+int(chance*60)), math.Round(x), math.Round(y))
		}
	})
	v.paintSurface(moved)
	v.paintFoam(moved)
}

// paintSurface lays waves along the top, but for where there is rock or more water above it.
func (v *View) paintSurface(moved juice.Vec) {
	const piecePx = 8
	area, wave := v.rect(), assets.Sprite("water-surface").At(v.tick())
	seen, width := paint.Intersect(area, v.Area()), float64(wave.Rect.Dx())
	for x := area.Left + math.Floor((seen.Left-area.Left)/piecePx)*piecePx; x < seen.Right; x += piecePx {
		end := min(x+piecePx, area.Right)
		if overX, overY := (x+end)/2+moved.X, area.Top-2+moved.Y; v.Scene.open(overX, overY, 1) && !v.Scene.wet(overX, overY) {
			v.Clipped(paint.Rect{Left: x, Top: area.Top - 4, Right: end, Bottom: area.Bottom}).Sprite(wave, x-math.Mod(x-area.Left, width), area.Top)
		}
	}
}

func (s *Scene) wet(x, y float64) bool {
	for _, m := range s.byClass["water"] {
		if paint.Contains(paint.RectOf(m.Thing.Area), x, y) && paint.Contains(paint.RectOf(s.world.Status(m.Thing).Box), x, y) {
			return true
		}
	}
	return false
}

// WaterIn gives the part of an area that lies around all the water and floods in it, if there are any.
func (s *Scene) WaterIn(area paint.Rect) (around paint.Rect, found bool) {
	include := func(m *shownThing) {
		status := s.world.Status(m.Thing)
		wet := paint.Intersect(area, paint.Inset(paint.RectOf(status.Box.Union(status.Before)), -spillPx))
		if paint.Empty(wet) {
			return
		}
		if found {
			wet = paint.Rect{Left: min(wet.Left, around.Left), Top: min(wet.Top, around.Top), Right: max(wet.Right, around.Right), Bottom: max(wet.Bottom, around.Bottom)}
		}
		around, found = wet, true
	}
	for _, m := range s.byClass["water"] {
		include(m)
	}
	for _, m := range s.byClass["hazard"] {
		if m.floods() {
			include(m)
		}
	}
	return around, found
}
