package solver

import (
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Respawn is a way to the goal by a respawn at a checkpoint.
type Respawn struct {
	Checkpoint int // its index in the level
	// Route goes from the spawn to the checkpoint, retries, and finishes. It may retry at later checkpoints too.
	Route replay.Script
}

// Stranded is the error for a checkpoint from which the search found no way to the goal.
type Stranded struct {
	Checkpoint int // its index in the level
	ID         int // of its object in Tiled
	At         physics.Point
	Cause      *GaveUp
}

func (s *Stranded) Error() string {
	return fmt.Sprintf("after a respawn at checkpoint %d (object %d, at x=%.0f y=%.0f): %v", s.Checkpoint+1, s.ID, s.At.X.Float(), s.At.Y.Float(), s.Cause)
}

func (s *Stranded) Unwrap() error { return s.Cause }

// checkpointRoute is a route that ends on the tick on which it takes a checkpoint.
type checkpointRoute struct {
	checkpoint int
	route      tape
}

// respawn retries, and sums up all that decides what can be done from there.
func (v *searchSetup) respawn(w *world.World) digest {
	w.Step(inputOf(0, player.Retry), &v.tuning)
	feet := w.Player().Box().Feet()
	key := digest(1).with(int64(w.Checkpoint()), int64(feet.X), int64(feet.Y))
	for i := range w.Things() {
		if t := &w.Things()[i]; t.Traits != (world.Traits{}) {
			status := w.Status(t)
			key = key.with(bitsOf(status.On, status.Follows, status.Waiting), int64(status.PathTick), int64(status.Left))
		}
	}
	return key
}

// joins reports whether a retry would now give a state from which a way is known.
func (k *worker) joins() bool {
	if len(k.known) == 0 {
		return false
	}
	k.world.Snapshot(&k.spare)
	_, known := k.known[k.respawn(k.world)]
	k.world.Restore(&k.spare)
	return known
}

// after gives the world at the end of a route.
func (v *searchSetup) after(start *world.World, route tape) *world.World {
	w := start.Fork()
	for tick := range route {
		w.Step(route.input(tick), &v.tuning)
	}
	return w
}

func (v *searchSetup) checkpointRoutesOn(start *world.World, route tape) (taken []checkpointRoute) {
	w := start.Fork()
	for tick := range route {
		w.Step(route.input(tick), &v.tuning)
		if !w.Finished() && slices.Contains(w.EventNames(), "checkpoint") {
			taken = append(taken, checkpointRoute{w.Checkpoint(), route[:tick+1]})
		}
	}
	return taken
}

// eachCheckpoint finds a way on from every checkpoint that it can reach. It takes the later ones first,
// so that a way need only go as far as the next.
func (j *solving) eachCheckpoint(toGoal *course, route tape) (respawns []Respawn, unreached []int, err error) {
	taken := j.checkpointRoutesOn(j.start, route)
	for index := range j.start.Level.Checkpoints {
		if slices.ContainsFunc(taken, func(t checkpointRoute) bool { return t.checkpoint == index }) {
			continue
		}
		if t, ok := j.reachCheckpoint(index, route); ok {
			taken = append(taken, t)
		} else {
			unreached = append(unreached, index)
		}
	}
	slices.SortStableFunc(taken, func(a, b checkpointRoute) int { return len(b.route) - len(a.route) })
	known := map[digest]tape{}
	for _, t := range taken {
		w := j.after(j.start, t.route)
		key := j.respawn(w)
		if known[key] == nil {
			way, gaveUp := j.wayOn(w, toGoal, known)
			if gaveUp != nil {
				at := j.start.Level.Checkpoints[t.checkpoint]
				return nil, nil, &Stranded{t.checkpoint, at.ID, at.Box.Feet(), gaveUp}
			}
			known[key] = slices.Concat(tape{player.Retry}, way)
		}
		respawns = append(respawns, Respawn{t.checkpoint, slices.Concat(t.route, known[key]).script()})
	}
	slices.Reverse(respawns)
	return respawns, unreached, nil
}

// reachCheckpoint searches for one that a route passes by, from anywhere on that route.
func (j *solving) reachCheckpoint(index int, route tape) (checkpointRoute, bool) {
	e := errand{stops: j.stopsAt("checkpoint", []int{index})}
	if j.lattice.sealedOff(j.start, &e) != nil {
		return checkpointRoute{}, false
	}
	s := newSearch(j.searchSetup, j.start, newCourse(j.lattice, j.start, e), j.styleFor(timelyRoute))
	s.patience = j.patience
	s.branchFrom(route)
	for _, t := range j.checkpointRoutesOn(j.start, j.run(s, j.effort)) {
		if t.checkpoint == index {
			return t, true
		}
	}
	return checkpointRoute{}, false
}

// branchFrom adds footholds along a route to a search that has not begun.
func (s *search) branchFrom(route tape) {
	const spacing = 20
	k, from := s.workers[0], int32(0)
	root := &visit{node: node{parent: -1}}
	s.start.Snapshot(&root.state)
	s.visits = append(s.visits, root)
	for tick := range route {
		k.world.Step(route.input(tick), &s.tuning)
		parent, p := s.visits[from], k.world.Player()
		piece := route[parent.tick : tick+1]
		if k.world.Finished() || len(piece) < longestWait && (len(piece) < spacing || !hasFoothold(p)) {
			continue
		}
		status := p.Status(&s.tuning)
		n := node{parent: from, move: move{tape: &piece}, ticks: uint16(len(piece)), tick: int32(tick + 1), cost: int32(tick + 1), last: true}
		proposed := k.describe(n, p, &status, unmarked)
		s.admit(&proposed)
		next := &visit{node: proposed.node}
		k.world.Snapshot(&next.state)
		from, s.visits = int32(len(s.visits)), append(s.visits, next)
	}
}

// wayOn finds a way to the goal from a respawn.
func (j *solving) wayOn(w *world.World, toGoal *course, known map[digest]tape) (tape, *GaveUp) {
	if sealed := j.lattice.sealedOff(w, &toGoal.errand); sealed != nil {
		return nil, sealed
	}
	try := func(co *course, effort int64) (*search, tape) {
		s := newSearch(j.searchSetup, w, co, j.styleFor(timelyRoute))
		s.known = known
		return s, j.run(s, effort)
	}
	// The plan from the spawn mostly serves, and saves making another.
	planned, effort := len(toGoal.stages) > 1 || j.lattice.wires != nil, j.effort
	if planned {
		effort /= 4
	}
	s, way := try(toGoal, effort)
	if way == nil && planned {
		s, way = try(newCourse(j.lattice, w, toGoal.errand), j.effort)
	}
	if way == nil {
		return nil, s.gaveUp(j.effort)
	}
	if end := j.after(w, way); !end.Finished() {
		way = append(way, known[j.respawn(end)]...)
	}
	return way, nil
}
