package solver

import (
	"slices"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// trimmer takes needless moves out of a route, by trying it without each.
type trimmer struct {
	*search
	world  *world.World
	route  tape
	trail  []physics.Point // the feet after each tick
	wounds []int           // up to each tick
	demand int64           // of the route's flights, if the search is careful
	before world.State     // at the tick being edited
}

// trimEffort bounds the ticks spent on trimming.
const trimEffort = 2_500_000

func (s *search) trim(route tape) tape {
	t := &trimmer{search: s, world: s.start.Fork()}
	t.adopt(route)
	t.demand = t.demandOf(route)
	effort := int64(trimEffort)
	if s.sweep != nil {
		effort /= 5 // few edits leave a quick route whole
	}
	for limit, improved := s.spent+effort, true; improved; {
		improved = t.pass(limit)
	}
	return t.route
}

func (t *trimmer) adopt(route tape) {
	t.route, t.trail, t.wounds = route, t.trail[:0], append(t.wounds[:0], 0)
	w := t.start.Fork()
	for tick := range route {
		hurt := w.Step(route.input(tick), &t.tuning).Has(player.Hurt)
		t.trail, t.wounds = append(t.trail, w.Player().Box().Feet()), append(t.wounds, t.wounds[tick]+int(bitsOf(hurt)))
	}
	t.spent += int64(len(route))
}

// pass reports whether it improved anything.
func (t *trimmer) pass(limit int64) (improved bool) {
	w := t.start.Fork()
	for tick := 0; tick < len(t.route) && t.spent < limit; tick++ {
		w.Snapshot(&t.before)
		for (tick == 0 || t.route[tick] != t.route[tick-1]) && t.spent < limit && t.improveAt(tick) {
			improved = true
		}
		w.Step(t.route.input(tick), &t.tuning)
	}
	return improved
}

func (t *trimmer) improveAt(tick int) bool {
	clutter := t.route.clutter(t.prices)
	for _, edit := range t.editsAt(tick) {
		if edit.clutter(t.prices) >= clutter {
			continue
		}
		trimmed := t.try(edit, tick)
		if trimmed == nil || trimmed.clutter(t.prices) >= clutter {
			continue
		}
		if demand := t.demandOf(trimmed); demand <= t.demand && t.suitsTwin(trimmed) {
			t.demand = demand
			t.adopt(trimmed)
			return true
		}
	}
	return false
}

func (t *trimmer) demandOf(route tape) int64 {
	if t.deferred == nil {
		return 0
	}
	recording := newRecording(t.start.Fork())
	recording.record(route, 0, &t.tuning)
	demand := recording.demand(0, &t.tuning)
	if t.course.lattice.moves.Howl {
		demand += recording.howlDemand(0, &t.tuning)
	}
	t.spent += recording.spent
	return demand
}

// editsAt gives simpler routes that differ from a tick on, where the buttons change.
func (t *trimmer) editsAt(tick int) (edits []tape) {
	route := t.route
	// A detour that comes back to where it began.
	for back := len(route) - 2; back > tick && tick > 0; back-- {
		if d := t.trail[back].Minus(t.trail[tick-1]); d.Y == 0 && physics.Abs(d.X) < 2*px {
			edits = append(edits, slices.Concat(route[:tick], route[back+1:]))
			break
		}
	}
	const all = ^player.Buttons(0)
	edits = append(edits, slices.Concat(route[:tick], route[route.endOfRun(tick, all):]))
	// Leave some buttons as they were, or change them at once to what they will be.
	const vertical = player.Up | player.Down
	for _, buttons := range [...]player.Buttons{all, player.Jump, player.Dash | vertical, player.Attack | vertical, player.Howl, sideways, vertical} {
		end := route.endOfRun(tick, buttons)
		edits = append(edits, route.with(tick, end, buttons, route.at(tick-1)), route.with(tick, end, buttons, route.at(end)))
	}
	return edits
}

// clutter is what trimming lowers: presses, changes of buttons and, least, time.
func (t tape) clutter(p prices) int {
	clutter := len(t)
	for tick, held := range t {
		if before := t.at(tick - 1); held != before {
			clutter += int(p.move) + int(p.press)*int(bitsOf((held&^before).Has(actions)))
		}
	}
	return clutter
}

// try plays an edit from the tick where it begins, and gives it up to its arrival, or nil. The last
// buttons stay down for a while, in case it is now a little short.
func (t *trimmer) try(edit tape, from int) tape {
	const grace, astray = 30, 10 * tile
	if from >= len(edit) {
		return nil
	}
	t.world.Restore(&t.before)
	cut, wounds := len(t.route)-len(edit), t.wounds[from]
	edit = append(edit, slices.Repeat(edit[len(edit)-1:], grace)...)
	for tick := from; tick < len(edit); tick++ {
		t.spent++
		events := t.world.Step(edit.input(tick), &t.tuning)
		wounds += int(bitsOf(events.Has(player.Hurt)))
		off := t.world.Player().Box().Feet().Minus(t.trail[min(tick+cut, len(t.trail)-1)])
		switch {
		case events.Has(fatal) || wounds > t.wounds[len(t.route)]:
			return nil
		case t.course.done(t.world):
			return edit[:tick+1]
		case max(physics.Abs(off.X), physics.Abs(off.Y)) > astray:
			return nil
		}
	}
	return nil
}
