package solver

// region is the untried nodes of one tile.
type region struct {
	nodes  queue
	visits int32
	stamp  int32 // changes with its first node, which outdates its entries in the frontier
}

// frontier chooses what to try next, by turns in two orders. One follows the field, less keenly
// wherever it has already been. The other ignores the field and goes where it has been least, which
// gets it out of the field's dead ends.
type frontier struct {
	nodes          pages[node]
	spare          []int32 // places in nodes that are free again
	regions        []region
	regionIndex    map[digest]int32
	nearest, novel queue
}

const (
	visitCost   = 6  // of trying a region once more, against the field's distance
	turnCost    = 12 // of each decision in the air
	airMoveCost = 18 // so that a careful search tries plain moves first
	// crowd is the most nodes that wait in one region. It bounds the memory of a long search.
	crowd = 600
)

// add reports whether the node was kept.
func (f *frontier) add(n node) bool {
	key := n.region.with(bitsOf(n.due, n.airMoves))
	index, known := f.regionIndex[key]
	if !known {
		index = int32(len(f.regions))
		f.regionIndex[key] = index
		f.regions = append(f.regions, region{})
	}
	r := &f.regions[index]
	rank := int64(n.distance) + int64(n.cost)/2 + turnCost*int64(n.turns)
	if n.repeat {
		rank += 1 << 32
	}
	if last := len(r.nodes) - 1; last >= crowd {
		if r.nodes[last].rank <= rank {
			return false
		}
		f.spare, r.nodes = append(f.spare, r.nodes[last].item), r.nodes[:last]
	}
	item := f.store(n)
	if r.nodes.push(entry{rank: rank, item: item}); r.nodes[0].item == item {
		f.enlist(index)
	}
	return true
}

func (f *frontier) store(n node) int32 {
	if len(f.spare) == 0 {
		return f.nodes.add(&n)
	}
	item := f.spare[len(f.spare)-1]
	f.spare, *f.nodes.at(item) = f.spare[:len(f.spare)-1], n
	return item
}

func (f *frontier) enlist(index int32) {
	r := &f.regions[index]
	if r.stamp++; len(r.nodes) == 0 {
		return
	}
	n := f.nodes.at(r.nodes[0].item)
	distance := int64(n.distance) + int64(n.wounds)*hurtCost + turnCost*int64(n.turns) + airMoveCost*bitsOf(n.airMoves)
	f.nearest.push(entry{distance + visitCost*int64(r.visits), r.stamp, index})
	// Footholds are few, and most ways on start from one.
	worn := int64(r.visits) + 8*int64(n.wounds) + bitsOf(n.airMoves)
	if !n.standing {
		worn = 3*worn + 3
	}
	f.novel.push(entry{worn<<32 + distance, r.stamp, index})
}

// take gives the next node in one of the orders, unless none is left.
func (f *frontier) take(novel bool) (node, bool) {
	order := &f.nearest
	if novel {
		order = &f.novel
	}
	for len(*order) > 0 {
		e := order.pop()
		if r := &f.regions[e.item]; r.stamp == e.tie {
			item := r.nodes.pop().item
			f.spare = append(f.spare, item)
			r.visits++
			f.enlist(e.item)
			return *f.nodes.at(item), true
		}
	}
	return node{}, false
}
