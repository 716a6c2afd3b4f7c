package level

import (
	"image"
	"math"

	"github.com/coyote/coyote/level/internal/tiled"
)

// artLayer is a visible layer, ready to be drawn.
type artLayer struct {
	*layer
	picture *Image // of an image layer
	scenery []Look // of an object layer, in drawing order
	index   spatialIndex
}

// Walk hands the painter the quads of a plane that the view can see, in drawing order.
// After the first time it allocates nothing, and its cost follows the view, not the size of the map.
func (a *Art) Walk(plane Plane, view View, painter Painter) {
	layers := a.layers
	switch plane {
	case Behind, Colliding:
		layers = layers[:a.firstFront]
	case Front:
		layers = layers[a.firstFront:]
	}
	for i := range layers {
		l := &layers[i]
		shift := a.parallaxShift(l.layer, view)
		switch {
		case plane == Colliding && !l.collides:
		case l.scroll != 0:
			a.walkScrolling(l, view, shift, plane == AsExported, painter)
		case l.Kind == tiled.TileLayer:
			a.walkTiles(l.layer, view, shift, plane == AsExported, painter)
		case l.picture != nil:
			a.walkImage(l, view.Area, shift, painter)
		case plane != AsExported:
			l.walkScenery(view, shift, painter)
		}
	}
}

// parallaxShift is in world px. What collides stays put, or it would be drawn away from where it is felt.
func (a *Art) parallaxShift(l *layer, view View) tiled.Point {
	if !view.Parallax || l.collides {
		return tiled.Point{}
	}
	origin := a.doc.ParallaxOrigin
	return tiled.Point{
		X: (1 - l.parallax.X) * ((view.Area.Left+view.Area.Right)/2 - origin.X*a.scale),
		Y: (1 - l.parallax.Y) * ((view.Area.Top+view.Area.Bottom)/2 - origin.Y*a.scale),
	}
}

// inLayer is an area of the world in a layer's own pixels.
func (a *Art) inLayer(l *layer, area Rect, shift tiled.Point) Rect {
	return area.moved(tiled.Point{X: -shift.X, Y: -shift.Y}).scaled(a.Detail).moved(tiled.Point{X: -l.offset.X, Y: -l.offset.Y})
}

// cellsReaching is the cells of a layer whose tiles can reach into an area of the world.
func (a *Art) cellsReaching(l *layer, area Rect, shift tiled.Point) image.Rectangle {
	area = a.inLayer(l, area, shift)
	cell := func(px, size float64) int { return int(math.Floor(max(-1<<20, min(1<<20, px/size)))) }
	return image.Rectangle{
		image.Pt(cell(area.Left-l.reach.Right, a.cell.X)+1, cell(area.Top-l.reach.Bottom, a.cell.Y)+1),
		image.Pt(-cell(l.reach.Left-area.Right, a.cell.X), -cell(l.reach.Top-area.Bottom, a.cell.Y)),
	}
}

// toWorld completes a mapping into a layer's pixels.
func (a *Art) toWorld(m Affine, l *layer, shift tiled.Point) Affine {
	s := a.scale
	return Affine{m.A * s, m.B * s, (m.X+l.offset.X)*s + shift.X, m.C * s, m.D * s, (m.Y+l.offset.Y)*s + shift.Y}
}

func (a *Art) walkTiles(l *layer, view View, shift tiled.Point, asExported bool, painter Painter) {
	tiles, cells := l.Layer, a.cellsReaching(l, view.Area, shift)
	if asExported && l.AsSaved != nil {
		tiles, cells = l.AsSaved, tiled.Everywhere()
	}
	_, takesRuns := painter.(RolePainter)
	var run Quad
	var runRole Role
	var runCorner tiled.Point
	var runEndX, runY int
	tiles.VisitCells(cells, a.doc.Order, func(x, y int, gid tiled.GID) {
		look := a.lookOf(l, gid, view.TimeMs, asExported)
		if src := &look.quad.Src; look.joins && x == runEndX && y == runY && look.quad.Image == run.Image && look.role == runRole && look.corner == runCorner &&
			src.Min.X == run.Src.Max.X && src.Min.Y == run.Src.Min.Y && src.Max.Y == run.Src.Max.Y {
			run.Src.Max.X, runEndX = src.Max.X, x+1
			return
		}
		if run.Image != nil {
			paintAs(painter, run, runRole)
		}
		run, runRole, runCorner, runEndX, runY = look.quad, look.role, look.corner, math.MinInt, y
		if look.joins && takesRuns {
			runEndX = x + 1
		}
		run.To.X = look.corner.X + shift.X + float64(x)*a.cell.X*a.scale
		run.To.Y = look.corner.Y + shift.Y + float64(y)*a.cell.Y*a.scale
	})
	if run.Image != nil {
		paintAs(painter, run, runRole)
	}
}

func (a *Art) walkImage(l *artLayer, area Rect, shift tiled.Point, painter Painter) {
	src := image.Rect(0, 0, l.Image.Size.X*l.picture.copies.X, l.Image.Size.Y*l.picture.copies.Y)
	size := sizeOf(src)
	area = a.inLayer(l.layer, area, shift)
	left, right := copiesSeen(area.Left/size.X, area.Right/size.X, l.RepeatX)
	top, bottom := copiesSeen(area.Top/size.Y, area.Bottom/size.Y, l.RepeatY)
	for y := top; y < bottom; y++ {
		for x := left; x < right; x++ {
			to := a.toWorld(translation(float64(x)*size.X, float64(y)*size.Y), l.layer, shift)
			painter.Paint(Quad{l.picture, src, to, l.tint})
		}
	}
}

// copiesSeen is the range of copies of a picture that lie between two places measured in pictures.
func copiesSeen(from, to float64, repeats bool) (first, end int64) {
	first, end = int64(math.Floor(from)), int64(math.Ceil(to))
	if repeats {
		return first, end
	}
	return max(first, 0), min(end, 1)
}

func (l *artLayer) walkScenery(view View, shift tiled.Point, painter Painter) {
	for _, i := range l.index.touching(view.Area.moved(tiled.Point{X: -shift.X, Y: -shift.Y})) {
		if quad, ok := l.scenery[i].Quad(view.TimeMs); ok {
			quad.To.X += shift.X
			quad.To.Y += shift.Y
			paintAs(painter, quad, roleOf(l.layer, l.scenery[i].object.Tile))
		}
	}
}
