// Package solver searches the real simulation for input that finishes a level without dying.
//
// docs/author/solver.md explains the method.
package solver

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// defaultEffort is the number of ticks that a search simulates before it gives up.
const defaultEffort = 20_000_000

// defaultPatience ends a search that may well have nothing to find, once it has stood nowhere new for so many ticks.
const defaultPatience = 4_000_000

// Options adjust a search. The zero value asks for any route to the goal.
type Options struct {
	// Collect lists the collectibles to take on the way, by their index in the level.
	Collect []int
	// Secrets does the same for secrets.
	Secrets []int
	// Without lists moves to withhold and classes whose things to leave out, by the names that Withholdable takes.
	Without []string
	// EachCheckpoint also asks for a way to the goal after a respawn at every checkpoint that can be reached.
	EachCheckpoint bool
	// Careful asks for the route that a careful person would take: unhurt, with few moves and wide
	// windows. That is a second search, with twice the effort.
	Careful bool
	// Effort replaces defaultEffort, and is spent in full even where patience would run out.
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
	// Altered says that the route plays only with Without's things and moves really gone, and not on the map as it is.
	Altered bool
	// Respawns and Unreached are for EachCheckpoint: the ways on, and the checkpoints that no route was found to.
	Respawns  []Respawn
	Unreached []int
}

// errNoGoal is the error for a search with nothing to find.
var errNoGoal = errors.New("the map has no goal, so there is nothing to search for; add an object of class goal")

// GaveUp is the error of a search that found no route. Unless it is Sealed, one may still exist.
type GaveUp struct {
	Effort    int64
	Sealed    bool          // solid things wall the target off, so no search was needed
	Exhausted bool          // it ran out of moves to try, rather than out of effort
	Furthest  physics.Point // the foothold that seemed nearest to the target
	Target    string
	Short     physics.Px // from there to the target, in a straight line
}

func (g *GaveUp) Error() string {
	if g.Sealed {
		return fmt.Sprintf("found no route, and there is none: %s is walled off; the way ends near x=%.0f y=%.0f, %.0f px from it",
			g.Target, g.Furthest.X.Float(), g.Furthest.Y.Float(), g.Short.Float())
	}
	cause := "a greater --effort may find one"
	if g.Exhausted {
		cause = "it ran out of moves to try, but a finer one may work"
	}
	return fmt.Sprintf("found no route in %d simulated ticks; it got as far as x=%.0f y=%.0f, %.0f px from %s; %s",
		g.Effort, g.Furthest.X.Float(), g.Furthest.Y.Float(), g.Short.Float(), g.Target, cause)
}

// solving is the work of one call of Solve, which may take several searches.
type solving struct {
	*searchSetup
	start    *world.World
	effort   int64 // for each search
	patience int64 // for a search that may well have nothing to find
	spent    int64
	progress func(int64, float64)
}

// Solve finds a route. The same level, settings and options always give the same one.
func Solve(lv *level.Level, values *settings.Values, options Options) (Result, error) {
	rest, restValues, err := withhold(lv, *values, options.Without)
	if err != nil {
		return Result{}, err
	}
	start := world.New(rest)
	j := &solving{
		searchSetup: newSearchSetup(start, restValues, cmp.Or(options.cores, runtime.GOMAXPROCS(0))),
		start:       start, effort: cmp.Or(options.Effort, defaultEffort), progress: options.Progress,
	}
	if options.Effort == 0 {
		j.patience = defaultPatience
	}
	e, err := j.errandOf(&options)
	if err != nil {
		return Result{}, err
	}
	if sealed := j.lattice.sealedOff(start, &e); sealed != nil {
		return Result{}, sealed
	}
	co, m := newCourse(j.lattice, start, e), j.styleFor(quickRoute)
	if options.Careful || len(options.Without) > 0 || len(e.stops) > 0 {
		m = j.styleFor(timelyRoute) // it is not the fast line that is wanted
	}
	s := newSearch(j.searchSetup, start, co, m)
	if len(options.Without) > 0 {
		s.patience = j.patience
	}
	route := j.run(s, j.effort)
	if route == nil && len(options.Without) == 0 && (options.Careful || len(e.stops) > 0) {
		route = j.rescue(nil, e, false)
	}
	if route == nil {
		return Result{}, s.gaveUp(j.effort)
	}
	if options.Careful {
		if careful, easier := j.carefully(co, route); easier != nil {
			s, route, m = careful, easier, carefulRoute
		}
	}
	result := Result{Careful: m == carefulRoute}
	if len(options.Without) > 0 {
		s, route = j.onWholeMap(s, route, m, newTwin(lv, values))
		result.Altered = s.twin == nil
	}
	s.spent = 0
	route = s.trim(route)
	if j.spent += s.spent; options.EachCheckpoint {
		if len(e.stops) > 0 {
			co = newCourse(j.lattice, start, errand{goals: e.goals})
		}
		result.Respawns, result.Unreached, err = j.eachCheckpoint(co, route)
	}
	result.Route, result.Effort = route.script(), j.spent
	return result, err
}

// carefully gives a careful route, or nil, and the search to trim it with.
func (j *solving) carefully(co *course, guide tape) (*search, tape) {
	s := newSearch(j.searchSetup, j.start, co, carefulRoute)
	route := j.run(s, 2*j.effort)
	if route == nil {
		route = j.rescue(guide, co.errand, true)
	}
	return s, route
}

func (j *solving) errandOf(options *Options) (e errand, err error) {
	for _, goal := range j.start.Level.Goals {
		e.goals = append(e.goals, goal.Box)
	}
	e.stops = slices.Concat(j.stopsAt("collectible", options.Collect), j.stopsAt("secret", options.Secrets))
	switch {
	case len(e.stops) < len(options.Collect)+len(options.Secrets):
		return e, errors.New("the route cannot go through a collectible or a secret that is left out of the map")
	case len(e.goals) == 0 && (len(e.stops) == 0 || options.EachCheckpoint):
		return e, errNoGoal
	default:
		return e, nil
	}
}

// stopsAt finds things by their indices in a class.
func (j *solving) stopsAt(class string, indices []int) (stops []stop) {
	things := j.start.Things()
	for _, index := range indices {
		if i := slices.IndexFunc(things, func(t world.Thing) bool { return t.Class == class && t.Index == index }); i >= 0 {
			stops = append(stops, stop{&things[i], j.start.Status(&things[i]).On})
		}
	}
	return stops
}

// onWholeMap gives a route that also plays with nothing withheld, if it finds one, and its search, paired with the twin.
func (j *solving) onWholeMap(s *search, route tape, m routeStyle, whole *twin) (*search, tape) {
	const leastEffort = 1_000_000
	if s.playsIn(whole, route) {
		s.pairWith(whole)
		return s, route
	}
	paired := newSearch(j.searchSetup, j.start, s.course, m)
	paired.pairWith(whole)
	if other := j.run(paired, min(j.effort, 2*s.spent+leastEffort)); other != nil {
		return paired, other
	}
	return s, route
}

func (j *solving) run(s *search, effort int64) tape {
	const whole = 1000
	route := s.run(effort, func() {
		if j.progress != nil {
			j.progress(j.spent+s.spent, float64(s.covered(whole))/whole)
		}
	})
	j.spent += s.spent
	return route
}

func (s *search) gaveUp(effort int64) *GaveUp {
	target := s.course.stages[s.furthest.stage].target
	return &GaveUp{
		Effort: s.spent, Exhausted: s.spent < effort && !s.stalled(), Furthest: s.furthest.feet,
		Target: target.name, Short: beeline(s.furthest.feet, target.boxes),
	}
}
