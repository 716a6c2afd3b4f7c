package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// A search of a long level that meets one hard room spends its effort on the rooms behind it. Searching from one
// checkpoint to the next cannot, but nor can it go back for a better start, so it is tried second.

// leastLegs is the checkpoints that a level must have for legs to be any shorter than the whole.
const leastLegs = 3

// legsAlong cuts an errand at the checkpoints that a route to the goal takes. Each stop goes where that route passes nearest.
func (j *solving) legsAlong(guide tape, whole errand) []errand {
	taken := j.checkpointRoutesOn(j.start, guide)
	legs := make([]errand, len(taken)+1)
	nearest, legOf := make([]physics.Px, len(whole.stops)), make([]int, len(whole.stops))
	w, leg := j.start.Fork(), 0
	for tick := range guide {
		w.Step(guide.input(tick), &j.tuning)
		for i, s := range whole.stops {
			if off := between(w.Player().Box().Center(), s.Box); tick == 0 || off < nearest[i] {
				nearest[i], legOf[i] = off, leg
			}
		}
		if leg < len(taken) && len(taken[leg].route) == tick+1 {
			leg++
		}
	}
	for i, s := range whole.stops {
		legs[legOf[i]].stops = append(legs[legOf[i]].stops, s)
	}
	for i, t := range taken {
		legs[i].stops = append(legs[i].stops, j.stopsAt("checkpoint", []int{t.checkpoint})...)
	}
	legs[len(taken)].goals = whole.goals
	return legs
}

// byLegs gives a route for the whole errand, or nil. Each leg is searched in the first of some styles that finds a way.
func (j *solving) byLegs(guide tape, whole errand, effort int64, styles ...routeStyle) (route tape) {
	legs, limit := j.legsAlong(guide, whole), j.spent+effort
	for i, leg := range legs {
		w := j.after(j.start, route)
		leg.stops = slices.DeleteFunc(leg.stops, func(s stop) bool { return s.doneIn(w) })
		if len(leg.stops)+len(leg.goals) == 0 {
			continue
		}
		var way tape
		co := newCourse(j.lattice, w, leg)
		for _, m := range styles {
			// A leg may take a few times its share, since most take far less.
			if share := min(limit-j.spent, max(effort/8, 3*(limit-j.spent)/int64(len(legs)-i))); way == nil {
				way = j.run(newSearch(j.searchSetup, w, co, m), share)
			}
		}
		if way == nil {
			return nil
		}
		if route = append(route, way...); len(leg.goals) == 0 {
			route = append(route, 0) // the next search begins with no button down
		}
	}
	if !whole.done(j.after(j.start, route)) {
		return nil
	}
	return route
}

func (s *stop) doneIn(w *world.World) bool {
	status := w.Status(s.Thing)
	return s.touched(&status) && !status.Follows
}

// rescue searches by legs where the search of the whole has failed. With no guide it first finds one.
func (j *solving) rescue(guide tape, whole errand, careful bool) tape {
	if len(whole.goals) == 0 || len(j.start.Level.Checkpoints) < leastLegs {
		return nil
	}
	if guide == nil {
		toGoal := newCourse(j.lattice, j.start, errand{goals: whole.goals})
		guide = j.run(newSearch(j.searchSetup, j.start, toGoal, j.styleFor(quickRoute)), j.effort)
	}
	switch {
	case guide == nil:
		return nil
	case careful:
		return j.byLegs(guide, whole, 2*j.effort, carefulRoute, j.styleFor(timelyRoute))
	}
	return j.byLegs(guide, whole, j.effort, j.styleFor(timelyRoute), anyRoute)
}
