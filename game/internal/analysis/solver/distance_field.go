package solver

import (
	"slices"

	"github.com/coyote/coyote/physics"
)

// Distances are in about the ticks that they take to run.
const (
	straightCost = 3
	diagonalCost = 4
	// The lattice is only a guess, so what it thinks impossible is dear rather than forbidden.
	shortfallCost = 120 // for each unit of reach that is lacking
	hazardCost    = 300
	currentCost   = 40 // for each cell against a current that outruns a swimmer
	// stageCost is added at the end of each stage, so that getting there is clearly better than being near.
	stageCost = 240
	unreached = 1 << 24
	// ring is the number of a flood's buckets, which is more than the dearest step costs.
	ring = 4096
)

// distanceField is the distance to a target from every cell of a lattice, for every amount of reach.
type distanceField struct {
	*lattice
	beyond   int32   // from the target to the end of the course
	rowEnds  []int32 // by cell: where its distances end, or 0 if it has none
	distance []int32
}

// label says that a cell is so far from the target for whoever is there with enough reach.
type label struct{ cell, need int32 }

// flood works a field out backward from its targets, nearest first.
type flood struct {
	*distanceField
	now     int32
	pending int
	blank   []int32       // a cell's distances before it is reached
	buckets [ring][]label // by distance
}

// newDistanceField leads to a zone, and by the next field from there. A limit other than 0 is how far it spreads.
func newDistanceField(c *lattice, ends zone, next *distanceField, limit int32) *distanceField {
	f := &flood{
		distanceField: &distanceField{lattice: c, rowEnds: make([]int32, len(c.cells))},
		blank:         slices.Repeat([]int32{unreached}, c.most+1),
	}
	if limit == 0 {
		f.distance = make([]int32, 0, len(c.cells)*(c.most+1))
	}
	f.seed(ends, next)
	for ; f.pending > 0 && (limit == 0 || f.now < limit); f.now++ {
		bucket := &f.buckets[int(f.now)%len(f.buckets)]
		for len(*bucket) > 0 {
			next := (*bucket)[len(*bucket)-1]
			*bucket = (*bucket)[:len(*bucket)-1]
			f.pending--
			f.spread(int(next.cell), int(next.need))
		}
	}
	return f.distanceField
}

// seed starts each cell of a zone at what the next field makes of it, beyond the best of them.
func (f *flood) seed(ends zone, next *distanceField) {
	const dearest = ring / 2
	least := int32(unreached)
	for index := range f.cells {
		if next != nil && ends.has(index) && !f.cells[index].blocked {
			least = min(least, next.atCell(index, f.most))
		}
	}
	if f.beyond = least + stageCost; next == nil {
		f.beyond = 0
	} else if least == unreached {
		f.beyond = min(unreached/2, next.beyond+dearest)
	}
	for index := range f.cells {
		switch {
		case !ends.has(index):
		case least == unreached:
			f.offer(index, 0, 0)
		default:
			for need := 0; need <= f.most && next.atCell(index, f.most) < unreached; need++ {
				f.offer(index, need, min(dearest, next.atCell(index, need)-least))
			}
		}
	}
}

func (f *distanceField) row(index int) []int32 {
	end := int(f.rowEnds[index])
	return f.distance[end-f.most-1 : end]
}

func (f *flood) offer(index, need int, cost int32) {
	here := f.cells[index]
	if here.blocked {
		return
	}
	if need <= int(here.refill) {
		need = 0
	}
	if need > f.most {
		need, cost = f.most, cost+shortfallCost
	}
	if here.harmful {
		cost += hazardCost
	}
	if f.rowEnds[index] == 0 {
		f.distance = append(f.distance, f.blank...)
		f.rowEnds[index] = int32(len(f.distance))
	}
	row, distance := f.row(index), f.now+cost
	if row[need] <= distance {
		return
	}
	for more := need; more < len(row) && row[more] > distance; more++ {
		row[more] = distance
	}
	bucket := &f.buckets[int(distance)%len(f.buckets)]
	*bucket = append(*bucket, label{int32(index), int32(need)})
	f.pending++
}

// spread offers every move that ends at a label to the cell where it starts.
func (f *flood) spread(index, need int) {
	if row := f.row(index); row[need] < f.now || need > 0 && row[need-1] <= f.now {
		return
	}
	if need > 0 {
		f.offer(index, need-1, shortfallCost)
	}
	column, row := index%f.columns, index/f.columns
	falling := need <= f.stored+glide // a fall keeps no more than this
	for side := -1; side <= 1; side++ {
		cost := int32(straightCost)
		if side != 0 {
			cost = diagonalCost
			if from, ok := f.index(column+side, row); ok {
				f.offer(from, need+1, straightCost+f.cells[from].against(-side, 0))
			}
			if need <= f.stored {
				f.spreadKick(column, row, side, need)
			}
		}
		if from, ok := f.index(column+side, row+1); ok {
			f.offer(from, max(need, glide)+1, cost+f.cells[from].against(-side, -1))
		}
		if from, ok := f.index(column+side, row-1); ok && falling {
			f.offer(from, need, cost+f.cells[from].against(-side, 1))
		}
	}
}

// spreadKick finds the wall jump that leads here. It goes up and away, so that two walls can be
// climbed and one alone cannot.
func (f *flood) spreadKick(column, row, side, need int) {
	for step := 1; step <= f.jump+glide; step++ {
		from, ok := f.index(column+side*step, row+min(step, f.jump))
		if !ok || f.cells[from].blocked || f.cells[from].harmful {
			return
		}
		if int(f.cells[from].wall) == side {
			f.offer(from, need, int32(step)*diagonalCost+int32(max(0, step-f.jump))*shortfallCost/8)
			return
		}
	}
}

// at gives the distance to the end of the course for feet at a point, or unreached.
func (f *distanceField) at(feet physics.Point, reach int) int32 {
	if index, ok := f.index(f.nearest(feet)); ok {
		return f.atCell(index, reach)
	}
	return unreached
}

func (f *distanceField) atCell(index, reach int) int32 {
	if index >= len(f.rowEnds) || f.rowEnds[index] == 0 {
		return unreached
	}
	return min(unreached, f.beyond+f.row(index)[min(reach, f.most)])
}
