package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// A hazard is a thing only if it moves, or comes and goes.
func init() {
	looks["hazard"] = look{setUp: setUpHazard, under: paintUnderHazard, paint: paintHazard, notice: noticeHazard, effects: map[string]Effect{
		"start": {Sound: sound.MoverStart, ShakePx: 3, Rumble: 0.5},
	}}
}

const (
	warningTicks = 36
	// A cycle shorter than this would flash more than three times a second, and is drawn as always there.
	shortestCycle = physics.TicksPerSecond / 3
)

func setUpHazard(_ *Scene, m *shownThing) {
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

// floods reports whether a hazard lies behind the rock, as water does, and so takes the shape of the place that it fills.
func (m *shownThing) floods() bool { return m.style.variant == "flood" }

func paintUnderHazard(v View) {
	switch {
	case v.floods():
		moved := v.shift(v.Fraction)
		v.Brush = v.Shifted(moved.X, moved.Y)
		v.paintDanger()
	case v.style.variant == "saw" || v.style.variant == "spikes":
		paintTrack(v)
	}
}

func paintHazard(v View) {
	if !v.floods() {
		v.paintDanger()
	}
}

func (v *View) paintDanger() {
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
	around(v.Shifted(float64(v.world.Clock()/3%2)-0.5, 0), tips[oneIf(near > 0.4)], area)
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
