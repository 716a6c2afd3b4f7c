package level

import (
	"cmp"
	"slices"
)

// spatialIndex finds which of many rectangles touch an area, at a cost that follows the answer.
// It is a balanced tree laid out in a slice: the middle of each stretch is its root.
type spatialIndex struct {
	nodes []indexNode
	found []int32
}

type indexNode struct {
	own, subtree Rect
	id           int32
}

func newSpatialIndex(areas []Rect) spatialIndex {
	nodes := make([]indexNode, len(areas))
	for i, area := range areas {
		nodes[i] = indexNode{own: area, id: int32(i)}
	}
	arrange(nodes)
	return spatialIndex{nodes, make([]int32, 0, len(areas))}
}

func arrange(nodes []indexNode) {
	if len(nodes) == 0 {
		return
	}
	all := nodes[0].own
	for _, node := range nodes {
		all = all.union(node.own)
	}
	wide := all.Right-all.Left > all.Bottom-all.Top
	slices.SortFunc(nodes, func(a, b indexNode) int {
		if wide {
			return cmp.Compare(a.own.Left+a.own.Right, b.own.Left+b.own.Right)
		}
		return cmp.Compare(a.own.Top+a.own.Bottom, b.own.Top+b.own.Bottom)
	})
	middle := len(nodes) / 2
	nodes[middle].subtree = all
	arrange(nodes[:middle])
	arrange(nodes[middle+1:])
}

// touching lists the rectangles' numbers in rising order. The list is valid until the next call.
func (s *spatialIndex) touching(area Rect) []int32 {
	s.found = s.found[:0]
	s.search(s.nodes, area)
	slices.Sort(s.found)
	return s.found
}

func (s *spatialIndex) search(nodes []indexNode, area Rect) {
	middle := len(nodes) / 2
	if len(nodes) == 0 || !nodes[middle].subtree.overlaps(area) {
		return
	}
	if nodes[middle].own.overlaps(area) {
		s.found = append(s.found, nodes[middle].id)
	}
	s.search(nodes[:middle], area)
	s.search(nodes[middle+1:], area)
}
