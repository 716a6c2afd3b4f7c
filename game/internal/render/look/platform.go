package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/physics"
)

func init() {
	looks["platform"] = look{
		setUp: func(_ *Scene, m *shownThing) { m.style.variant = m.Thing.Text("look") },
		under: paintPlatformTrack, paint: paintPlatform, effects: map[string]Effect{"start": moverStart},
	}
}

var moverStart = Effect{Sound: sound.MoverStart, ShakePx: 1, Rumble: 0.25}

const leastCartPx = 16

func paintPlatform(v View) {
	x, y := v.center()
	switch area := v.rect(); {
	case v.ownPicture():
	case v.style.variant == "cart":
		area.Bottom = max(area.Bottom, area.Top+leastCartPx)
		v.paintCart(area)
		y = (area.Top+area.Bottom)/2 - 1
	case v.style.variant == "stamp":
		v.NineSlice("stamp", area)
	case v.Thing.Traits.Solid:
		v.NineSlice("platform", area)
	default:
		Plank(v.Brush, area)
		y = area.Top + 7
	}
	v.paintStarter(x, y)
}

// paintStarter shows what a platform waits for: its channel, or with an arrow along its path, a step.
func (v *View) paintStarter(x, y float64) {
	v.paintBadge(x, y, !v.Status.Waiting)
	if !v.Thing.Traits.Touched || !v.Status.Waiting {
		return
	}
	// Whole quarter turns keep its pixels square.
	points := v.Thing.Path.Points()
	way := vec(points[1].Minus(points[0]))
	dx, dy := math.Copysign(1, way.X), 0.0
	if math.Abs(way.Y) > math.Abs(way.X) {
		dx, dy = 0, math.Copysign(1, way.Y)
	}
	nudge := float64(v.tick() / 20 % 2)
	v.Turned(assets.Sprite("start-arrow").Frames[0], x+dx*nudge, y+dy*nudge, dx, dy)
}

func (v *View) paintCart(area paint.Rect) {
	const wheelPx, pxPerFrame = 5, 3
	tub, wheels := area, assets.Sprite("cart-wheel").Frames
	tub.Bottom--
	v.NineSlice("cart", tub)
	turn := int(math.Floor(v.shift(v.Fraction).X / pxPerFrame))
	inset := min(11, (area.Right-area.Left)/4)
	for _, x := range [...]float64{area.Left + inset, area.Right - inset} {
		v.Sprite(wheels[(turn%len(wheels)+len(wheels))%len(wheels)], x, area.Bottom-wheelPx)
	}
}

func paintPlatformTrack(v View) {
	switch v.style.variant {
	case "cart":
		v.paintRails()
	case "stamp":
		paintTrack(v)
		v.paintStem()
	default:
		paintTrack(v)
	}
}

// paintStem hangs a stamp from the roof. The stem is drawn from the head up, so its collars move with it.
func (v *View) paintStem() {
	const stepPx, longestPx = 8, 640
	area, moved := v.rect(), v.shift(v.Fraction)
	x, y, length := (area.Left+area.Right)/2+moved.X, area.Top+moved.Y, 0.0
	for length < longestPx && v.Scene.open(x, y-length-stepPx/2, 1) {
		length += stepPx
	}
	strip(v.Brush, assets.Sprite("stamp-stem").Frames[0], x, y, 0, -1, length)
}

func (v *View) paintRails() {
	area, points := v.rect(), v.Thing.Path.Points()
	b, rail := v.Shifted((area.Left+area.Right)/2, max(area.Bottom, area.Top+leastCartPx)+1), assets.Sprite("cart-rail").Frames[0]
	for i := 1; i < len(points); i++ {
		from, to := vec(points[i-1]), vec(points[i])
		if to.X < from.X {
			from, to = to, from
		}
		length := math.Hypot(to.X-from.X, to.Y-from.Y)
		strip(b, rail, from.X, from.Y, (to.X-from.X)/length, (to.Y-from.Y)/length, length)
	}
	// The rails run on under the cart where it stands at either end.
	half := (area.Right - area.Left) / 2
	for i := 0; i < len(points); i += max(1, len(points)-1) {
		strip(b, rail, points[i].X.Float()-half, points[i].Y.Float(), 1, 0, 2*half)
	}
}

// paintTrack dots a thing's path, so that the player can see where it will go.
func paintTrack(v View) {
	const spacing = 8
	center, points := v.Thing.Box.Center(), v.Thing.Path.Points()
	if v.Thing.Traits.Footing && !v.Thing.Traits.Solid {
		center.Y = v.Thing.Box.Top + 3*physics.Pixel
	}
	b := v.Shifted(center.X.Float(), center.Y.Float())
	view, dot := b.Area(), assets.Sprite("path-dot").Frames[0]
	reach := math.Hypot(view.Right-view.Left, view.Bottom-view.Top)/2 + spacing
	for i := 1; i < len(points); i++ {
		x, y, leg := points[i-1].X.Float(), points[i-1].Y.Float(), points[i].Minus(points[i-1])
		length := math.Hypot(leg.X.Float(), leg.Y.Float())
		dx, dy := leg.X.Float()/length, leg.Y.Float()/length
		// Only the stretch that passes the view is walked.
		nearest := ((view.Left+view.Right)/2-x)*dx + ((view.Top+view.Bottom)/2-y)*dy
		for along := max(spacing, math.Floor((nearest-reach)/spacing)*spacing); along < min(length, nearest+reach); along += spacing {
			b.Sprite(dot, math.Round(x+dx*along), math.Round(y+dy*along))
		}
	}
	for _, point := range points {
		b.Icon("pulley", point.X.Float(), point.Y.Float())
	}
}
