package room

import (
	"errors"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// run is the server's own simulation of one entrant, which alone decides their time.
type run struct {
	wire.Entrant
	course  *loadedCourse
	tape    wire.Tape
	outcome wire.Outcome
	heard   time.Duration // on the race's clock

	level  int
	world  *world.World // nil once the run is over
	tuning player.Tuning
	taken  []int             // the checkpoints of this level
	marks  [][]physics.Ticks // by level: when it was begun, and when each further checkpoint was taken
}

var (
	errAhead      = errors.New("your input is over the limit of 2 s ahead of the race's clock")
	errOutOfOrder = errors.New("your input does not follow on from what the server has")
)

func newRun(entrant wire.Entrant, c *loadedCourse) *run {
	r := &run{Entrant: entrant, course: c, outcome: wire.Running}
	r.enter(0)
	return r
}

func (r *run) enter(level int) {
	r.level, r.world, r.taken = level, r.course.starts[level].Fork(), r.taken[:0]
	r.tuning = r.world.Tune(new(course.Values(r.world.Level, r.Assists, settings.Defaults())))
	r.marks = append(r.marks, []physics.Ticks{r.tape.Len()})
}

// take runs a stretch that has arrived at a time on the race's clock. It reports whether the standings may have changed.
func (r *run) take(s wire.Inputs, clock time.Duration) (advanced bool, err error) {
	switch {
	case s.From != r.tape.Len() || s.Level != r.level:
		return false, errOutOfOrder
	case s.From+physics.Ticks(len(s.Ticks)) > wire.TicksIn(clock+wire.MaxAhead):
		return false, errAhead
	}
	r.heard, r.tape.LeadTicks = max(0, clock), s.LeadTicks
	for _, in := range s.Ticks {
		r.tape.Add(r.level, in)
		if r.world.Step(in, &r.tuning); r.world.Finished() {
			r.passGoal(clock)
			return true, nil
		}
		if checkpoint := r.world.Checkpoint(); checkpoint >= 0 && !slices.Contains(r.taken, checkpoint) {
			r.taken, r.marks[r.level], advanced = append(r.taken, checkpoint), append(r.marks[r.level], r.tape.Len()), true
		}
	}
	return advanced, nil
}

func (r *run) passGoal(clock time.Duration) {
	switch allowed := wire.MaxBehind + time.Duration(r.level)*wire.LevelChange; {
	case r.level+1 < len(r.course.starts):
		r.enter(r.level + 1)
	case wire.TicksIn(clock-allowed) > r.tape.Len():
		r.end(wire.Late)
	default:
		r.end(wire.Finished)
	}
}

func (r *run) end(outcome wire.Outcome) { r.outcome, r.world = outcome, nil }

// latestMark gives the number of the last mark in the run's level, and its tick.
func (r *run) latestMark() (mark int, tick physics.Ticks) {
	mark = len(r.marks[r.level]) - 1
	return mark, r.marks[r.level][mark]
}
