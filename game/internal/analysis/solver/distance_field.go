package solver

import (
	"math"

	"github.com/coyote/coyote/physics"
)

// Distances are in about the ticks that they take to run.
const (
	straightCost = 3
	diagonalCost = 4
	// The lattice is only a guess, so what it thinks impossible is dear rather than forbidden.
	shortfallCost = 120 // for each unit of reach that is lacking
	hazardCost    = 300
	unreached     = 1 << 24
)

// distanceField is the distance to a target from every cell of a lattice, for every amount of reach.
type distanceField struct {
	*lattice
	targets  []physics.Box
	distance []int32
}

// label says that a cell is so far from the target for whoever is there with enough reach.
type label struct{ cell, need int32 }

// flood works a field out backward from its targets, nearest first.
type flood struct {
	*distanceField
	now     int32
	pending int
	buckets [1024][]label // by distance, in a ring longer than the dearest step
}

func newDistanceField(c *lattice, targets []physics.Box) *distanceField {
	f := &flood{distanceField: &distanceField{lattice: c, targets: targets, distance: make([]int32, len(c.cells)*(c.most+1))}}
	for i := range f.distance {
		f.distance[i] = unreached
	}
	for _, target := range targets {
		c.each(touching(target).Grow(-3*px), func(index int, _ physics.Point) { f.offer(index, 0, 0) })
	}
	for ; f.pending > 0; f.now++ {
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

func (f *distanceField) row(index int) []int32 { return f.distance[index*(f.most+1):][:f.most+1] }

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
				f.offer(from, need+1, straightCost)
			}
			if need <= f.stored {
				f.spreadKick(column, row, side, need)
			}
		}
		if from, ok := f.index(column+side, row+1); ok {
			f.offer(from, max(need, glide)+1, cost)
		}
		if from, ok := f.index(column+side, row-1); ok && falling {
			f.offer(from, need, cost)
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

// at gives the distance for feet at a point. Where the lattice knows no way, a straight line orders
// places among themselves.
func (f *distanceField) at(feet physics.Point, reach int) int32 {
	if index, ok := f.index(f.nearest(feet)); ok {
		if distance := f.row(index)[min(reach, f.most)]; distance < unreached {
			return distance
		}
	}
	return unreached + int32(f.beeline(feet)/cellSize)*straightCost
}

// beeline is the straight distance from the feet to touching a target.
func (f *distanceField) beeline(feet physics.Point) physics.Px {
	least := physics.Px(math.MaxInt64)
	for _, target := range f.targets {
		box := touching(target)
		dx, dy := max(0, box.Left-feet.X, feet.X-box.Right)/px, max(0, box.Top-feet.Y, feet.Y-box.Bottom)/px
		least = min(least, physics.Px(physics.Sqrt(int64(dx*dx+dy*dy)))*px)
	}
	return least
}
