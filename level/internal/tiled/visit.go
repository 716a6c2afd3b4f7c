package tiled

import (
	"image"
	"sort"
)

// Everywhere is an area that holds every cell of any map.
func Everywhere() image.Rectangle {
	const far = MaxTilesFromOrigin + blockSide
	return image.Rect(-far, -far, far, far)
}

// VisitCells calls visit for each of a tile layer's cells that holds a tile and lies in area, in the given order.
// It allocates nothing, and its cost follows the area, not the layer.
func (l *Layer) VisitCells(area image.Rectangle, order Order, visit func(x, y int, gid GID)) {
	chunks := l.Chunks
	chunks = chunks[sort.Search(len(chunks), func(i int) bool { return chunks[i].Area.Max.Y > area.Min.Y }):]
	chunks = chunks[:sort.Search(len(chunks), func(i int) bool { return chunks[i].Area.Min.Y >= area.Max.Y })]
	for len(chunks) > 0 {
		var band []Chunk
		band, chunks = cutBand(chunks, order.Upward)
		top, bottom := max(area.Min.Y, band[0].Area.Min.Y), min(area.Max.Y, band[0].Area.Max.Y)
		band = band[sort.Search(len(band), func(i int) bool { return band[i].Area.Max.X > area.Min.X }):]
		band = band[:sort.Search(len(band), func(i int) bool { return band[i].Area.Min.X >= area.Max.X })]
		for row := range bottom - top {
			y := nth(row, top, bottom, order.Upward)
			for i := range band {
				band[nth(i, 0, len(band), order.Leftward)].visitRow(y, area, order.Leftward, visit)
			}
		}
	}
}

// cutBand splits off the first or the last row of chunks.
func cutBand(chunks []Chunk, last bool) (band, rest []Chunk) {
	if last {
		y := chunks[len(chunks)-1].Area.Min.Y
		cut := sort.Search(len(chunks), func(i int) bool { return chunks[i].Area.Min.Y >= y })
		return chunks[cut:], chunks[:cut]
	}
	y := chunks[0].Area.Min.Y
	cut := sort.Search(len(chunks), func(i int) bool { return chunks[i].Area.Min.Y > y })
	return chunks[:cut], chunks[cut:]
}

func (c *Chunk) visitRow(y int, area image.Rectangle, leftward bool, visit func(x, y int, gid GID)) {
	row := c.Cells[(y-c.Area.Min.Y)*c.Area.Dx():]
	left, right := max(area.Min.X, c.Area.Min.X), min(area.Max.X, c.Area.Max.X)
	x, end, step, first := left, right, 1, c.Area.Min.X
	if leftward {
		x, end, step = right-1, left-1, -1
	}
	for ; left < right && x != end; x += step {
		if gid := row[x-first]; gid != 0 && gid.Number() != 0 {
			visit(x, y, gid)
		}
	}
}

// nth counts through the range from low up to but excluding high, from either end.
func nth(n, low, high int, backward bool) int {
	if backward {
		return high - 1 - n
	}
	return low + n
}
