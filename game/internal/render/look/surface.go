package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
)

// A solid is a thing only if it is a belt, mud or polished stone.
func init() { looks["solid"] = look{setUp: setUpSurface, paint: paintGround} }

func setUpSurface(_ *Scene, m *shownThing) {
	switch grip := m.Thing.Number("grip"); {
	case m.Thing.Look != nil:
	case m.Thing.Number("belt") != 0:
		m.style = style{variant: "belt", speed: m.Thing.Number("belt")}
	case grip > 1:
		m.style.variant = "mud"
	case grip < 1:
		m.style.variant = "polished"
	}
	m.style.bed = m.style.variant + "-bed"
}

// paintGround covers the tops that are open to the air. Tiles keep their own picture below that, and an object gets a bed.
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
		top, bottom := shape.Edges()
		// A slope is covered a column at a time. Pieces keep to the world's grid, so that neighbours join.
		step := [...]float64{1, 8}[oneIf(top.AtLeft == top.AtRight && bottom.AtLeft == bottom.AtRight)]
		for x := math.Floor(max(area.Left, view.Left)/step) * step; x < min(area.Right, view.Right); x += step {
			left, right := max(x, area.Left), min(x+step, area.Right)
			along := ((left+right)/2 - area.Left) / (area.Right - area.Left)
			y := EdgeAt(top, along)
			if v.Thing.ID != 0 {
				v.paintBed(paint.Rect{Left: left, Top: y, Right: right, Bottom: EdgeAt(bottom, along)})
			}
			if v.Scene.open((left+right)/2, y-3, 0.5) {
				start := math.Floor(x/width)*width + width*(1-way)/2
				v.Clipped(paint.Rect{Left: left, Top: y - 4, Right: right, Bottom: y + 16}).Scaled(frame, start, y, way, 1)
			}
		}
	}
}

// paintBed fills one column of an object with its material, which keeps to the world's grid.
func (v *View) paintBed(column paint.Rect) {
	frame := assets.Sprite(v.style.bed).Frames[0]
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	grid := column
	grid.Left, grid.Top = math.Floor(column.Left/width)*width, math.Floor(column.Top/height)*height
	v.Clipped(column).Tile(frame, grid)
	column.Top = column.Bottom - 1
	v.Fill(column, paint.Ink)
}
