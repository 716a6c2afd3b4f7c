package level

import (
	"image"

	"github.com/coyote/coyote/level/internal/tiled"
)

// Pictures and collision shapes are placed by the same functions, so what is seen is what is hit.
// Each maps a tile's own pixels to map pixels.

func sizeOf(area image.Rectangle) tiled.Point {
	return tiled.Point{X: float64(area.Dx()), Y: float64(area.Dy())}
}

// inCell places a tile of the given size in the cell whose top left corner is the origin.
func inCell(tile tiled.TileRef, size, cell tiled.Point) Affine {
	box := size
	if tile.Tileset.FitGrid {
		box = cell
	}
	m := standing(tile, size, box)
	m.Y += cell.Y
	return m
}

// inObject places a tile of the given size in the object's box, whose top left corner is the origin.
func inObject(o *tiled.Object, size tiled.Point) Affine {
	box := objectSize(o)
	m := standing(o.Tile, size, box)
	m.Y += box.Y
	return m
}

// standing flips a tile and fits it into a box whose bottom left corner is the origin.
func standing(tile tiled.TileRef, size, box tiled.Point) Affine {
	sx, sy := 1.0, 1.0
	if size != box && size.X > 0 && size.Y > 0 {
		sx, sy = box.X/size.X, box.Y/size.Y
		if tile.Tileset.KeepAspect {
			sx, sy = min(sx, sy), min(sx, sy)
		}
	}
	m := scaling(sx, sy)
	if tile.Flips&tiled.FlipDiagonal != 0 {
		m, box = Affine{B: sy, C: sx}, tiled.Point{X: box.Y, Y: box.X}
	}
	if tile.Flips&tiled.FlipX != 0 {
		m.A, m.B = -m.A, -m.B
	}
	if tile.Flips&tiled.FlipY != 0 {
		m.C, m.D = -m.C, -m.D
	}
	middleX, middleY := m.Apply(size.X/2, size.Y/2)
	m.X = float64(box.X/2) - middleX + float64(tile.Tileset.Offset.X*sx)
	m.Y = float64(-box.Y/2) - middleY + float64(tile.Tileset.Offset.Y*sy)
	return m
}

func tileSize(tile tiled.TileRef) tiled.Point {
	_, area := tile.Tileset.Picture(tile.ID)
	return sizeOf(area)
}

// objectSize is an object's size, which for a tile object that states none is its tile's.
func objectSize(o *tiled.Object) tiled.Point {
	size := o.Size
	if o.Tile.Tileset == nil {
		return size
	}
	natural := tileSize(o.Tile)
	if size.X == 0 {
		size.X = natural.X
	}
	if size.Y == 0 {
		size.Y = natural.Y
	}
	return size
}

// objectFrame maps an object's box, or its points, to the pixels of the layer or tile that holds it.
func objectFrame(o *tiled.Object) Affine {
	frame := rotation(o.Rotation).Then(translation(o.Position.X, o.Position.Y))
	if o.Tile.Tileset == nil {
		return frame
	}
	size, anchor := objectSize(o), o.Tile.Tileset.Anchor
	return translation(float64(-size.X*anchor.X), float64(-size.Y*anchor.Y)).Then(frame)
}
