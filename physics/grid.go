package physics

// Form names the shapes that one kind of tile puts in its cell. The zero Form is an empty cell.
type Form uint32

const (
	chunkShift = 4
	chunkSide  = 1 << chunkShift
)

type chunk [chunkSide * chunkSide]Form

// Grid is a sparse layer of tiles: it costs only the 16 × 16 blocks that hold something.
type Grid struct {
	origin                Point
	cellWidth, cellHeight Px
	forms                 [][]Shape
	extent                Box // around every form, from a cell's top left
	chunks                map[uint64]*chunk
}

// NewGrid gives an empty grid whose cell (0, 0) has its top left at origin.
func NewGrid(origin Point, cellWidth, cellHeight Px) *Grid {
	return &Grid{
		origin: origin, cellWidth: cellWidth, cellHeight: cellHeight,
		forms:  [][]Shape{nil},
		extent: Box{Right: cellWidth, Bottom: cellHeight},
		chunks: map[uint64]*chunk{},
	}
}

// AddForm registers shapes that are placed relative to a cell's top left. They may reach beyond
// the cell; every look-up in this grid then searches that much further.
func (g *Grid) AddForm(shapes []Shape) Form {
	for _, shape := range shapes {
		g.extent = g.extent.Union(shape.Box)
	}
	g.forms = append(g.forms, shapes)
	return Form(len(g.forms) - 1)
}

// Set puts a form in a cell.
func (g *Grid) Set(column, row int, form Form) {
	key := chunkKey(column>>chunkShift, row>>chunkShift)
	cells := g.chunks[key]
	if cells == nil {
		cells = new(chunk)
		g.chunks[key] = cells
	}
	cells[cellIndex(column, row)] = form
}

func chunkKey(x, y int) uint64 { return uint64(uint32(x))<<32 | uint64(uint32(y)) }

func cellIndex(column, row int) int { return row&(chunkSide-1)<<chunkShift | column&(chunkSide-1) }

func floorDiv(a, b Px) int {
	if a < 0 {
		a -= b - 1
	}
	return int(a / b)
}

func (g *Grid) appendShapes(shapes []Shape, area Box) []Shape {
	local := area.Shift(-g.origin.X, -g.origin.Y)
	left, right := floorDiv(local.Left-g.extent.Right, g.cellWidth)+1, floorDiv(local.Right-g.extent.Left, g.cellWidth)
	top, bottom := floorDiv(local.Top-g.extent.Bottom, g.cellHeight)+1, floorDiv(local.Bottom-g.extent.Top, g.cellHeight)
	for y := top >> chunkShift; y <= bottom>>chunkShift; y++ {
		for x := left >> chunkShift; x <= right>>chunkShift; x++ {
			cells := g.chunks[chunkKey(x, y)]
			if cells == nil {
				continue
			}
			first, last := max(left, x*chunkSide), min(right, (x+1)*chunkSide-1)
			for row := max(top, y*chunkSide); row <= min(bottom, (y+1)*chunkSide-1); row++ {
				for i, form := range cells[cellIndex(first, row):][:max(0, last-first+1)] {
					if form != 0 {
						shapes = g.appendCell(shapes, form, first+i, row, area)
					}
				}
			}
		}
	}
	return shapes
}

func (g *Grid) appendCell(shapes []Shape, form Form, column, row int, area Box) []Shape {
	x, y := g.origin.X+Px(column)*g.cellWidth, g.origin.Y+Px(row)*g.cellHeight
	parts := g.forms[form]
	for i := range parts {
		if box := parts[i].Shift(x, y); box.Overlaps(area) {
			shapes = appendPlaced(shapes, &parts[i], box, parts[i].mover)
		}
	}
	return shapes
}
