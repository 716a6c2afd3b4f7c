package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
)

// staging turns a plan into a course's stages.
type staging struct {
	*course
	situations *situations
	last       *situation // of the plan
	began      int32      // the plan's cost as the latest stage began
	causes     []cause    // of each fixture's latest change
	takenIn    []int      // by giver: the stage that began with it
}

// cause is a giver, and the stage that begins when it is set off.
type cause struct {
	giver *world.Thing
	stage int
}

// follow makes the stages of a plan, if there is one.
func (co *course) follow(s *situations, way []waypoint) {
	if way == nil {
		return
	}
	end := way[len(way)-1]
	g := staging{course: co, situations: s, last: s.all[end.situation], causes: make([]cause, len(s.fixtures)), takenIn: make([]int, len(s.givers))}
	before := s.all[0]
	g.begin(before, nil)
	for _, w := range way {
		at := s.all[w.situation]
		switch w.change.kind {
		case setOff:
			giver := &s.givers[w.change.which]
			g.end(targetOf(giver.Thing), giver.zone, w)
			g.begin(at, s.milestone(giver))
			g.takenIn[w.change.which] = len(co.stages) - 1
			g.blame(before, at, int(w.change.which))
		case unlock:
			g.blame(before, at, s.provider(before, s.fixtures[w.change.which].Traits.Needs))
		case visitStop:
			visited := &co.stops[before.visited]
			if g.end(targetOf(visited.Thing), s.zoneTouching(sure, visited.Box), w); at.visited == len(co.stops) && len(co.goals) == 0 {
				return
			}
			g.begin(at, visited)
		case unchanged, runOut:
		}
		g.noteUses(w, at)
		before = at
	}
	g.end(target{"the goal", co.goals}, s.zoneTouching(sure, co.goals...), end)
}

// milestone makes a stop of a giver that nothing later can do without, though it may open no way itself.
func (s *situations) milestone(g *giver) *stop {
	calls := slices.ContainsFunc(s.givers, func(other giver) bool { return other.Traits.Needs == g.Traits.Gives })
	if g.Traits.Target || calls && g.Traits.Lasts == 0 && !g.Traits.Toggles {
		return &stop{g.Thing, g.carried}
	}
	return nil
}

func (g *staging) begin(at *situation, after *stop) {
	a := g.lattice.arrange(func(i int) bool {
		// What the plan opens with a key that it now has is as good as open.
		f := &g.lattice.fixtures[i]
		return at.blocks[i+1] && (!f.spends() || !g.last.latched[i] || g.situations.provider(at, f.Traits.Needs) < 0)
	})
	g.stages = append(g.stages, stage{arrangement: &a, stop: after})
}

func (g *staging) end(t target, ends zone, w waypoint) {
	last := &g.stages[len(g.stages)-1]
	last.target, last.ends, last.length, g.began = t, ends, w.cost-g.began+1, w.cost
}

// blame makes a giver the cause of whatever differs between two situations.
func (g *staging) blame(before, at *situation, giver int) {
	for i := range g.causes {
		if at.blocks[i+1] != before.blocks[i+1] {
			g.causes[i] = cause{g.situations.givers[giver].Thing, g.takenIn[giver]}
		}
	}
}

// noteUses makes needs of the fixtures that a waypoint passes through or stands on.
func (g *staging) noteUses(w waypoint, at *situation) {
	wires, now := g.lattice.wires[w.cell], g.stages[len(g.stages)-1].arrangement
	if wires.barrier != 0 && !at.blocks[wires.barrier] {
		now.blocks[wires.barrier] = false
		g.note(int(wires.barrier)-1, false, w)
	}
	if at.bears[wires.support] && wires.refill > g.lattice.cells[w.cell].refill {
		now.bears[wires.support] = true
		g.note(int(wires.support)-1, at.blocks[wires.support], w)
	}
}

// note keeps only the last use of a fixture that one cause serves.
func (g *staging) note(fixture int, shut bool, w waypoint) {
	c := g.causes[fixture]
	n := need{fixture: &g.lattice.fixtures[fixture], shut: shut, giver: c.giver, usedIn: len(g.stages) - 1, usedAt: w}
	needs := &g.stages[c.stage].needs
	*needs = append(slices.DeleteFunc(*needs, func(old need) bool { return old.fixture == n.fixture && old.shut == shut }), n)
}
