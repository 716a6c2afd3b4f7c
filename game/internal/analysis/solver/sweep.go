package solver

import (
	"cmp"
	"slices"
)

// sweep makes a search quick. It cuts the way into bands of distance, and tries the few nodes that got
// to each band soonest before it goes on to the next. When it has none left, the frontier takes over
// until a new band is reached.
type sweep struct {
	grain
	bands map[int32]*band
	open  queue // the bands with nodes to try and turns left, the furthest from the end first
	taken []node
}

type band struct {
	nodes  []node // the soonest, each of another region
	tried  int
	listed bool
}

// grain is how closely a sweep looks. A band's turns are spread over batches, so that it can build on its own nodes.
type grain struct {
	bandWidth                           int32
	bandTurns, turnsAtOnce, bandsAtOnce int
}

// The rough grain takes half the effort, for a route that is some 5% slower.
func fineGrain() grain  { return grain{12, 18, 6, 3} }
func roughGrain() grain { return grain{24, 12, 4, 2} }

func newSweep(g grain) *sweep { return &sweep{grain: g, bands: map[int32]*band{}} }

// promise is when a node should get to the end, less a constant.
func promise(n *node) int32 { return n.cost + n.distance*2/3 - int32(n.momentum) }

// add leaves a wounded node to the frontier. It may be the first in a band only because the wound held it up in the air.
func (s *sweep) add(n *node) {
	if s == nil || n.wounds > 0 {
		return
	}
	number := n.distance / s.bandWidth
	b := s.bands[number]
	if b == nil {
		b = &band{}
		s.bands[number] = b
	}
	if b.tried >= s.bandTurns {
		return
	}
	if rival := slices.IndexFunc(b.nodes, func(other node) bool { return other.region == n.region }); rival < 0 {
		b.nodes = append(b.nodes, *n)
	} else if promise(n) < promise(&b.nodes[rival]) {
		b.nodes[rival] = *n
	}
	if !b.listed {
		b.listed = true
		s.open.push(entry{rank: -int64(number), item: number})
	}
}

// take gives the next batch, which is empty if the sweep has nothing to try. In haste, a band has one batch.
func (s *sweep) take(haste bool) []node {
	if s == nil {
		return nil
	}
	s.taken = s.taken[:0]
	var again []entry
	for range min(s.bandsAtOnce, len(s.open)) {
		e := s.open.pop()
		b := s.bands[e.item]
		slices.SortStableFunc(b.nodes, func(x, y node) int { return cmp.Compare(promise(&x), promise(&y)) })
		for turn := 0; turn < s.turnsAtOnce && len(b.nodes) > 0; turn++ {
			// The soonest may all be falling to their deaths, so footholds have every other turn.
			next := 0
			if turn%2 == 0 {
				next = max(0, slices.IndexFunc(b.nodes, func(n node) bool { return n.standing }))
			}
			s.taken, b.tried = append(s.taken, b.nodes[next]), b.tried+1
			b.nodes = slices.Delete(b.nodes, next, next+1)
		}
		if haste {
			b.tried = s.bandTurns
		}
		if b.listed = b.tried < s.bandTurns && len(b.nodes) > 0; b.listed {
			again = append(again, e)
		} else {
			b.nodes = nil
		}
	}
	for _, e := range again {
		s.open.push(e)
	}
	return s.taken
}
