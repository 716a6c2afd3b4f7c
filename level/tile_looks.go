package level

import "github.com/coyote/coyote/level/internal/tiled"

// tileLook is how a tile of a layer is drawn. Working that out costs many times more than drawing it.
type tileLook struct {
	layer      *layer
	gid        tiled.GID
	asExported bool
	animated   bool
	timeMs     int64 // of its frame, if it is animated

	role   Role
	joins  bool        // it fills its cell, upright, and does not sway
	quad   Quad        // has no image if there is nothing to draw
	corner tiled.Point // of the quad in the layer's first cell
}

// tileLooks holds those of the latest frames. Each tile has two places to be in, and the newer of them stays.
type tileLooks [1024][2]tileLook

func (a *Art) lookOf(l *layer, gid tiled.GID, timeMs int64, asExported bool) *tileLook {
	if a.tileLooks == nil {
		a.tileLooks = new(tileLooks)
	}
	pair := &a.tileLooks[(gid^gid>>22)%tiled.GID(len(a.tileLooks))]
	for i := range pair {
		if look := &pair[i]; look.gid == gid && look.layer == l && look.asExported == asExported {
			if look.animated && look.timeMs != timeMs {
				a.workOut(look, timeMs)
			}
			return look
		}
	}
	pair[1], pair[0] = pair[0], tileLook{layer: l, gid: gid, asExported: asExported, role: roleOf(l, a.doc.Tile(gid))}
	a.workOut(&pair[0], timeMs)
	return &pair[0]
}

func (a *Art) workOut(look *tileLook, timeMs int64) {
	tile := a.doc.Tile(look.gid)
	look.quad, look.joins, look.timeMs, look.animated = Quad{}, false, timeMs, len(tile.Details().Frames) > 0
	if picture, area := frameAt(tile, timeMs); picture != nil && (look.asExported || !a.markers[tile.Tileset]) {
		to := a.toWorld(inCell(tile, sizeOf(area), a.cell), look.layer, tiled.Point{})
		look.quad, look.corner = Quad{a.images[picture], area, to, look.layer.tint}, tiled.Point{X: to.X, Y: to.Y}
		look.joins = tile.Flips == 0 && sizeOf(area) == a.cell && look.role != Plant && look.role != Root
	}
}
