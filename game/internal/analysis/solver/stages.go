package solver

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
)

// stop is a thing that a route must touch on its way.
type stop struct {
	*world.Thing
	onAtFirst bool
}

func (s *stop) touched(status *world.Status) bool { return status.On != s.onAtFirst }

// errand is what a route must do: touch some things, then reach a goal if there is any.
type errand struct {
	stops []stop
	goals []physics.Box
}

// target is a place that a message can name.
type target struct {
	name  string
	boxes []physics.Box
}

func targetOf(t *world.Thing) target {
	return target{fmt.Sprintf("%s %d", t.Class, t.Index+1), []physics.Box{t.Box}}
}

func (e *errand) targets() (targets []target) {
	for _, s := range e.stops {
		targets = append(targets, targetOf(s.Thing))
	}
	if len(e.goals) > 0 {
		targets = append(targets, target{"the goal", e.goals})
	}
	return targets
}

// done reports whether the route may end here. With no goal to end at, that takes a safe landing.
func (e *errand) done(w *world.World) bool {
	if !w.Finished() && (len(e.goals) > 0 || !hasFoothold(w.Player())) {
		return false
	}
	for i := range e.stops {
		if status := w.Status(e.stops[i].Thing); !e.stops[i].touched(&status) || status.Follows {
			return false
		}
	}
	return true
}

// stage is the part of a course that leads to one stop, giver or goal.
type stage struct {
	target
	ends        zone
	arrangement *arrangement
	length      int32 // by the plan; 0 if there is none
	field       *distanceField

	// What the earlier stages must have brought about.
	stop  *stop
	needs []need
}

// course is an errand as stages, each with a field of its own. Every field measures to the errand's end.
type course struct {
	errand
	lattice *lattice
	stages  []stage
}

func newCourse(c *lattice, start *world.World, e errand) *course {
	co := &course{errand: e, lattice: c}
	var open *arrangement
	if c.wires != nil {
		open = c.allOpen()
	}
	if len(e.goals) > 0 && len(e.stops) > 1 {
		toGoal := newDistanceField(c.arranged(open), c.zoneTouching(sure, e.goals...), nil, 0)
		from := func(s stop) int32 { return toGoal.at(s.Box.Feet(), c.most) }
		co.stops = slices.SortedStableFunc(slices.Values(e.stops), func(a, b stop) int { return cmp.Compare(from(b), from(a)) })
	}
	if len(c.giversIn(start)) > 0 {
		co.follow(plan(c, start, &co.errand))
	} else if c.wires != nil {
		fixed := c.arrange(func(i int) bool { return c.fixtures[i].shutAtFirst })
		open = &fixed
	}
	if co.stages == nil {
		for i, t := range co.targets() {
			co.stages = append(co.stages, stage{target: t, ends: c.zoneTouching(sure, t.boxes...), arrangement: open})
			if i > 0 {
				co.stages[i].stop = &co.stops[i-1]
			}
		}
	}
	co.flood()
	return co
}

// flood makes the fields, from the last stage to the first.
func (co *course) flood() {
	const slack, mostEntries = 900, 1 << 26
	var next *distanceField
	entries := 0
	for i := len(co.stages) - 1; i >= 0; i-- {
		s, limit := &co.stages[i], int32(0)
		if i > 0 && s.length > 0 && s.stop == nil {
			limit = 2*s.length + slack // further off, an earlier stage leads the way
		}
		if entries < mostEntries {
			s.field = newDistanceField(co.lattice.arranged(s.arrangement), s.ends, next, limit)
		} else {
			// Many fields would cost more than they save, so the rest are straight lines.
			s.field = &distanceField{lattice: &lattice{}, beyond: min(unreached/2, next.beyond+stageCost)}
		}
		next, entries = s.field, entries+len(s.field.distance)
	}
	for i := range co.stages {
		for j := range co.stages[i].needs {
			n := &co.stages[i].needs[j]
			n.until = co.stages[n.usedIn].field.atCell(int(n.usedAt.cell), int(n.usedAt.reach))
		}
	}
}
