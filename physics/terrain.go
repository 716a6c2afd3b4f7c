package physics

// Terrain is the part of a level that never moves. It is safe to share between goroutines.
type Terrain struct {
	bounds Box
	grids  []*Grid
	shapes []Shape
	index  Index
}

// NewTerrain gathers tile grids and loose shapes. The grids must not change afterwards.
func NewTerrain(bounds Box, grids []*Grid, shapes []Shape) *Terrain {
	return &Terrain{bounds, grids, shapes, NewIndex(len(shapes), func(i int) Box { return shapes[i].Box })}
}

// Bounds is the map's extent. Its left and right edges are walls of any height.
func (t *Terrain) Bounds() Box { return t.bounds }

// AppendShapes adds the shapes whose bounds overlap area. The map's side walls are not among them.
func (t *Terrain) AppendShapes(shapes []Shape, area Box) []Shape {
	for _, grid := range t.grids {
		shapes = grid.appendShapes(shapes, area)
	}
	t.index.visit(area, func(item int32) { shapes = append(shapes, t.shapes[item]) })
	return shapes
}

func (t *Terrain) appendSideWalls(shapes []Shape, area Box) []Shape {
	const far = Pixel << 24
	if area.Left < t.bounds.Left {
		shapes = append(shapes, Rect(Box{-far, -far, t.bounds.Left, far}, Solid))
	}
	if area.Right > t.bounds.Right {
		shapes = append(shapes, Rect(Box{t.bounds.Right, -far, far, far}, Solid))
	}
	return shapes
}
