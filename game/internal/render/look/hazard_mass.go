package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// paintMass paints a hazard of any size.
func (v *View) paintMass(area paint.Rect) {
	body := func(name string, insetPx float64) {
		v.Tile(assets.Sprite(name).At(v.tick()), paint.Inset(area, insetPx))
	}
	short := min(area.Right-area.Left, area.Bottom-area.Top)
	switch v.style.variant {
	case "rocks":
		v.paintRocks(area)
	case "flood":
		v.Fill(area, paint.Harm)
		around(v.Brush, assets.Sprite("flood-edge").At(v.tick()), paint.Inset(area, min(0, short/2-7)))
		v.Fill(paint.Inset(area, 5), paint.HarmShade)
		body("flood-body", 9)
	case "flame":
		v.paintFlames(area)
	default:
		SpikedBlock(v.Brush, area)
	}
}

// SpikedBlock paints a hazard that has points on every side.
func SpikedBlock(b paint.Brush, area paint.Rect) {
	short := min(area.Right-area.Left, area.Bottom-area.Top)
	b.Fill(paint.Inset(area, 1), paint.HarmDark)
	around(b, assets.Sprite("spikes-edge").Frames[0], paint.Inset(area, min(0, short/2-5)))
	b.Tile(assets.Sprite("spikes-body").Frames[0], paint.Inset(area, min(4, short/2-1)))
}

// paintFlames stacks rows of tongues, all of which point up.
func (v *View) paintFlames(area paint.Rect) {
	const rowPx, tallPx, overPx = 7, 9, 2
	view := paint.Inset(v.Area(), -2*tallPx)
	top, bottom := min(area.Top+2, area.Bottom-tallPx), area.Bottom-tallPx
	step := fit(bottom-top, rowPx)
	v.Fill(paint.Rect{Left: area.Left + 1, Top: top + tallPx/2, Right: area.Right - 1, Bottom: area.Bottom}, paint.HarmShade)
	v.Fill(paint.Rect{Left: area.Left - overPx, Top: area.Bottom, Right: area.Right + overPx, Bottom: area.Bottom + 1}, paint.Ink)
	for row := max(0, math.Floor((view.Top-top)/step)); top+row*step <= min(bottom+0.01, view.Bottom); row++ {
		// Every other row is mirrored, so that its tongues stand in the gaps.
		way, middle := float64(1-2*(int(row)%2)), (area.Left+area.Right)/2
		frame, width := assets.Sprite([...]string{"flame", "flame-within"}[oneIf(row > 0)]).At(v.tick()+int(row)*7), area.Right-area.Left+2*overPx
		pitch := fit(width, float64(frame.Rect.Dx()))
		left := middle - width/2 + way*math.Sin(v.Seconds*5+row)
		for x := left + max(0, math.Floor((view.Left-left)/pitch))*pitch; x < min(left+width-0.01, view.Right); x += pitch {
			v.Scaled(frame, x+pitch*(1-way)/2, top+row*step, way*pitch/float64(frame.Rect.Dx()), 1)
		}
	}
}

// paintRocks is a heap of tumbling rocks, with a row of them along every side so that the edge is where it kills.
func (v *View) paintRocks(area paint.Rect) {
	const fullPx = 28
	rockPx := min(fullPx, area.Right-area.Left, area.Bottom-area.Top)
	inner, view, rocks := paint.Inset(area, rockPx*0.4), paint.Inset(v.Area(), -rockPx), assets.Sprite("rock").Frames
	rock := func(b paint.Brush, x, y, scale, chance float64) {
		// It rocks and does not roll, which keeps its lit side up.
		beat := v.Seconds*(5+4*chance) + 40*chance
		sin, cos := math.Sincos(0.4 * math.Sin(beat/2))
		scale *= rockPx / fullPx
		b.Turned(rocks[int(chance*97)%len(rocks)], x+2*math.Cos(beat), y+2*math.Sin(beat), cos*scale, sin*scale)
	}
	v.Fill(paint.Inset(area, rockPx/5), paint.HarmDark)
	Scatter(paint.Intersect(inner, view), 20, juice.Vec{Y: 18 * v.Seconds}, func(x, y, chance float64) {
		if paint.Contains(inner, x, y) {
			shade := float32(0.5 + 0.3*chance)
			rock(v.Tinted(paint.Color{R: shade, G: shade * 0.7, B: shade, A: 1}), x, y, 1, chance)
		}
	})
	edge := func(x, y float64, i int) {
		if chance := math.Mod(float64(i)*0.618, 1); i%2 == 1 {
			rock(v.Brush, x, y, 1, chance)
		} else {
			paintWheel(v.Brush, &boulders, x, y, rockPx, v.Seconds*(2+3*chance)*float64(v.Status.Facing)+40*chance)
		}
	}
	side := func(low, high, seenLow, seenHigh float64, place func(along float64, i int)) {
		step := fit(high-low, rockPx*0.85)
		for i := max(0, math.Floor((seenLow-low)/step)); low+i*step <= min(high+0.01, seenHigh); i++ {
			place(low+i*step, int(i))
		}
	}
	side(inner.Left, inner.Right, view.Left, view.Right, func(x float64, i int) { edge(x, inner.Top, i+1); edge(x, inner.Bottom, i+4) })
	side(inner.Top, inner.Bottom, view.Top, view.Bottom, func(y float64, i int) {
		if i > 0 && y < inner.Bottom-1 {
			edge(inner.Left, y, i+1)
			edge(inner.Right, y, i+6)
		}
	})
}

// paintSlantedMass fills a piece of a polygon, and sets points along its top and bottom.
func (v *View) paintSlantedMass(shape physics.Shape) {
	area, view := paint.RectOf(shape.Box), v.Area()
	top, bottom := shape.Edges()
	width := area.Right - area.Left
	for x := area.Left + max(0, math.Floor(view.Left-area.Left)); x < min(area.Right, view.Right); x++ {
		along := (x + 0.5 - area.Left) / width
		v.Fill(paint.Rect{Left: x, Top: EdgeAt(top, along), Right: min(x+1, area.Right), Bottom: EdgeAt(bottom, along)}, paint.HarmShade)
	}
	points := assets.Sprite("spikes-edge").Frames[0]
	edge := func(x, y, dx, dy float64) {
		length := math.Hypot(dx, dy)
		strip(v.Brush, points, x, y, dx/length, dy/length, length)
	}
	edge(area.Left, top.AtLeft.Float(), width, (top.AtRight - top.AtLeft).Float())
	edge(area.Right, bottom.AtRight.Float(), -width, (bottom.AtLeft - bottom.AtRight).Float())
}
