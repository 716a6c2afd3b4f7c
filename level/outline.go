package level

import (
	"math"
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
)

// Why a shape collides only roughly as it is drawn, and the cure.
const (
	doubtRound   = "is round, which is approximated by a polygon of 16 corners; draw a polygon to choose them"
	doubtLine    = "is an open line, which is approximated by a strip 1 px thick; draw a polygon instead"
	doubtCrossed = "crosses itself, so its area is approximated; move its points apart"
)

// outline gives the polygons that make up an object's area, in the object's own frame. A line is made thickness deep.
func outline(o *tiled.Object, thickness float64) (polygons [][]tiled.Point, doubt string) {
	size := objectSize(o)
	closed := len(o.Points) > 3 && o.Points[0] == o.Points[len(o.Points)-1]
	switch {
	case o.Shape == tiled.Polygon && len(o.Points) > 2, o.Shape == tiled.Polyline && closed:
		return [][]tiled.Point{slices.Clone(o.Points)}, ""
	case o.Shape == tiled.Polygon, o.Shape == tiled.Polyline:
		return strips(o.Points, thickness), doubtLine
	case o.Shape == tiled.Dot, size.X == 0, size.Y == 0:
		return nil, ""
	case o.Shape == tiled.Ellipse:
		return [][]tiled.Point{rounded(size, tiled.Point{X: size.X / 2, Y: size.Y / 2})}, doubtRound
	case o.Shape == tiled.Capsule:
		radius := min(size.X, size.Y) / 2
		return [][]tiled.Point{rounded(size, tiled.Point{X: radius, Y: radius})}, doubtRound
	}
	return [][]tiled.Point{corners(size)}, ""
}

// rounded is a box whose corners are quarter ellipses, with flat sides where it touches the box.
func rounded(size, radius tiled.Point) []tiled.Point {
	// The corners of a regular 16-gon around the unit circle, as far as they are from the box's sides.
	inset := [...]float64{0, 0.152, 0.434, 0.801}
	var top []tiled.Point
	for i := range inset {
		top = append(top, tiled.Point{X: float64(radius.X * inset[i]), Y: float64(radius.Y * inset[len(inset)-1-i])})
	}
	for _, p := range slices.Backward(top) {
		top = append(top, tiled.Point{X: size.X - p.X, Y: p.Y})
	}
	all := top
	for _, p := range slices.Backward(top) {
		all = append(all, tiled.Point{X: p.X, Y: size.Y - p.Y})
	}
	return all
}

// strips thicken each leg of a line: downward if it can be stood on, else to both sides.
func strips(points []tiled.Point, thickness float64) [][]tiled.Point {
	var polygons [][]tiled.Point
	for i := 1; i < len(points); i++ {
		a, b := points[i-1], points[i]
		near, far := tiled.Point{}, tiled.Point{Y: thickness}
		if math.Abs(b.Y-a.Y) > 2*math.Abs(b.X-a.X) {
			near, far = tiled.Point{X: -thickness / 2}, tiled.Point{X: thickness / 2}
		}
		polygons = append(polygons, []tiled.Point{sum(a, near), sum(b, near), sum(b, far), sum(a, far)})
	}
	return polygons
}

func sum(a, b tiled.Point) tiled.Point { return tiled.Point{X: a.X + b.X, Y: a.Y + b.Y} }
