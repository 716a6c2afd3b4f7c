package solver

import (
	"math"
)

// deferred holds the flights that must wait.
type deferred struct {
	nodes   []node
	detours queue // to regions that are open. They are many, and must not hold up the rest
	waiting queue
	opened  map[digest]bool // the regions that have a foothold
	least   int32           // distance of any foothold
	// These are readings of the effort spent.
	progressAt, widenedAt int64
}

func newDeferred() *deferred { return &deferred{opened: map[digest]bool{}, least: math.MaxInt32} }

func (s *deferred) put(n node) {
	s.nodes = append(s.nodes, n)
	s.enqueue(int32(len(s.nodes) - 1))
}

func (s *deferred) enqueue(item int32) {
	n, line := &s.nodes[item], &s.waiting
	if s.opened[n.region] {
		line = &s.detours
	}
	line.push(entry{s.waitOf(n), n.distance, item})
}

func (s *deferred) open(n *node, now int64) {
	// New ground that is no nearer may be the start of a long way round, and earns a little time.
	const credit = 8_000
	switch {
	case n.distance < s.least:
		s.least, s.progressAt = n.distance, now
	case n.standing && !s.opened[n.region]:
		s.progressAt = min(now, s.progressAt+credit)
	}
	s.opened[n.region] = true
}

// waitOf is longer for a flight that leads nowhere new, or no nearer.
func (s *deferred) waitOf(n *node) int64 {
	switch wait := int64(n.wait); {
	case s.opened[n.region]:
		return 4*wait + detourWait
	case n.distance >= s.least:
		return wait * 3 / 2
	default:
		return wait
	}
}

// release gives the next flight in a line that has waited long enough.
func (s *deferred) release(line *queue, waited int64) (node, bool) {
	for len(*line) > 0 && (*line)[0].rank <= waited {
		e := line.pop()
		if n := &s.nodes[e.item]; s.waitOf(n) <= e.rank {
			return *n, true
		}
		s.enqueue(e.item)
	}
	return node{}, false
}

// resumeDeferred moves a few flights to the frontier. An impatient search has nothing else to try.
func (s *search) resumeDeferred(impatient bool, effort int64) {
	const perBatch = 6
	haste := s.haste(effort)
	for i := range perBatch {
		line, waited := &s.deferred.waiting, haste*(s.spent-s.deferred.progressAt)
		if i == perBatch-1 {
			line = &s.deferred.detours
		}
		if impatient {
			waited = math.MaxInt64
		}
		n, ok := s.deferred.release(line, waited)
		if !ok {
			continue
		}
		if impatient = false; n.wait == 0 {
			n.overdue = true
		} else {
			n.due = false
			s.deferred.open(&n, s.spent)
		}
		s.frontier.add(n)
	}
}
