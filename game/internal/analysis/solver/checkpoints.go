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

// taking is a route that ends on the tick on which it takes a checkpoint.
type taking struct {
	checkpoint int
	route      tape
}

// respawn retries, and sums up all that decides what can be done from there.
func (v *venue) respawn(w *world.World) digest {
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
func (v *venue) after(start *world.World, route tape) *world.World {
	w := start.Fork()
	for tick := range route {
		w.Step(route.input(tick), &v.tuning)
	}
	return w
}

func (v *venue) takingsOn(start *world.World, route tape) (takings []taking) {
	w := start.Fork()
	for tick := range route {
		w.Step(route.input(tick), &v.tuning)
		if !w.Finished() && slices.Contains(w.EventNames(), "checkpoint") {
			takings = append(takings, taking{w.Checkpoint(), route[:tick+1]})
		}
	}
	return takings
}

// eachCheckpoint finds a way on from every checkpoint that it can reach. It takes the later ones first,
// so that a way need only go as far as the next.
func (j *solving) eachCheckpoint(toGoal *course, route tape) (respawns []Respawn, unreached []int, err error) {
	takings := j.takingsOn(j.start, route)
	for index := range j.start.Level.Checkpoints {
		if slices.ContainsFunc(takings, func(t taking) bool { return t.checkpoint == index }) {
			continue
		}
		if t, ok := j.reachCheckpoint(index, route); ok {
			takings = append(takings, t)
		} else {
			unreached = append(unreached, index)
		}
	}
	slices.SortStableFunc(takings, func(a, b taking) int { return len(b.route) - len(a.route) })
	known := map[digest]tape{}
	for _, t := range takings {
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
func (j *solving) reachCheckpoint(index int, route tape) (taking, bool) {
	e := errand{stops: j.stopsAt("checkpoint", []int{index})}
	if j.lattice.sealedOff(j.start, &e) != nil {
		return taking{}, false
	}
	s := newSearch(j.venue, j.start, newCourse(j.lattice, j.start, e), j.mannerFor(timelyRoute))
	s.patience = j.patience
	s.branchFrom(route)
	for _, t := range j.takingsOn(j.start, j.run(s, j.effort)) {
		if t.checkpoint == index {
			return t, true
		}
	}
	return taking{}, false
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
		s.admit(proposed)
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
		s := newSearch(j.venue, w, co, j.mannerFor(timelyRoute))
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
