package world

import (
	"cmp"
	"slices"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// layout is what a world derives from its level, once.
type layout struct {
	level  *level.Level
	rules  physics.Rules
	movers []physics.Mover
	counts counts
	// firstFacts is the facts as a run starts. Those from hashedFacts on make no difference to play.
	firstFacts  []physics.Ticks
	hashedFacts int
	has         struct{ wind, water, ladders, surfaces bool }
	gusts       []*boss
	springs     []*Thing

	things     []Thing
	behaviours []behaviour   // of things
	areas      []physics.Box // of things, side by side for the step's sake
	index      physics.Index
	firstAfter [turns]int32 // the first thing of a later turn, at which a search for one kind can stop

	hooks      [moments][]func(*World)
	channels   map[string]*channel
	trips      []*trip
	shutters   []*shutter
	listeners  []listener
	safeGround *level.SafeGround
	// survey is the terrain and the movers at the start, for things that are placed on them.
	survey *physics.Space
}

func newLayout(lv *level.Level, rules physics.Rules) *layout {
	l, seen := &layout{level: lv, rules: rules, channels: map[string]*channel{}, safeGround: level.NewSafeGround(lv)}, map[string]int{}
	for _, o := range lv.Objects {
		if _, acts := kinds[o.Class]; acts {
			l.things = append(l.things, Thing{Object: o, Index: seen[o.Class], Area: o.Path.Travel(o.Box)})
			seen[o.Class]++
		}
	}
	slices.SortStableFunc(l.things, func(a, b Thing) int {
		return cmp.Or(cmp.Compare(kinds[a.Class].turn, kinds[b.Class].turn), cmp.Compare(a.Class, b.Class))
	})
	l.behaviours = make([]behaviour, len(l.things))
	for i := range l.things {
		t, k := &l.things[i], kinds[l.things[i].Class]
		t.number, t.firstFact = int32(i), len(l.firstFacts)
		l.behaviours[i] = k.place(l, t)
		t.facts = len(l.firstFacts) - t.firstFact
		l.areas = append(l.areas, t.Area)
		for later := k.turn; later < turns; later++ {
			l.firstAfter[later] = t.number + 1
		}
		if k.turn < rivalTurn {
			l.hashedFacts = len(l.firstFacts)
		}
		if t.Index == 0 {
			l.addHooks(k, l.behaviours[i:][:seen[t.Class]])
		}
	}
	l.index, l.survey = physics.NewIndex(len(l.areas), func(i int) physics.Box { return l.areas[i] }), nil
	l.runRivals()
	return l
}

func (l *layout) addHooks(k kind, all []behaviour) {
	for at, hook := range k.hooks {
		if hook != nil {
			l.hooks[at] = append(l.hooks[at], func(w *World) { hook(w, all) })
		}
	}
}

func (w *World) run(at moment) {
	for _, hook := range w.hooks[at] {
		hook(w)
	}
}

// claimFact gives the index of a number that checkpoints store.
func (l *layout) claimFact(first physics.Ticks) int {
	l.firstFacts = append(l.firstFacts, first)
	return len(l.firstFacts) - 1
}

func (l *layout) newSpace(absences []physics.Absence, facts []physics.Ticks) *physics.Space {
	space := physics.NewSpace(l.level.Terrain, l.movers, absences)
	space.UseRules(l.rules)
	space.UseStarts(facts)
	return space
}

// surveyed may be asked by the kinds whose turn is after the platforms'.
func (l *layout) surveyed() *physics.Space {
	if l.survey == nil {
		l.survey = l.newSpace(make([]physics.Absence, l.counts.absences), l.firstFacts)
	}
	return l.survey
}

// addBlock makes a thing of blockTurn solid, and gives the index of its absence.
func (l *layout) addBlock(t *Thing) int {
	t.Traits.Footing, t.Traits.Solid = true, true
	l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(t.Box, physics.Solid)})
	return claim(&l.counts.absences)
}
