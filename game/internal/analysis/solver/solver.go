// Package solver searches the real simulation for input that finishes a level without dying.
//
// docs/author/solver.md explains the method.
package solver

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// defaultEffort is the number of ticks that a search simulates before it gives up.
const defaultEffort = 20_000_000

// Options adjust a search. The zero value asks for any route to the goal.
type Options struct {
	// Collect lists the collectibles to take on the way, by their index in the level.
	Collect []int
	// Careful asks for the route that a careful person would recording: unhurt, with few moves and wide
	// windows. That is a second search, with twice the effort.
	Careful bool
	// Effort replaces defaultEffort.
	Effort int64
	// cores is the number of goroutines, all cores by default. It never changes the result.
	cores int
	// Progress is told the ticks simulated so far, and the share of the way that is covered.
	Progress func(ticks int64, covered float64)
}

// Result is a route, and the ticks simulated to find it.
type Result struct {
	Route  replay.Script
	Effort int64
	// Careful is false if it was not asked for, or if only the first search found a route.
	Careful bool
}

// errNoGoal is the error for a search with nothing to find.
var errNoGoal = errors.New("the map has no goal, so there is nothing to search for; add an object of class goal")

// GaveUp is the error of a search that found no route. One may still exist.
type GaveUp struct {
	Effort    int64
	Exhausted bool          // it ran out of moves to try, rather than out of effort
	Furthest  physics.Point // the foothold that seemed nearest to the target
	Target    string
	Short     physics.Px // from there to the target, in a straight line
}

func (g *GaveUp) Error() string {
	cause := "a greater --effort may find one"
	if g.Exhausted {
		cause = "it ran out of moves to try, but a finer one may work"
	}
	return fmt.Sprintf("found no route in %d simulated ticks; it got as far as x=%.0f y=%.0f, %.0f px from %s; %s",
		g.Effort, g.Furthest.X.Float(), g.Furthest.Y.Float(), g.Short.Float(), g.Target, cause)
}

// Solve finds a route. The same level, settings and options always give the same one.
func Solve(lv *level.Level, values *settings.Values, options Options) (Result, error) {
	if len(lv.Goals) == 0 && len(options.Collect) == 0 {
		return Result{}, errNoGoal
	}
	start := world.New(lv)
	tuning := start.Tune(values)
	co := newCourse(lv, newLattice(start, values, &tuning), options.Collect)
	cores, effort := cmp.Or(options.cores, runtime.GOMAXPROCS(0)), cmp.Or(options.Effort, defaultEffort)
	s := newSearch(start, tuning, co, cores, false)
	route := s.run(effort, s.reporter(options.Progress))
	if route == nil {
		return Result{}, s.gaveUp(s.spent < effort)
	}
	if options.Careful {
		careful := newSearch(start, tuning, co, cores, true)
		if easier := careful.run(2*effort, careful.reporter(options.Progress)); easier != nil {
			careful.spent += s.spent
			s, route = careful, easier
		} else {
			s.spent += careful.spent
		}
	}
	route = s.trim(route)
	return Result{Route: route.script(), Effort: s.spent, Careful: s.deferred != nil}, nil
}

func (s *search) reporter(progress func(int64, float64)) func() {
	whole := s.furthest.distance%unreached + 1
	return func() {
		if progress != nil {
			progress(s.spent, max(0, 1-float64(s.furthest.distance%unreached)/float64(whole)))
		}
	}
}

func (s *search) gaveUp(exhausted bool) *GaveUp {
	// With no goal, the last collectible can be taken in leaving a foothold, and no stage follows it.
	stage, target := min(s.furthest.stage, len(s.course.fields)-1), "the goal"
	if stage < len(s.course.collect) {
		target = fmt.Sprintf("collectible %d", s.course.collect[stage]+1)
	}
	return &GaveUp{
		Effort: s.spent, Exhausted: exhausted, Furthest: s.furthest.feet,
		Target: target, Short: s.course.fields[stage].beeline(s.furthest.feet),
	}
}
