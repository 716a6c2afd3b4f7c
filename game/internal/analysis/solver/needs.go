package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// need is a fixture that a plan passes or stands on, and the state that it must then be in.
type need struct {
	fixture *fixture
	shut    bool
	giver   *world.Thing // that makes it so; nil if it is so from the start

	// Its last use is in a stage, at a waypoint, and so far from the end.
	usedIn int
	usedAt waypoint
	until  int32
}

// met also holds for a need that is about to be met. It gives the ticks for which it stays so, or 0.
func (n *need) met(w *world.World, c *lattice) (met bool, left physics.Ticks) {
	status := w.Status(n.fixture.Thing)
	if n.fixture.shut(&status) == n.shut {
		if n.fixture.moves() {
			return true, 0
		}
		return true, status.Left
	}
	if status.Left > 0 || n.giver == nil {
		return status.Left > 0, 0
	}
	giver := w.Status(n.giver)
	if n.giver.Traits.StruckBy.Has(player.Howl) {
		for middle, radius := range w.Rings() {
			if c.willStrike(middle, radius, n.giver, &giver) {
				return true, 0
			}
		}
	}
	return giver.Follows, 0
}

// willStrike reports whether a ring has yet to reach a thing, and will.
func (c *lattice) willStrike(middle physics.Point, radius physics.Px, t *world.Thing, status *world.Status) bool {
	const pace = 4
	if far := between(middle, status.Box); radius > far+cellSize || !t.Path.Moves() || status.Waiting {
		return radius <= far+cellSize && far <= c.howlRange
	}
	for tick := status.PathTick; radius <= c.howlRange; tick, radius = tick+pace, radius+(pace*c.howlSpeed).PerTick() {
		if off := t.Path.Offset(tick); between(middle, t.Box.Shift(off.X, off.Y)) <= radius {
			return true
		}
	}
	return false
}

// deadline is a distance from the end that must be reached within some ticks.
type deadline struct {
	until int32
	left  physics.Ticks
}

// hopeless is the lateness at which it is better to go back and start the clock again.
const hopeless = 1 << 20

// lateness is what it costs to be behind a runner who would just meet the deadlines.
func lateness(deadlines []deadline, distance int32) (late int32) {
	for _, d := range deadlines {
		way, left := int64(distance-d.until), int64(d.left)
		if way > 4*left+stageCost/4 && left < physics.TicksPerSecond {
			return hopeless
		}
		late = max(late, int32(min(stageCost-straightCost, 2*(way-left))))
	}
	return late
}

// follow makes the stages of a plan.
func (co *course) follow(s *situations, way []waypoint) {
	if way == nil {
		return
	}
	var began int32
	cause := make([]int, len(s.fixtures)) // the stage that began with each fixture's latest change
	givers := []*world.Thing{nil}         // that each stage began with
	carriedFrom := make([]int, len(s.givers))
	begin := func(at *situation, after *stop) {
		// What a key can open is as good as open.
		a := s.arrange(func(i int) bool {
			return at.blocks[i+1] && (!s.fixtures[i].spends() || !s.all[way[len(way)-1].situation].latched[i] || s.provider(at, s.fixtures[i].Traits.Needs) < 0)
		})
		co.stages = append(co.stages, stage{arrangement: &a, stop: after})
	}
	end := func(t target, ends zone, w waypoint) {
		last := &co.stages[len(co.stages)-1]
		last.target, last.ends, last.length, began = t, ends, w.cost-began+1, w.cost
	}
	begin(s.all[0], nil)
	for i, w := range way {
		at, before := s.all[w.situation], s.all[way[max(0, i-1)].situation]
		switch w.change.kind {
		case setOff:
			g := &s.givers[w.change.which]
			end(targetOf(g.Thing), g.zone, w)
			begin(at, nil)
			givers, carriedFrom[w.change.which] = append(givers, g.Thing), len(co.stages)-1
		case visitStop:
			visited := &co.stops[before.visited]
			if end(targetOf(visited.Thing), s.zoneTouching(sure, visited.Box), w); i == len(way)-1 && len(co.goals) == 0 {
				return
			}
			begin(at, visited)
			givers = append(givers, nil)
		default:
		}
		for f := range s.fixtures {
			switch {
			case at.blocks[f+1] == before.blocks[f+1] || w.change.kind == runOut:
			case w.change.kind == unlock:
				cause[f] = carriedFrom[s.provider(before, s.fixtures[f].Traits.Needs)]
			default:
				cause[f] = len(co.stages) - 1
			}
		}
		wires, now := s.wires[w.cell], co.stages[len(co.stages)-1].arrangement
		if f := int(wires.barrier) - 1; f >= 0 && !at.blocks[f+1] {
			now.blocks[f+1] = false
			co.note(cause[f], need{fixture: &s.fixtures[f], giver: givers[cause[f]], usedAt: w})
		}
		if f := int(wires.support) - 1; f >= 0 && at.bears[f+1] && wires.refill > s.cells[w.cell].refill {
			now.bears[f+1] = true
			co.note(cause[f], need{fixture: &s.fixtures[f], shut: at.blocks[f+1], giver: givers[cause[f]], usedAt: w})
		}
	}
	end(target{"the goal", co.goals}, s.zoneTouching(sure, co.goals...), way[len(way)-1])
}

// note adds a use, in the latest stage, of what an earlier one began with.
func (co *course) note(since int, n need) {
	needs := &co.stages[since].needs
	n.usedIn = len(co.stages) - 1
	*needs = append(slices.DeleteFunc(*needs, func(old need) bool { return old.fixture == n.fixture && old.shut == n.shut }), n)
}
