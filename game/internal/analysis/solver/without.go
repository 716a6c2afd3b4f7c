package solver

import (
	"fmt"
	"slices"
	"strings"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func moveNames() []string {
	return []string{"wall_jump", "dash", "air_jump", "attack", "howl", "slide", "all", "none"}
}

// Withholdable gives the move or the class that a typed name stands for. As in a map, neither letter case,
// spaces, hyphens nor underscores count.
func Withholdable(typed string) (string, error) {
	var classes []string
	for _, kind := range level.Kinds() {
		classes = append(classes, kind.Class)
	}
	fold := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	for _, name := range slices.Concat(moveNames(), classes) {
		if strings.EqualFold(fold(typed), fold(name)) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%q is no move or class; the moves are %s, and the classes are %s", typed, strings.Join(moveNames(), ", "), strings.Join(classes, ", "))
}

// withhold gives a level and settings without some moves, even from an assist, and without the things of some classes.
func withhold(lv *level.Level, values settings.Values, typed []string) (*level.Level, *settings.Values, error) {
	gone := map[string]bool{}
	for _, word := range typed {
		name, err := Withholdable(word)
		if err != nil {
			return nil, nil, err
		}
		gone[name] = true
	}
	has, all := lv.Abilities, gone["all"]
	rest := &level.Level{Name: lv.Name, Spawn: lv.Spawn, Terrain: lv.Terrain, Abilities: level.Abilities{
		WallJump: has.WallJump && !all && !gone["wall_jump"], Dash: has.Dash && !all && !gone["dash"],
		AirJump: has.AirJump && !all && !gone["air_jump"], Attack: has.Attack && !all && !gone["attack"],
		Howl: has.Howl && !gone["howl"], Slide: has.Slide && !gone["slide"],
	}}
	if all || gone["dash"] {
		values.Set(settings.ExtraDashes, 0)
	}
	if all || gone["air_jump"] {
		values.Set(settings.ExtraAirJumps, 0)
	}
	for _, o := range lv.Objects {
		if !gone[o.Class] {
			rest.Add(o)
		}
	}
	if gone["hazard"] || gone["oneway"] {
		bounds := lv.Terrain.Bounds()
		rest.Terrain = physics.NewTerrain(bounds, nil, slices.DeleteFunc(lv.Terrain.AppendShapes(nil, bounds), func(s physics.Shape) bool {
			return s.Material == physics.Hazard && gone["hazard"] || s.Material == physics.OneWay && gone["oneway"]
		}))
	}
	return rest, &values, nil
}

// twin is the whole level, beside a search of it with something withheld. A move that goes otherwise
// there has met what is withheld.
type twin struct {
	start  *world.World
	tuning player.Tuning
}

func newTwin(lv *level.Level, values *settings.Values) *twin {
	start := world.New(lv)
	return &twin{start, start.Tune(values)}
}

func (s *search) pairWith(t *twin) {
	s.twin = t
	for _, k := range s.workers {
		k.twin = t.start.Fork()
	}
}

func alike(a, b *world.World) bool {
	p, q := a.Player(), b.Player()
	return p.Box() == q.Box() && p.Velocity() == q.Velocity() && p.State() == q.State() && a.Finished() == b.Finished()
}

// twinAgrees makes the move to a node in the twin, and compares the end with the worker's world.
func (k *worker) twinAgrees(n *node, into *world.State) bool {
	if n.parent < 0 {
		return true
	}
	parent := k.visits[n.parent]
	k.twin.Restore(parent.twin)
	before := parent.held()
	for tick := range int(n.ticks) {
		k.twin.Step(inputOf(before, n.move.at(tick)), &k.search.twin.tuning)
		before = n.move.at(tick)
	}
	k.ticks += int64(n.ticks)
	k.twin.Snapshot(into)
	return alike(k.world, k.twin)
}

// playsIn reports whether a route goes the same way in a twin, tick for tick.
func (s *search) playsIn(t *twin, route tape) bool {
	own, other := s.start.Fork(), t.start.Fork()
	for tick := range route {
		own.Step(route.input(tick), &s.tuning)
		other.Step(route.input(tick), &t.tuning)
		if s.spent += 2; !alike(own, other) {
			return false
		}
	}
	return true
}

func (s *search) suitsTwin(route tape) bool { return s.twin == nil || s.playsIn(s.twin, route) }
