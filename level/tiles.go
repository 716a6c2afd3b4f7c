package level

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/level/internal/tiled"
	"github.com/coyote/coyote/physics"
)

const (
	// snapPx is how near, in world px, a corner of a tile's shape must be to the tile's edge to be meant for it.
	snapPx = 0.5
	// maxShapeReach is how many tiles from its cell a tile's shape may reach. Collision searches that far.
	maxShapeReach = 1024
)

// form is how one kind of tile collides in one layer.
type form struct {
	id      physics.Form
	shapes  []physics.Shape // from the cell's top left
	hash    uint64
	surface map[string]string // its belt and grip
}

type formKey struct {
	gid          tiled.GID
	layerMarking string
}

// formID is the same for all tiles that their tilesets say nothing about.
func formID(doc *tiled.Map, gid tiled.GID) tiled.GID {
	if tile := doc.Tile(gid); tile.Tileset == nil || tile.Tileset.Tiles[tile.ID] == nil {
		return 0
	}
	return gid
}

// placeTiles checks a tile layer's cells, measures their pictures and enters those that collide in its grid.
func (b *builder) placeTiles(l *layer) {
	if len(l.Chunks) == 0 {
		return
	}
	l.origin, l.forms = b.world(l.offset), map[tiled.GID]form{}
	l.reach = Rect{Right: b.cell.X, Bottom: b.cell.Y}
	var recent [256]struct {
		gid  tiled.GID
		form form
	}
	left, top, right, bottom := math.MaxInt, math.MaxInt, math.MinInt, math.MinInt
	l.VisitCells(tiled.Everywhere(), tiled.Order{}, func(x, y int, gid tiled.GID) {
		if y >= bottom {
			breath.Take()
		}
		left, top, right, bottom = min(left, x), min(top, y), max(right, x+1), y+1
		known := &recent[uint8(gid)^uint8(gid>>24)]
		if known.gid != gid {
			known.gid, known.form = gid, b.meetTile(l, gid, x, y)
		}
		if known.form.id != 0 {
			l.grid.Set(x, y, known.form.id)
			b.terrain += hashAt(known.form.hash, b.cellCorner(l, x, y))
			if len(known.form.surface) > 0 {
				b.addSurfaceTile(known.form, b.cellCorner(l, x, y))
			}
		}
	})
	if left > right {
		return
	}
	l.cells = image.Rect(left, top, right, bottom)
	from, to := b.cellCorner(l, left, top), b.cellCorner(l, right, bottom)
	if b.near(b.inPixels(l.cells).moved(l.offset), func() string { return layerPlace(l) }) {
		b.content.include(physics.Box{Left: from.X, Top: from.Y, Right: to.X, Bottom: to.Y})
	}
}

func (b *builder) cellCorner(l *layer, x, y int) physics.Point {
	return physics.Point{X: l.origin.X + physics.Px(x)*b.cellWidth, Y: l.origin.Y + physics.Px(y)*tileHeight*physics.Pixel}
}

// meetTile does what is needed once for each kind of tile in a layer. Doing it again changes nothing.
func (b *builder) meetTile(l *layer, gid tiled.GID, x, y int) form {
	tile := b.doc.Tile(gid)
	place := func() string { return cellPlace(l, x, y) }
	if !tile.Exists() {
		if !b.enough(noSuchTile) && b.first(fmt.Sprintf("tile %p %d", l, gid.Number())) {
			b.staleTile(l, "", gid, place())
		}
		return form{}
	}
	b.inPlay[tile.Tileset] = b.inPlay[tile.Tileset] || !l.isScenery()
	l.undrawn = l.undrawn || !b.level.Art.shows(gid)
	id := formID(b.doc, gid)
	known, met := l.forms[id]
	if !met || id == 0 {
		l.reach = l.reach.union(pictureBounds(tile, func(size tiled.Point) Affine { return inCell(tile, size, b.cell) }))
	}
	if met {
		return known
	}
	b.checkTile(tile, place)
	key := formKey{id, l.marking}
	shapes, made := b.forms[key]
	if !made {
		shapes = b.cellShapes(tile, l.marking, place)
		b.forms[key] = shapes
	}
	if len(shapes) > 0 {
		if l.grid == nil {
			l.grid = physics.NewGrid(l.origin, b.cellWidth, tileHeight*physics.Pixel)
			b.markColliding(l)
		}
		known = form{l.grid.AddForm(shapes), shapes, hashShapes(shapes), nil}
		marking := cmp.Or(match(tile.Details().Class, markings()), l.marking, classSolid)
		if surface := b.surfaceOf(tile.Details().Properties, l.surface, marking, place); marking == classSolid {
			known.surface = surface
		}
	}
	l.forms[id] = known
	return known
}

