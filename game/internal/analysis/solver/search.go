package solver

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
)

// batch is how many nodes are tried between merges. It is fixed, and results are merged in the order
// of their nodes, so the number of cores cannot change the route.
const batch = 32

type search struct {
	start   *world.World
	tuning  player.Tuning
	course  *course
	workers []*worker

	frontier frontier
	deferred *deferred // nil unless the search is careful
	visits   []*visit
	seen     map[digest]int32 // the least cost of getting to each key
	jobs     [batch]job

	spent      int64
	least      int32    // distance so far
	improvedAt int64    // the effort spent when it last fell
	furthest   proposal // the foothold with the least distance
}

func newSearch(start *world.World, tuning player.Tuning, co *course, cores int, careful bool) *search {
	s := &search{
		start: start, tuning: tuning, course: co, least: math.MaxInt32,
		frontier: frontier{regionIndex: map[digest]int32{}}, seen: map[digest]int32{},
	}
	for range min(cores, batch) {
		w := start.Fork()
		s.workers = append(s.workers, &worker{search: s, world: w, recording: newRecording(w)})
	}
	if careful {
		s.deferred = newDeferred()
	}
	p := start.Player()
	feet := p.Box().Feet()
	first := node{parent: -1, standing: p.Ground().Standing, last: true, distance: co.distance(0, feet, co.lattice.most)}
	s.furthest = proposal{node: first, feet: feet}
	s.frontier.add(first)
	return s
}

// isNew also holds for a state that was seen before, but by a clearly worse way.
func (s *search) isNew(key digest, cost int32) bool {
	least, seen := s.seen[key]
	return !seen || cost+moveCost+pressCost <= least
}

// run gives a route, or nil when the effort is spent or nothing is left to try.
func (s *search) run(effort int64, report func()) tape {
	for s.spent < effort {
		jobs := s.plan()
		if s.deferred != nil {
			s.resumeDeferred(len(jobs) == 0)
			if len(jobs) == 0 {
				jobs = s.plan()
			}
		}
		if len(jobs) == 0 {
			return nil
		}
		s.work(jobs)
		if arrival := s.merge(jobs); arrival != nil {
			return s.tapeBetween(0, *arrival)
		}
		report()
	}
	return nil
}

func (s *search) plan() []job {
	// The field has most turns while it leads somewhere, and half of them once it has stalled.
	const stall = 300_000
	novelEvery := 8
	if s.spent-s.improvedAt > stall {
		novelEvery = 2
	}
	for i := range s.jobs {
		if i == 0 && s.planWidening() {
			continue
		}
		n, ok := s.frontier.take(i%novelEvery == novelEvery-1)
		if !ok {
			return s.jobs[:i]
		}
		next := &visit{node: n}
		if n.parent < 0 {
			s.start.Snapshot(&next.state)
		}
		s.jobs[i] = job{visit: next, index: int32(len(s.visits)), proposals: s.jobs[i].proposals[:0]}
		s.visits = append(s.visits, next)
	}
	return s.jobs[:]
}

// planWidening fills the first job, if a flight is to be widened.
func (s *search) planWidening() bool {
	if s.deferred == nil {
		return false
	}
	flight, ok := s.deferred.toWiden(s.spent)
	if ok {
		index := s.runUpTo(&flight)
		s.jobs[0] = job{visit: s.visits[index], index: index, toWiden: &flight, proposals: s.jobs[0].proposals[:0]}
	}
	return ok
}

func (s *search) work(jobs []job) {
	var next atomic.Int32
	var group sync.WaitGroup
	for _, k := range s.workers {
		group.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(jobs); i = int(next.Add(1)) - 1 {
				k.expand(&jobs[i])
			}
		})
	}
	group.Wait()
}

func (s *search) merge(jobs []job) (arrival *node) {
	for i := range jobs {
		j := &jobs[i]
		s.spent += j.ticks
		if j.arrival != nil && (arrival == nil || j.arrival.cost < arrival.cost) {
			arrival = j.arrival
		}
		if j.toDefer != nil {
			s.deferred.put(*j.toDefer)
		}
		if j.toRetry {
			again := j.visit.node
			again.airMoves = true
			s.frontier.add(again)
		}
		for _, f := range j.proposals {
			s.admit(f)
		}
	}
	return arrival
}

func (s *search) admit(f proposal) {
	if !s.isNew(f.fine, f.cost) {
		return
	}
	f.repeat = !s.isNew(f.coarse, f.cost)
	if !s.frontier.add(f.node) {
		return
	}
	if s.seen[f.fine] = f.cost; !f.repeat {
		s.seen[f.coarse] = f.cost
	}
	if f.due {
		return
	}
	if s.deferred != nil && f.standing {
		s.deferred.open(&f.node, s.spent)
	}
	if f.distance < s.least {
		s.least, s.improvedAt = f.distance, s.spent
	}
	if f.standing && f.distance < s.furthest.distance {
		s.furthest = f
	}
}

// tapeBetween gives the way to a node from its ancestor at a tick.
func (s *search) tapeBetween(from int32, n node) (route tape) {
	for ; n.tick > from; n = s.visits[n.parent].node {
		for tick := int(n.ticks) - 1; tick >= 0; tick-- {
			route = append(route, n.move.at(tick))
		}
	}
	slices.Reverse(route)
	return route
}
