package solver

import (
	"cmp"
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// course is what a route must visit: some collectibles, then the goal if the map has one. Each is
// a stage with a field of its own.
type course struct {
	lattice *lattice
	collect []int
	goal    bool
	fields  []*distanceField
	beyond  []int32 // from each stage's target to the end
}

func newCourse(lv *level.Level, c *lattice, collect []int) *course {
	co := &course{lattice: c, collect: slices.Clone(collect), goal: len(lv.Goals) > 0}
	var goals []physics.Box
	for _, goal := range lv.Goals {
		goals = append(goals, goal.Box)
	}
	from := func(f *distanceField, index int) int32 { return f.at(lv.Collectibles[index].Box.Feet(), c.most) }
	if co.goal {
		last := newDistanceField(c, goals)
		slices.SortStableFunc(co.collect, func(a, b int) int { return cmp.Compare(from(last, b), from(last, a)) })
		co.fields, co.beyond = []*distanceField{last}, []int32{0}
	}
	// Many fields would cost more than they save, so those of a long list are straight lines.
	if len(collect)*len(c.cells)*(c.most+1) > 1<<25 {
		c = &lattice{}
	}
	for _, index := range slices.Backward(co.collect) {
		var rest int32
		if len(co.fields) > 0 {
			rest = min(1<<30, co.beyond[0]+from(co.fields[0], index))
		}
		co.fields = slices.Insert(co.fields, 0, newDistanceField(c, []physics.Box{lv.Collectibles[index].Box}))
		co.beyond = slices.Insert(co.beyond, 0, rest)
	}
	return co
}

// stage is the first whose target is still to be reached.
func (co *course) stage(w *world.World) int {
	for stage, index := range co.collect {
		if !w.HasCollected(index) {
			return stage
		}
	}
	return len(co.collect)
}

// done reports whether the route may end here. With no goal to end at, that takes a safe landing.
func (co *course) done(w *world.World) bool {
	return (w.Finished() || !co.goal && w.Player().Ground().Standing) && co.stage(w) == len(co.collect)
}

func (co *course) distance(stage int, feet physics.Point, reach int) int32 {
	if stage == len(co.fields) {
		return 0
	}
	return co.beyond[stage] + co.fields[stage].at(feet, reach)
}
