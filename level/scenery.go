package level

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/coyote/coyote/level/internal/tiled"
)

// leastRepeatPx is the size up to which a repeating picture is laid side by side beforehand.
const leastRepeatPx = 128

func newArt(doc *tiled.Map, files *tiled.Files) *Art {
	a := &Art{
		Background: doc.Background,
		Detail:     float64(doc.TileHeight) / tileHeight,
		doc:        doc,
		files:      files,
		scale:      tileHeight / float64(doc.TileHeight),
		cell:       tiled.Point{X: float64(doc.TileWidth), Y: float64(doc.TileHeight)},
		images:     map[*tiled.Image]*Image{},
		markers:    map[*tiled.Tileset]bool{},
	}
	for _, source := range doc.Images {
		a.images[source] = &Image{source: source, copies: image.Pt(1, 1)}
		a.Images = append(a.Images, a.images[source])
	}
	for _, set := range doc.AllTilesets {
		// Before Tiled 1.9 a tileset has no class, and loses it on being saved.
		if sameName(cmp.Or(set.Class, set.Name), "markers") {
			a.markers[set] = true
		}
	}
	return a
}

// finishArt arranges the layers for drawing, now that it is known which ones collide.
func (b *builder) finishArt() {
	a := b.level.Art
	for _, l := range b.layers {
		b.settleScroll(l)
		drawn := artLayer{layer: l}
		if l.Image != nil && l.visible {
			drawn.picture = a.layerPicture(l)
		}
		if !l.IndexOrder {
			slices.SortStableFunc(l.looks, func(a, b Look) int { return cmp.Compare(a.object.Position.Y, b.object.Position.Y) })
		}
		drawn.scenery, drawn.index = l.looks, indexLooks(l.looks)
		if l.visible && (drawn.picture != nil || len(drawn.scenery) > 0 || !l.cells.Empty() || l.AsSaved != nil) {
			a.layers = append(a.layers, drawn)
		}
		// Without a spawn the author has not said where the player is among the layers, so none hides them.
		if l.collides || l.hasSpawn || b.spawn == nil {
			a.firstFront = len(a.layers)
		}
	}
	a.Canvas = b.canvas().scaled(a.scale)
	b.findBare()
}

func (a *Art) layerPicture(l *layer) *Image {
	copies := image.Pt(1, 1)
	if l.RepeatX {
		copies.X = max(1, leastRepeatPx/l.Image.Size.X)
	}
	if l.RepeatY {
		copies.Y = max(1, leastRepeatPx/l.Image.Size.Y)
	}
	i := slices.IndexFunc(a.Images, func(known *Image) bool { return known.source == l.Image && known.copies == copies })
	if i < 0 {
		i, a.Images = len(a.Images), append(a.Images, &Image{source: l.Image, copies: copies})
	}
	return a.Images[i]
}

func indexLooks(looks []Look) spatialIndex {
	areas := make([]Rect, len(looks))
	for i := range looks {
		areas[i] = looks[i].bounds()
	}
	return newSpatialIndex(areas)
}

// canvas is in map pixels: the map, or an infinite one's chunks, grown by the layers' offsets.
func (b *builder) canvas() Rect {
	var cells image.Rectangle
	var margins Rect
	for _, l := range b.layers {
		for _, chunk := range l.Chunks {
			cells = cells.Union(chunk.Area)
		}
		if l.Kind != tiled.Group {
			margins = margins.union(Rect{math.Floor(l.offset.X), math.Floor(l.offset.Y), math.Ceil(l.offset.X), math.Ceil(l.offset.Y)})
		}
	}
	if !b.doc.Infinite {
		cells = image.Rect(0, 0, b.doc.Width, b.doc.Height)
	}
	if cells.Empty() {
		cells = image.Rect(0, 0, 1, 1)
	}
	area := b.inPixels(cells)
	return Rect{area.Left + margins.Left, area.Top + margins.Top, area.Right + margins.Right, area.Bottom + margins.Bottom}
}

func (b *builder) inPixels(cells image.Rectangle) Rect {
	px := func(n, size int) float64 { return float64(int64(n) * int64(size)) }
	width, height := b.doc.TileWidth, b.doc.TileHeight
	return Rect{px(cells.Min.X, width), px(cells.Min.Y, height), px(cells.Max.X, width), px(cells.Max.Y, height)}
}
