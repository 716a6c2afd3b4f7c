package lab

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var (
	bodyColor   = paint.White
	hurtColor   = paint.Flame
	solidColor  = paint.Teal
	oneWayColor = paint.Lime
	harmColor   = paint.Coral
	swingColor  = paint.Gold
)

// paintHitboxes paints, with a brush in world px, the shapes as they are after the latest tick.
func (l *Lab) paintHitboxes(b paint.Brush, on *tracedRun) {
	w, seen := on.session.World, b.Area()
	b.Fill(seen, paint.Ink.Faded(0.4))
	area := physics.Box{Left: physics.ToPx(seen.Left), Top: physics.ToPx(seen.Top), Right: physics.ToPx(seen.Right), Bottom: physics.ToPx(seen.Bottom)}
	l.shapes = w.Level.Terrain.AppendShapes(l.shapes[:0], area)
	for i := range l.shapes {
		paintShape(b, &l.shapes[i], on.terrain)
	}
	l.nearby = w.AppendThings(l.nearby[:0], area)
	for _, number := range l.nearby {
		paintThing(b, &w.Things()[number], w)
	}
	body := w.Player()
	b.Outline(paint.RectOf(body.Box()), bodyColor)
	paintBox(b, player.Hurtbox(body.Box()), hurtColor)
	if status := body.Status(on.session.Tuning()); status.SwingTicks < status.SwingLength {
		paintSwing(b, body, status.Swing, on.session.Settings().Get(settings.AttackReach))
	}
}

func paintBox(b paint.Brush, box physics.Box, color paint.Color) {
	b.Fill(paint.RectOf(box), color.Faded(0.25))
	b.Outline(paint.RectOf(box), color)
}

func paintThing(b paint.Brush, t *world.Thing, w *world.World) {
	switch status := w.Status(t); {
	case !t.Traits.Footing && !t.Traits.Harms:
		b.Outline(paint.RectOf(status.Box), paint.Bone.Faded(0.6))
	case !status.On:
	case t.Traits.Harms:
		paintBox(b, status.Box, harmColor)
	case t.Traits.Solid:
		paintBox(b, status.Box, solidColor)
	default:
		paintBox(b, status.Box, oneWayColor)
	}
}

// paintShape outlines a shape. Of a solid it leaves out the edges that lie against another, so that
// rock shows as one body and not as a grid.
func paintShape(b paint.Brush, shape *physics.Shape, terrain *physics.Space) {
	const piece = 16
	color := [...]paint.Color{physics.Solid: solidColor, physics.OneWay: oneWayColor, physics.Hazard: harmColor}[shape.Material]
	edge := func(r paint.Rect, outX, outY float64) {
		x, y := physics.ToPx((r.Left+r.Right)/2+outX), physics.ToPx((r.Top+r.Bottom)/2+outY)
		if shape.Material != physics.Solid || terrain.Free(physics.Box{Left: x, Top: y, Right: x + 1, Bottom: y + 1}) {
			b.Fill(r, color)
		}
	}
	whole, seen := paint.RectOf(shape.Box), b.Area()
	top, bottom := shape.Edges()
	width := 1.0
	if top.AtLeft == top.AtRight && bottom.AtLeft == bottom.AtRight {
		width = piece
	}
	for x := max(whole.Left, math.Floor(seen.Left)); x < min(whole.Right, seen.Right); x += width {
		along, across := (x+width/2-whole.Left)/(whole.Right-whole.Left), min(width, whole.Right-x)
		high := top.AtLeft.Float() + (top.AtRight-top.AtLeft).Float()*along
		low := bottom.AtLeft.Float() + (bottom.AtRight-bottom.AtLeft).Float()*along
		edge(paint.At(x, high, across, 1), 0, -1.5)
		if shape.Material == physics.OneWay {
			b.Fill(paint.At(x, high, across, 3), color.Faded(0.3))
			continue
		}
		b.Fill(paint.At(x, high, across, low-high), color.Faded(0.16))
		edge(paint.At(x, low-1, across, 1), 0, 1.5)
	}
	if shape.Material == physics.OneWay {
		return
	}
	side := func(x, out float64, from, to physics.Px) {
		for y := max(from.Float(), math.Floor(seen.Top)); y < min(to.Float(), seen.Bottom); y += piece {
			edge(paint.At(x, y, 1, min(piece, to.Float()-y)), out, 0)
		}
	}
	side(whole.Left, -1.5, top.AtLeft, bottom.AtLeft)
	side(whole.Right-1, 1.5, top.AtRight, bottom.AtRight)
}

// paintSwing paints the quarter circle about the body's middle that a swing sweeps. It reaches
// further by a tick's move towards its aim.
func paintSwing(b paint.Brush, body *player.Player, aim player.Aim, reachPx float64) {
	radius := reachPx + player.Width.Float()/2
	if aim == player.AimUp || aim == player.AimDown {
		radius = reachPx + player.Height.Float()/2
	}
	heading := [...]float64{player.AimRight: 0, player.AimLeft: math.Pi, player.AimUp: -math.Pi / 2, player.AimDown: math.Pi / 2}[aim]
	speed, middle := body.Velocity(), body.Box().Center()
	radius += max(0, speed.X.PerTick().Float()*math.Cos(heading)+speed.Y.PerTick().Float()*math.Sin(heading))
	b = b.Shifted(middle.X.Float(), middle.Y.Float())
	dot := func(turn, distance float64) {
		sin, cos := math.Sincos(heading + turn)
		paintDot(b, juice.Vec{X: cos * distance, Y: sin * distance}, 1, swingColor)
	}
	for distance := range int(radius) {
		dot(-math.Pi/4, float64(distance))
		dot(math.Pi/4, float64(distance))
	}
	for turn := -math.Pi / 4; turn <= math.Pi/4; turn += 1 / radius {
		dot(turn, radius)
	}
}

var legend = [...]struct {
	label string
	color paint.Color
}{{"Body", bodyColor}, {"Hurtbox", hurtColor}, {"Solid", solidColor}, {"One-way", oneWayColor}, {"Harm", harmColor}, {"Swing", swingColor}}

func (l *Lab) paintLegend(b paint.Brush) {
	const swatch, gap = 9, 5
	window, width := l.layout.window, 2.0
	for _, entry := range legend {
		width += swatch + paint.Width(entry.label) + gap
	}
	plate, ok := l.labels.near(window.Left, window.Bottom, width, 14)
	if !ok {
		return
	}
	b.Fill(plate, paint.Ink.Faded(0.88))
	x := plate.Left + 4
	for _, entry := range legend {
		b.Outline(paint.At(x, plate.Top+4, 7, 7), entry.color)
		x = b.Text(entry.label, x+swatch, plate.Top+1, paint.Cream) + gap
	}
}