const noSuchTile = "tile id %d is in no tileset; erase or repaint it in Tiled, or restore its tileset"

// staleTile stops play only where the author has said that the tile collides, or is a thing.
func (b *builder) staleTile(l *layer, class string, gid tiled.GID, place string) {
	if class = cmp.Or(class, l.marking, classDecor); class == classDecor || b.foreign {
		b.blemishf(place, noSuchTile, gid.Number())
	} else {
		b.errorf(place, noSuchTile, gid.Number())
	}
}

// pictureBounds holds every frame of a tile, as place puts a picture of each size.
func pictureBounds(tile tiled.TileRef, place func(size tiled.Point) Affine) Rect {
	last := tileSize(tile)
	bounds := place(last).Bounds(last.X, last.Y)
	if tile.Tileset.Sheet != nil {
		return bounds
	}
	for _, frame := range tile.Details().Frames {
		if size := tileSize(tiled.TileRef{Tileset: tile.Tileset, ID: frame.TileID}); size != last {
			last, bounds = size, bounds.union(place(size).Bounds(size.X, size.Y))
		}
	}
	return bounds
}

func tileName(tile tiled.TileRef) string {
	return fmt.Sprintf("tile %d of tileset %.40q", tile.ID, tile.Tileset.Name)
}

// checkTile looks at a tile that is painted in a layer.
func (b *builder) checkTile(tile tiled.TileRef, place func() string) {
	class := tile.Details().Class
	if class == "" || match(class, markings()) != "" || !b.first("tile class "+class) {
		return
	}
	if match(class, b.classes) != "" {
		b.warnf(place(), "%s has the class %q, which does nothing in a tile layer; place it on an object layer with Insert Tile", tileName(tile), class)
		return
	}
	b.warnf(place(), "%s has the unknown class %.40q; %s", tileName(tile), class, suggest(class, markings()))
}

func (b *builder) cellShapes(tile tiled.TileRef, layerMarking string, place func() string) []physics.Shape {
	marking := cmp.Or(match(tile.Details().Class, markings()), layerMarking)
	if marking == classDecor || layerMarking == classDecor {
		return nil
	}
	shapes := b.tileShapes(tile, marking, inCell(tile, tileSize(tile), b.cell), maxShapeReach, place)
	if len(shapes) == 0 && marking != "" {
		return []physics.Shape{physics.Rect(physics.Box{Right: b.cellWidth, Bottom: tileHeight * physics.Pixel}, material(marking))}
	}
	return shapes
}

// tileShapes are the collision shapes drawn on a tile, carried by frame from the tile's pixels to the map's.
func (b *builder) tileShapes(tile tiled.TileRef, marking string, frame Affine, reach float64, place func() string) []physics.Shape {
	var shapes []physics.Shape
	for _, o := range tile.Details().Shapes {
		own := cmp.Or(match(o.Class, markings()), marking)
		if b.cutter.work++; own == classDecor || b.cutter.exhausted() {
			continue
		}
		polygons, doubt := outline(o, b.cell.Y/tileHeight)
		for _, polygon := range polygons {
			objectFrame(o).applyAll(polygon)
			if own != classHazard {
				snap(polygon, tileSize(tile), snapPx*b.cell.Y/tileHeight)
			}
			if b.tilesAway(boundsOf(frame.applyAll(polygon))) > reach {
				b.errorf(place(), "a collision shape of %s reaches past the limit of %.0f tiles; move it onto the tile", tileName(tile), reach)
				return nil
			}
		}
		pieces, doubt := b.cut(polygons, doubt, material(own), place)
		if shapes = append(shapes, pieces...); doubt != "" && b.first(tileName(tile)+doubt) {
			b.warnf(place(), "a collision shape of %s %s", tileName(tile), doubt)
		}
	}
	return shapes
}

// snap moves corners that nearly touch a tile's edges onto them, unless that would flatten the shape.
func snap(polygon []tiled.Point, size tiled.Point, tolerance float64) {
	toEdge := func(v, far float64) float64 {
		switch {
		case math.Abs(v) < tolerance:
			return 0
		case math.Abs(v-far) < tolerance:
			return far
		}
		return v
	}
	snapped := slices.Clone(polygon)
	for i, p := range polygon {
		snapped[i] = tiled.Point{X: toEdge(p.X, size.X), Y: toEdge(p.Y, size.Y)}
	}
	if bounds := boundsOf(snapped); bounds.Left < bounds.Right && bounds.Top < bounds.Bottom {
		copy(polygon, snapped)
	}
}
