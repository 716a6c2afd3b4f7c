package level

import (
	"image"
	"math"
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

// bareShapes are what collides with no picture to show it.
type bareShapes struct {
	shapes    []physics.Shape // of objects
	index     spatialIndex
	layers    []*layer // whose tiles collide unseen
	cellWidth physics.Px
	covers    []*artLayer // that can stand for rock: neither behind the spawn nor moving with the camera
	backdrops []*artLayer // the others that keep still
}

// BarePainter draws collision shapes.
type BarePainter interface{ PaintBare(physics.Shape) }

// WalkBare hands the painter the collision shapes in an area that no visible art covers, such as plain rectangles of
// class solid. Like Walk it allocates nothing, and its cost follows the area.
func (a *Art) WalkBare(area Rect, painter BarePainter) {
	for _, l := range a.bare.layers {
		l.VisitCells(a.cellsReaching(l, area, tiled.Point{}), tiled.Order{}, func(x, y int, gid tiled.GID) {
			if l.visible && a.shows(gid) {
				return
			}
			for _, shape := range l.forms[formID(a.doc, gid)].shapes {
				shape.Box = shape.Shift(l.origin.X+physics.Px(x)*a.bare.cellWidth, l.origin.Y+physics.Px(y)*tileHeight*physics.Pixel)
				if !a.covered(pointIn(shape, 0.5, 0.5), !l.visible) {
					painter.PaintBare(shape)
				}
			}
		})
	}
	for _, i := range a.bare.index.touching(area) {
		painter.PaintBare(a.bare.shapes[i])
	}
}

func (b *builder) findBare() {
	a := b.level.Art
	a.bare.cellWidth = b.cellWidth
	chest := playerOn(b.level.Spawn).Center()
	for i := range a.layers {
		switch l := &a.layers[i]; {
		case !l.collides && l.parallax != tiled.Point{X: 1, Y: 1}, l.scroll != 0:
		case l.picture != nil || a.covers(l, tiled.Point{X: chest.X.Float(), Y: chest.Y.Float()}) && a.fills(l, chest):
			a.bare.backdrops = append(a.bare.backdrops, l)
		default:
			a.bare.covers = append(a.bare.covers, l)
		}
	}
	for _, l := range b.layers {
		if l.grid != nil && (!l.visible || l.undrawn) {
			a.bare.layers = append(a.bare.layers, l)
		}
	}
	var areas []Rect
	for _, block := range b.blocks {
		if !block.drawn && !a.mostlyCovered(block) {
			for _, shape := range block.shapes {
				a.bare.shapes, areas = append(a.bare.shapes, shape), append(areas, RectOf(shape.Box))
			}
		}
	}
	a.bare.index = newSpatialIndex(areas)
}

// fills reports whether a layer has art all around a place in the open, as a sky has and a bush has not.
func (a *Art) fills(l *artLayer, open physics.Point) bool {
	const away = 2 * tileHeight
	x, y := open.X.Float(), open.Y.Float()
	return a.covers(l, tiled.Point{X: x, Y: y - away}) &&
		(a.covers(l, tiled.Point{X: x - away, Y: y}) || a.covers(l, tiled.Point{X: x + away, Y: y}))
}

// mostlyCovered samples a block. An author who hides one trusts any art to stand for it, a backdrop too.
func (a *Art) mostlyCovered(block block) bool {
	balance := 0
	for _, shape := range block.shapes {
		for _, across := range [...]float64{0.1, 0.5, 0.9} {
			// Art often dresses only the top of a deep shape.
			nearTop := min(0.5, tileHeight/4/(shape.Bottom-shape.Top).Float())
			if a.covered(pointIn(shape, across, nearTop), !block.visible) {
				balance++
			} else {
				balance--
			}
		}
	}
	return balance > 0
}

// pointIn is the place, in world px, that is those shares of the way across a shape and down it.
func pointIn(shape physics.Shape, across, down float64) tiled.Point {
	between := func(from, to, share float64) float64 { return from + (to-from)*share }
	top, bottom := shape.Edges()
	return tiled.Point{
		X: between(shape.Left.Float(), shape.Right.Float(), across),
		Y: between(between(top.AtLeft.Float(), top.AtRight.Float(), across), between(bottom.AtLeft.Float(), bottom.AtRight.Float(), across), down),
	}
}

func (a *Art) covered(p tiled.Point, byBackdrops bool) bool {
	covers := func(l *artLayer) bool { return a.covers(l, p) && (byBackdrops || !a.isBackWall(l, p)) }
	return slices.ContainsFunc(a.bare.covers, covers) || byBackdrops && slices.ContainsFunc(a.bare.backdrops, covers)
}

// isBackWall reports whether a layer's tiles of class decor spread both ways from a place, as a cave's wall does and a crate does not.
func (a *Art) isBackWall(l *artLayer, p tiled.Point) bool {
	const away = 2 * tileHeight
	decor := func(dx, dy float64) bool {
		gid := a.tileAt(l, tiled.Point{X: p.X + dx, Y: p.Y + dy})
		return gid != 0 && sameName(a.doc.Tile(gid).Details().Class, classDecor)
	}
	return l.Kind == tiled.TileLayer && decor(0, 0) && (decor(0, -away) || decor(0, away)) && (decor(-away, 0) || decor(away, 0))
}

// covers reports whether a layer has a picture at a place, transparent there or not.
func (a *Art) covers(l *artLayer, p tiled.Point) bool {
	spot := Rect{p.X, p.Y, p.X, p.Y}
	switch {
	case l.picture != nil:
		own, size := a.inLayer(l.layer, spot, tiled.Point{}), sizeOf(image.Rectangle{Max: l.Image.Size})
		return (l.RepeatX || math.Floor(own.Left/size.X) == 0) && (l.RepeatY || math.Floor(own.Top/size.Y) == 0)
	case l.Kind == tiled.ObjectLayer:
		return len(l.index.touching(spot)) > 0
	}
	gid := a.tileAt(l, p)
	return gid != 0 && a.shows(gid)
}

// tileAt gives 0 where a layer has no tile.
func (a *Art) tileAt(l *artLayer, p tiled.Point) (found tiled.GID) {
	own := a.inLayer(l.layer, Rect{p.X, p.Y, p.X, p.Y}, tiled.Point{})
	cell := image.Pt(int(math.Floor(own.Left/a.cell.X)), int(math.Floor(own.Top/a.cell.Y)))
	l.VisitCells(image.Rectangle{cell, cell.Add(image.Pt(1, 1))}, tiled.Order{}, func(_, _ int, gid tiled.GID) { found = gid })
	return found
}

// shows reports whether a tile has a picture in the game.
func (a *Art) shows(gid tiled.GID) bool {
	tile := a.doc.Tile(gid)
	picture, _ := frameAt(tile, 0)
	return picture != nil && !a.markers[tile.Tileset]
}
