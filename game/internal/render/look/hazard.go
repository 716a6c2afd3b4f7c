package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// A hazard is a thing only if it moves, or comes and goes.
func init() {
	looks["hazard"] = look{setUp: setUpHazard, under: paintHazardTrack, paint: paintHazard, notice: noticeHazard, effects: map[string]Effect{
		"start": {Sound: sound.MoverStart, ShakePx: 3, Rumble: 0.5},
	}}
}

const (
	warningTicks = 36
	// A cycle shorter than this would flash more than three times a second, and is drawn as always there.
	shortestCycle = physics.TicksPerSecond / 3
)

func setUpHazard(_ *Scene, m *memory) {
	t, size := m.Thing, sizeOf(m.Thing.Box)
	short, long := min(size.X, size.Y), max(size.X, size.Y)
	m.style = style{variant: t.Text("look"), timed: !t.Traits.Lasting && t.Ticks("on_ms")+t.Ticks("off_ms") >= shortestCycle}
	switch {
	case m.style.variant != "auto":
	case t.Path.Moves() && long <= 1.35*short && long <= 64:
		m.style.variant = "saw"
	case t.Path.Moves() && short >= 40:
		m.style.variant = "rocks"
	default:
		m.style.variant = "spikes"
	}
}

// warns reports whether a hazard that is away is about to be back. One that is away only briefly warns all the while.
func warns(status world.Status) bool { return !status.On && status.Left <= warningTicks }

func noticeHazard(before, now world.Status) (sound.Effect, bool) {
	return sound.HazardWarning, warns(now) && !warns(before)
}

func paintHazardTrack(v View) {
	if v.style.variant == "saw" || v.style.variant == "spikes" {
		paintTrack(v)
	}
}

func paintHazard(v View) {
	if v.style.timed && !v.Status.On {
		v.paintAbsence()
		return
	}
	if v.ownPicture() {
		return
	}
	switch v.style.variant {
	case "saw":
		v.paintWheels(&saws, 9*v.clock())
	case "boulder":
		moved, size := v.shift(v.Fraction), sizeOf(v.Thing.Box)
		v.paintWheels(&boulders, (moved.X+moved.Y/2)/(min(size.X, size.Y)/2))
	default:
		for _, shape := range v.Thing.Shapes {
			if top, bottom := shape.Edges(); top.AtLeft == top.AtRight && bottom.AtLeft == bottom.AtRight {
				v.paintMass(paint.RectOf(shape.Box))
			} else {
				v.paintSlantedMass(shape)
			}
		}
	}
}

// paintAbsence marks where it will be. Before it is back, its tips show and tremble.
func (v *View) paintAbsence() {
	area, tips := v.rect(), assets.Sprite("hazard-tips").Frames
	if !warns(v.Status) {
		v.Fill(area, paint.HarmDark.Faded(0.2))
		dashes(v.Brush, area, paint.Harm.Faded(0.8))
		return
	}
	near := 1 - float64(v.Status.Left)/float64(min(warningTicks, v.Status.Span))
	v.Fill(area, paint.HarmShade.Faded(0.2+0.35*near))
	v.Outline(area, paint.HarmLit)
	around(v.Shifted(float64(v.World.Clock()/3%2)-0.5, 0), tips[oneIf(near > 0.4)], area)
	x, y := v.center()
	v.Icon("hazard-warning", x, y)
}

// A wheel's three drawings are for boxes of these sizes. Its points reach past the box, toward the corners.
var (
	wheelBoxPx = [...]float64{16, 32, 64}
	saws       = [...]string{"saw-small", "saw", "saw-large"}
	boulders   = [...]string{"boulder-small", "boulder", "boulder-large"}
)

func paintWheel(b paint.Brush, sprites *[3]string, x, y, boxPx, radians float64) {
	i := oneIf(boxPx > 22) + oneIf(boxPx > 45)
	sin, cos := math.Sincos(radians)
	b.Turned(assets.Sprite(sprites[i]).Frames[0], x, y, cos*boxPx/wheelBoxPx[i], sin*boxPx/wheelBoxPx[i])
}

// paintWheels fills the box with one wheel, or a long box with a row of them.
func (v *View) paintWheels(sprites *[3]string, radians float64) {
	area := v.rect()
	side := max(4, min(area.Right-area.Left, area.Bottom-area.Top))
	stepX, stepY := fit(area.Right-area.Left, side), fit(area.Bottom-area.Top, side)
	seen := paint.Intersect(area, paint.Inset(v.Area(), -side))
	for y := area.Top + math.Floor((seen.Top-area.Top)/stepY)*stepY; y < seen.Bottom-0.01; y += stepY {
		for x := area.Left + math.Floor((seen.Left-area.Left)/stepX)*stepX; x < seen.Right-0.01; x += stepX {
			paintWheel(v.Brush, sprites, x+stepX/2, y+stepY/2, max(stepX, stepY), radians)
		}
	}
}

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
		body("flood-body", 7)
	case "flame":
		v.Fill(paint.Inset(area, 2), paint.Harm)
		around(v.Brush, assets.Sprite("flame-edge").At(v.tick()), paint.Inset(area, min(0, short/2-9)))
		body("flame-body", min(7, short/2-2))
	default:
		v.Fill(paint.Inset(area, 1), paint.HarmDark)
		around(v.Brush, assets.Sprite("spikes-edge").Frames[0], paint.Inset(area, min(0, short/2-5)))
		body("spikes-body", min(4, short/2-1))
	}
}

// paintRocks is a heap of tumbling boulders, with a row of them along every side so that the edge is where it kills.
func (v *View) paintRocks(area paint.Rect) {
	rockPx := min(26, area.Right-area.Left, area.Bottom-area.Top)
	inner, view := paint.Inset(area, rockPx/2), paint.Inset(v.Area(), -rockPx)
	rock := func(b paint.Brush, x, y, size, chance float64) {
		spin := v.Seconds*(2+3*chance)*float64(v.Status.Facing) + 40*chance
		paintWheel(b, &boulders, x+1.5*math.Cos(2*spin), y+1.5*math.Sin(2*spin), size, spin)
	}
	v.Fill(paint.Inset(area, rockPx/4), paint.HarmDark)
	Scatter(paint.Intersect(inner, view), 21, juice.Vec{Y: 14 * v.Seconds}, func(x, y, chance float64) {
		if paint.Contains(inner, x, y) {
			shade := float32(0.5 + 0.3*chance)
			rock(v.Tinted(paint.Color{R: shade, G: shade * 0.8, B: shade, A: 1}), x, y, rockPx*(0.7+0.5*chance), chance)
		}
	})
	side := func(low, high, seenLow, seenHigh float64, place func(along, chance float64)) {
		step := fit(high-low, rockPx*0.75)
		for i := max(0, math.Floor((seenLow-low)/step)); low+i*step <= min(high+0.01, seenHigh); i++ {
			place(low+i*step, math.Mod(i*0.618, 1))
		}
	}
	side(inner.Left, inner.Right, view.Left, view.Right, func(x, chance float64) {
		rock(v.Brush, x, inner.Bottom, rockPx*(0.9+0.25*chance), chance)
		rock(v.Brush, x, inner.Top, rockPx*(1.15-0.25*chance), 1-chance)
	})
	side(inner.Top, inner.Bottom, view.Top, view.Bottom, func(y, chance float64) {
		rock(v.Brush, inner.Left, y, rockPx*(0.9+0.25*chance), chance)
		rock(v.Brush, inner.Right, y, rockPx*(1.15-0.25*chance), 1-chance)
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
