package room

import (
	"cmp"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/physics"
)

// race is one race, from its countdown on.
type race struct {
	start  wire.Start
	at     time.Duration // on the room's clock
	runs   []*run
	over   bool
	overAt time.Duration
}

func newRace(number int, at time.Duration, c *loadedCourse, entrants []wire.Entrant) *race {
	r := &race{at: at, start: wire.Start{Race: number, AtMs: at.Milliseconds(), Course: c.ID, LevelHashes: c.hashes, Entrants: entrants}}
	for _, entrant := range entrants {
		r.runs = append(r.runs, newRun(entrant, c))
	}
	return r
}

// entrantOf gives a member's index among the runs, or -1.
func (r *race) entrantOf(m *member) int {
	return slices.IndexFunc(r.runs, func(each *run) bool { return each.Member == m.id })
}

// expire ends the runs that have gone quiet or on too long, and reports whether there were any.
func (r *race) expire(now time.Duration) (changed bool) {
	clock := now - r.at
	for _, each := range r.runs {
		switch {
		case each.outcome != wire.Running:
			continue
		case clock >= wire.MaxRace:
			each.end(wire.OutOfTime)
		case clock-each.heard >= wire.MaxSilence:
			each.end(wire.Silent)
		default:
			continue
		}
		changed = true
	}
	return changed
}

func (r *race) anyRunning() bool {
	return slices.ContainsFunc(r.runs, func(each *run) bool { return each.outcome == wire.Running })
}

// compareRuns puts first those who finished and kept up, then the late, and then the rest by how far they got.
func compareRuns(a, b *run) int {
	rank := func(r *run) int {
		return slices.Index([]wire.Outcome{wire.Running, wire.Late, wire.Finished}, r.outcome)
	}
	if order := rank(b) - rank(a); order != 0 || a.outcome.ReachedGoal() {
		return cmp.Or(order, cmp.Compare(a.tape.Len(), b.tape.Len()))
	}
	markA, tickA := a.latestMark()
	markB, tickB := b.latestMark()
	return cmp.Or(b.level-a.level, markB-markA, cmp.Compare(tickA, tickB))
}

func (r *race) standings() (standings []wire.Standing) {
	order := slices.SortedStableFunc(slices.Values(r.runs), compareRuns)
	for i, each := range order {
		s := wire.Standing{Entrant: slices.Index(r.runs, each), Place: i + 1, Outcome: each.outcome, Ticks: each.tape.Len()}
		if i > 0 && compareRuns(order[i-1], each) == 0 {
			s.Place = standings[i-1].Place
		}
		if each.outcome == wire.Running {
			s.Ticks, s.GapTicks = 0, r.gapOf(each)
		}
		standings = append(standings, s)
	}
	return standings
}

func (r *race) gapOf(behind *run) (gap physics.Ticks) {
	mark, tick := behind.latestMark()
	for _, other := range r.runs {
		if other.level >= behind.level && mark < len(other.marks[behind.level]) {
			gap = max(gap, tick-other.marks[behind.level][mark])
		}
	}
	return gap
}
