package level

import "github.com/coyote/coyote/physics"

// spatialIndex is a physics.Index over areas of the picture, with room for any answer.
type spatialIndex struct {
	tree  physics.Index
	found []int32
}

func newSpatialIndex(areas []Rect) spatialIndex {
	return spatialIndex{
		tree:  physics.NewIndex(len(areas), func(i int) physics.Box { return areas[i].box() }),
		found: make([]int32, 0, len(areas)),
	}
}

// touching lists the areas' numbers in rising order. The list is valid until the next call.
func (s *spatialIndex) touching(area Rect) []int32 { return s.tree.Append(s.found, area.box()) }
