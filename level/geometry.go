package level

import (
	"math"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// What is computed here ends up in the simulation, so it must come out the same on every processor. Each product is
// therefore wrapped in a conversion, which forbids the compiler to fuse it with a sum.

// Rect is an area of the picture, in world px.
type Rect struct{ Left, Top, Right, Bottom float64 }

// RectOf converts a box of the simulation.
func RectOf(box physics.Box) Rect {
	return Rect{box.Left.Float(), box.Top.Float(), box.Right.Float(), box.Bottom.Float()}
}

// box converts an area, however far away or endless it is.
func (r Rect) box() physics.Box {
	const furthestPx = 1 << 40
	px := func(v float64) physics.Px { return physics.ToPx(max(-furthestPx, min(furthestPx, v))) }
	return physics.Box{Left: px(r.Left), Top: px(r.Top), Right: px(r.Right), Bottom: px(r.Bottom)}
}

func (r Rect) union(o Rect) Rect {
	return Rect{min(r.Left, o.Left), min(r.Top, o.Top), max(r.Right, o.Right), max(r.Bottom, o.Bottom)}
}

func (r Rect) moved(by tiled.Point) Rect {
	return Rect{r.Left + by.X, r.Top + by.Y, r.Right + by.X, r.Bottom + by.Y}
}

func (r Rect) scaled(by float64) Rect {
	return Rect{float64(r.Left * by), float64(r.Top * by), float64(r.Right * by), float64(r.Bottom * by)}
}

func boundsOf(points []tiled.Point) Rect {
	r := Rect{points[0].X, points[0].Y, points[0].X, points[0].Y}
	for _, p := range points[1:] {
		r = r.union(Rect{p.X, p.Y, p.X, p.Y})
	}
	return r
}

// Affine maps the point (u, v) to (A·u + B·v + X, C·u + D·v + Y).
type Affine struct{ A, B, X, C, D, Y float64 }

// Apply maps a point.
func (m Affine) Apply(u, v float64) (x, y float64) {
	return float64(m.A*u) + float64(m.B*v) + m.X, float64(m.C*u) + float64(m.D*v) + m.Y
}

// Then is the mapping that applies m and then next.
func (m Affine) Then(next Affine) Affine {
	x, y := next.Apply(m.X, m.Y)
	next.X, next.Y = 0, 0
	a, c := next.Apply(m.A, m.C)
	b, d := next.Apply(m.B, m.D)
	return Affine{a, b, x, c, d, y}
}

// Bounds is the smallest area that holds the image of the rectangle from (0, 0) to (width, height).
func (m Affine) Bounds(width, height float64) Rect {
	return boundsOf(m.applyAll([]tiled.Point{{}, {X: width}, {X: width, Y: height}, {Y: height}})) // corners would allocate in the browser's build
}

// applyAll maps points in place.
func (m Affine) applyAll(points []tiled.Point) []tiled.Point {
	for i, p := range points {
		points[i].X, points[i].Y = m.Apply(p.X, p.Y)
	}
	return points
}

func corners(size tiled.Point) []tiled.Point {
	return []tiled.Point{{}, {X: size.X}, size, {Y: size.Y}}
}

func translation(x, y float64) Affine { return Affine{A: 1, D: 1, X: x, Y: y} }

func scaling(x, y float64) Affine { return Affine{A: x, D: y} }

// rotation turns clockwise on screen. Right angles are exact, and opposite angles mirror each other exactly.
func rotation(degrees float64) Affine {
	degrees = math.Remainder(degrees, 360)
	quarters := math.RoundToEven(degrees / 90)
	sin, cos := sinCos(float64((degrees - float64(quarters*90)) * (math.Pi / 180)))
	for range (int(quarters) + 4) % 4 {
		sin, cos = cos, -sin
	}
	return Affine{A: cos, B: -sin, C: sin, D: cos}
}

// sinCos sums the Taylor series, for up to an eighth of a turn. The last bit of math.Sin varies with the processor.
func sinCos(radians float64) (sin, cos float64) {
	square := float64(radians * radians)
	sin, cos = 1, 1
	for n := 18.0; n > 0; n -= 2 {
		sin = 1 - float64(sin*square)/float64(n*(n+1))
		cos = 1 - float64(cos*square)/float64(n*(n-1))
	}
	return float64(sin * radians), cos
}
