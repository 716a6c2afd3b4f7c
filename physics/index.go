package physics

import (
	"cmp"
	"slices"
)

// Index finds, among boxes that never move, those that overlap an area.
type Index struct {
	// A tree of bounding boxes, each node followed by its descendants.
	nodes []indexNode
}

type indexNode struct {
	bounds Box
	item   int32 // -1 on a branch
	next   int32 // the first node after its descendants
}

// NewIndex indexes count items by the boxes that bounds gives for them.
func NewIndex(count int, bounds func(item int) Box) Index {
	leaves := make([]indexNode, count)
	for i := range leaves {
		leaves[i] = indexNode{bounds: bounds(i), item: int32(i)}
	}
	index := Index{nodes: make([]indexNode, 0, 2*count)}
	if count > 0 {
		index.add(leaves)
	}
	return index
}

func (x *Index) add(leaves []indexNode) {
	at, node := len(x.nodes), leaves[0]
	x.nodes = append(x.nodes, node)
	if len(leaves) > 1 {
		node.item = -1
		for _, leaf := range leaves {
			node.bounds = node.bounds.Union(leaf.bounds)
		}
		wide := node.bounds.Right-node.bounds.Left > node.bounds.Bottom-node.bounds.Top
		slices.SortFunc(leaves, func(a, b indexNode) int {
			if wide {
				return cmp.Compare(a.bounds.Center().X, b.bounds.Center().X)
			}
			return cmp.Compare(a.bounds.Center().Y, b.bounds.Center().Y)
		})
		x.add(leaves[:len(leaves)/2])
		x.add(leaves[len(leaves)/2:])
	}
	node.next = int32(len(x.nodes))
	x.nodes[at] = node
}

// Append adds the items that overlap area to items, in rising order.
func (x *Index) Append(items []int32, area Box) []int32 {
	start := len(items)
	x.visit(area, func(item int32) { items = append(items, item) })
	if len(items) > start+1 {
		slices.Sort(items[start:])
	}
	return items
}

func (x *Index) visit(area Box, found func(item int32)) {
	for at := int32(0); int(at) < len(x.nodes); {
		node := &x.nodes[at]
		if !node.bounds.Overlaps(area) {
			at = node.next
			continue
		}
		if node.item >= 0 {
			found(node.item)
		}
		at++
	}
}
