package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// A solid is a thing only if it is a belt, mud or polished stone.
func init() { looks["solid"] = look{setUp: setUpSurface, paint: paintGround} }

func setUpSurface(_ *Scene, m *memory) {
	switch grip := m.Thing.Number("grip"); {
	case m.Thing.Look != nil:
	case m.Thing.Number("belt") != 0:
		m.style = style{variant: "belt", speed: m.Thing.Number("belt")}
	case grip > 1:
		m.style.variant = "mud"
	case grip < 1:
		m.style.variant = "polished"
	}
}

// paintGround covers the tops that are open to the air.
func paintGround(v View) {
	if v.style.variant == "" {
		return
	}
	frame, way := assets.Sprite(v.style.variant).At(v.tick()), 1.0
	if speed := v.style.speed; speed != 0 {
		const fastestPx = 180 // a second; any more and the arrows would seem to stand still or go back
		frames := assets.Sprite("belt").Frames
		frame, way = frames[int(min(fastestPx, math.Abs(speed))*(v.clock()+1))%len(frames)], math.Copysign(1, speed)
	}
	width, view := float64(frame.Rect.Dx()), v.Area()
	for _, shape := range v.Thing.Shapes {
		area := paint.RectOf(shape.Box)
		top, _ := shape.Edges()
		// A slope is covered a column at a time. Pieces keep to the world's grid, so that neighbours join.
		step := [...]float64{1, 8}[oneIf(top.AtLeft == top.AtRight)]
		for x := math.Floor(max(area.Left, view.Left)/step) * step; x < min(area.Right, view.Right); x += step {
			left, right := max(x, area.Left), min(x+step, area.Right)
			y := EdgeAt(top, ((left+right)/2-area.Left)/(area.Right-area.Left))
			if v.Scene.open((left+right)/2, y-3, 0.5) {
				start := math.Floor(x/width)*width + width*(1-way)/2
				v.Clipped(paint.Rect{Left: left, Top: y - 4, Right: right, Bottom: y + 16}).Scaled(frame, start, y, way, 1)
			}
		}
	}
}
