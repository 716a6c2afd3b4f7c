package solver

import (
	"math"
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
)

// waypoint is a cell on a way across the lattice, and the situation there.
type waypoint struct {
	cell, situation int32
	parent          int32
	cost            int32
	left            int16 // of the distance that can be gone before what is timed runs out
	reach           uint8
	change          change // that led here from the parent
}

// planner finds which givers a way needs and in what order. It floods the lattice forward, through
// every situation that it can bring about.
type planner struct {
	*situations
	stops []zone
	goal  zone // nil if the last stop ends the way
	busy  zone // where any giver can be set off

	settled pages[waypoint]
	// A cell admits a few situations freely, and after that only one in which more has been done.
	crowd   []uint8
	richest []uint16
	// blows is the most of any situation, by the stops visited. One that is behind in a fight is given up.
	blows []int
	// visited is the most stops of any situation. In a fight, or a plan that has grown large, one with fewer is given up.
	visited int

	now     int32
	pending int
	buckets [ring][]waypoint
}

const (
	strikeCost     = 12 // so that a plan sets off only what it needs
	freeSituations = 8
	mostSituations = 1024
	mostWaypoints  = 6_000_000
)

// plan gives a way from the player through an errand's stops, or nil.
func plan(c *lattice, start *world.World, e *errand) (*situations, []waypoint) {
	p := &planner{situations: newSituations(c, start), busy: c.newZone(), crowd: make([]uint8, len(c.cells)), richest: make([]uint16, len(c.cells))}
	p.blows = make([]int, len(e.stops)+1)
	for _, stop := range e.stops {
		p.stops = append(p.stops, c.zoneTouching(sure, stop.Box))
	}
	if len(e.goals) > 0 {
		p.goal = c.zoneTouching(sure, e.goals...)
	}
	for _, g := range p.givers {
		for i := range p.busy {
			p.busy[i] |= g.zone[i]
		}
	}
	if first, ok := c.index(c.nearest(start.Player().Box().Feet())); ok {
		p.offer(waypoint{cell: int32(first), parent: -1}, 0)
	}
	for ; p.pending > 0 && p.settled.length < mostWaypoints; p.now++ {
		bucket := &p.buckets[p.now%ring]
		for len(*bucket) > 0 {
			next := (*bucket)[len(*bucket)-1]
			*bucket, p.pending = (*bucket)[:len(*bucket)-1], p.pending-1
			if p.settle(next) {
				return p.situations, p.way()
			}
		}
	}
	return nil, nil
}

func (p *planner) way() (way []waypoint) {
	for at := p.settled.length - 1; at >= 0; at = p.settled.at(at).parent {
		way = append(way, *p.settled.at(at))
	}
	slices.Reverse(way)
	return way
}

func (p *planner) offer(w waypoint, cost int32) {
	at := p.all[w.situation]
	if at.settled != nil && at.settled[w.cell] > w.reach || w.situation >= mostSituations {
		return
	}
	w.cost = p.now + cost
	p.buckets[w.cost%ring] = append(p.buckets[w.cost%ring], w)
	p.pending++
}

// admits notes a waypoint, unless one as good came before it.
func (p *planner) admits(w *waypoint, at *situation) bool {
	if at.blows < p.blows[at.visited] || at.visited < p.visited && (at.blows > 0 || p.settled.length > mostWaypoints/6) {
		return false
	}
	p.visited = max(p.visited, at.visited)
	if p.blows[at.visited] = at.blows; at.settled == nil {
		at.settled = make([]uint8, len(p.cells))
	}
	switch known := at.settled[w.cell]; {
	case known > w.reach:
		return false
	case known > 0:
	case p.crowd[w.cell] < freeSituations:
		p.crowd[w.cell]++
	case at.richness <= p.richest[w.cell]:
		return false
	}
	at.settled[w.cell], p.richest[w.cell] = w.reach+1, max(p.richest[w.cell], at.richness)
	return true
}

