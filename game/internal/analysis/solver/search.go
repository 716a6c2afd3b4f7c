package solver

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/coyote/coyote/game/world"
)

// batch is how many nodes are tried between merges. It is fixed, and results are merged in the order
// of their nodes, so the number of cores cannot change the route.
const batch = 32

type search struct {
	*searchSetup
	start   *world.World
	course  *course
	prices  prices
	workers []*worker
	twin    *twin           // nil unless the route must also play in another level
	known   map[digest]tape // ways to the goal from the states that a respawn can give

	sweep    *sweep // nil unless the search is quick
	frontier frontier
	deferred *deferred // nil unless the search is careful
	visits   []*visit
	seen     costs
	jobs     [batch]job

	// A search with patience gives up once it has simulated so many ticks without standing anywhere new.
	patience, newGroundAt int64
	stoodOn               map[digest]bool

	spent      int64
	length     int32    // the distance at the start
	least      int32    // distance so far
	improvedAt int64    // the effort spent when it last fell
	furthest   proposal // the foothold with the least distance
}

func newSearch(v *searchSetup, start *world.World, co *course, m routeStyle) *search {
	s := &search{
		searchSetup: v, start: start, course: co, prices: tidy(), least: math.MaxInt32,
		frontier: frontier{regionIndex: map[digest]int32{}}, seen: newCosts(), stoodOn: map[digest]bool{},
	}
	for range min(v.cores, batch) {
		w := start.Fork()
		s.workers = append(s.workers, &worker{search: s, world: w, now: newGlance(w), recording: newRecording(w)})
	}
	switch m {
	case carefulRoute:
		s.deferred = newDeferred()
	case quickRoute:
		s.sweep, s.prices = newSweep(fineGrain()), quick()
	case timelyRoute:
		s.sweep, s.prices = newSweep(roughGrain()), quick()
	case anyRoute:
	}
	p := start.Player()
	feet := p.Box().Feet()
	stage, distance := co.locate(newGlance(start), feet, co.lattice.most)
	first := node{parent: -1, standing: hasFoothold(p), last: true, distance: distance}
	s.length = distance%unreached + 1
	s.furthest = proposal{node: first, feet: feet, stage: stage}
	s.frontier.add(first)
	return s
}

// isNew also holds for a state that was seen before, but by a clearly worse way.
func (s *search) isNew(key digest, cost int32) bool {
	least, seen := s.seen.of(key)
	return !seen || cost+s.prices.move+s.prices.press <= least
}

// run gives a route, or nil when the effort is spent or nothing is left to try.
func (s *search) run(effort int64, report func()) tape {
	for s.spent < effort && !s.stalled() {
		jobs := s.plan(effort)
		if s.deferred != nil {
			s.resumeDeferred(len(jobs) == 0, effort)
			if len(jobs) == 0 {
				jobs = s.plan(effort)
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

// covered is the share of the way that lies behind the furthest foothold, out of a whole.
func (s *search) covered(whole int64) int64 {
	return max(0, whole-whole*int64(s.furthest.distance%unreached)/int64(s.length))
}

// haste is above 1 for a search that is spending its effort faster than it covers the way.
// On a long level, a route that is a little less quick or careful is better than none.
func (s *search) haste(effort int64) int64 {
	const whole, allowance, doubling = 1000, 100, 40
	behind := whole*s.spent/effort - allowance - s.covered(whole)/2
	return 1 << max(0, min(5, behind/doubling))
}

func (s *search) stalled() bool { return s.patience > 0 && s.spent-s.newGroundAt > s.patience }

func (s *search) plan(effort int64) []job {
	// The field has most turns while it leads somewhere, and half of them once it has stalled.
	const stall = 300_000
	novelEvery := 8
	if s.spent-s.improvedAt > stall {
		novelEvery = 2
	}
	if swept := s.sweep.take(s.haste(effort) > 1); len(swept) > 0 {
		for i, n := range swept {
			s.assign(i, n)
		}
		return s.jobs[:len(swept)]
	}
	for i := range s.jobs {
		if i == 0 && s.planWidening() {
			continue
		}
		n, ok := s.frontier.take(i%novelEvery == novelEvery-1)
		if !ok {
			return s.jobs[:i]
		}
		s.assign(i, n)
	}
	return s.jobs[:]
}

func (s *search) assign(place int, n node) {
	next := &visit{node: n}
	if n.parent < 0 {
		if s.start.Snapshot(&next.state); s.twin != nil {
			next.twin = new(world.State)
			s.twin.start.Snapshot(next.twin)
		}
	}
	s.jobs[place] = job{visit: next, index: int32(len(s.visits)), proposals: s.jobs[place].proposals[:0]}
	s.visits = append(s.visits, next)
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
		for i := range j.proposals {
			s.admit(&j.proposals[i])
		}
	}
	return arrival
}

func (s *search) admit(f *proposal) {
	if !s.isNew(f.fine, f.cost) {
		return
	}
	f.repeat = !s.isNew(f.coarse, f.cost)
	if !s.frontier.add(f.node) {
		return
	}
	if s.seen.set(f.fine, f.cost); !f.repeat {
		s.seen.set(f.coarse, f.cost)
	}
	if f.due {
		return
	}
	s.sweep.add(&f.node)
	if s.deferred != nil && f.standing {
		s.deferred.open(&f.node, s.spent)
	}
	if f.distance < s.least {
		s.least, s.improvedAt = f.distance, s.spent
	}
	if f.standing {
		if ground := digest(1).with(int64(f.stage), int64(f.feet.X/(2*tile)), int64(f.feet.Y/tile)); !s.stoodOn[ground] {
			s.stoodOn[ground], s.newGroundAt = true, s.spent
		}
	}
	if f.standing && f.distance < s.furthest.distance {
		s.furthest = *f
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