// settle goes on from a waypoint, and reports whether the way ends there.
func (p *planner) settle(w waypoint) bool {
	at, index := p.all[w.situation], int(w.cell)
	here := p.under(&at.arrangement, index)
	if w.reach = max(w.reach, here.refill); !p.admits(&w, at) {
		return false
	}
	w.parent, w.change = p.settled.add(&w), change{}
	switch {
	case at.visited == len(p.stops) && (p.goal == nil || p.goal.has(index)):
		return true
	case at.visited < len(p.stops) && p.stops[at.visited].has(index):
		p.offerChange(w, change{kind: visitStop}, 0)
		return false
	case at.timed && w.left <= 0:
		p.offerChange(w, change{kind: runOut}, 0)
		return false
	case at.timed && (p.wires[index] != wire{}):
		p.offerChange(w, change{kind: runOut}, 0) // it may have served, and there is no more hurry
	}
	if !p.busy.has(index) || p.offerStrikes(w, at) {
		p.offerMoves(w, at, here)
	}
	return false
}

func (p *planner) offerChange(w waypoint, c change, cost int32) {
	if after := p.after(w.situation, c); after != w.situation {
		w.situation, w.change = after, c
		p.offer(w, cost)
	}
}

// offerStrikes reports whether the way can also go on with nothing set off.
func (p *planner) offerStrikes(w waypoint, at *situation) bool {
	for i := range p.givers {
		g := &p.givers[i]
		if !g.zone.has(int(w.cell)) || at.given[i] && !g.Traits.Toggles || g.Traits.Needs != "" && p.provider(at, g.Traits.Needs) < 0 {
			continue
		}
		struck := w
		if g.Traits.Lasts > 0 {
			// The player may well be twice as fast as the lattice, and a ring takes its time.
			struck.left = int16(min(math.MaxInt16, 2*int64(g.Traits.Lasts)+120*bitsOf((g.Traits.StruckBy&p.strikes()).Has(player.Howl))))
		}
		if g.touch.has(int(w.cell)) && !g.Traits.Toggles && !g.Path.Moves() {
			p.offerChange(struck, change{setOff, int32(i)}, 0)
			return false
		}
		p.offerChange(struck, change{setOff, int32(i)}, strikeCost)
	}
	return true
}

// offerMoves is the field's flood the other way round.
func (p *planner) offerMoves(w waypoint, at *situation, here cell) {
	column, row, reach := int(w.cell)%p.columns, int(w.cell)/p.columns, int(w.reach)
	for side := -1; side <= 1; side++ {
		cost := int32(straightCost)
		if side != 0 {
			cost = diagonalCost
			p.offerStep(w, at, column+side, row, max(0, reach-1), straightCost, int32(max(0, 1-reach))*shortfallCost+here.against(side, 0))
		}
		p.offerStep(w, at, column+side, row-1, max(glide, reach-1), cost, int32(max(0, glide+1-reach))*shortfallCost+here.against(side, -1))
		p.offerStep(w, at, column+side, row+1, min(reach, p.stored+glide), cost, here.against(side, 1))
	}
	for step := 1; here.wall != 0 && step <= p.jump+glide; step++ {
		to, up := column-int(here.wall)*step, row-min(step, p.jump)
		index, ok := p.index(to, up)
		if !ok || p.cells[index].blocked || p.cells[index].harmful || at.blocks[p.wires[index].barrier] {
			return
		}
		p.offerStep(w, at, to, up, p.stored, int32(step)*diagonalCost, int32(max(0, step-p.jump))*shortfallCost/8)
	}
}

func (p *planner) offerStep(w waypoint, at *situation, column, row, reach int, distance, doubt int32) {
	index, ok := p.index(column, row)
	if !ok || p.cells[index].blocked {
		return
	}
	cost := distance + doubt
	if p.cells[index].harmful {
		cost += hazardCost
	}
	if at.timed {
		// Haste costs a little, so that a timed switch is struck as late as can be.
		w.left, cost = w.left-int16(distance), cost+1
	}
	w.cell, w.reach = int32(index), uint8(min(reach, p.most))
	switch barrier := p.wires[index].barrier; {
	case !at.blocks[barrier]:
		p.offer(w, cost)
	case p.fixtures[barrier-1].spends():
		p.offerChange(w, change{unlock, int32(barrier - 1)}, cost+strikeCost)
	}
}
