package world

import (
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Kind is a class of object.
type Kind uint8

// The kinds, in the order in which they act on the player within a tick.
const (
	Wind Kind = iota
	Section
	Sign
	Platform
	Crumble
	Collectible
	Checkpoint
	Goal
	Spring
	Foe
)

// Fixture is an object of the level.
type Fixture struct {
	Kind  Kind
	Index int         // in the level's list of that kind; for a Foe, in Enemies
	Area  physics.Box // everywhere it can be
}

// layout is what a world derives from its level, once.
type layout struct {
	Level    *level.Level
	movers   []physics.Mover // the crumbling blocks, then the platforms
	enemies  []Enemy
	fixtures []Fixture
	index    physics.Index
}

func newLayout(lv *level.Level) *layout {
	l := &layout{Level: lv}
	for _, crumble := range lv.Crumbles {
		l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(crumble.Box, physics.Solid)})
	}
	for _, platform := range lv.Platforms {
		material := physics.Solid
		if platform.OneWay {
			material = physics.OneWay
		}
		l.movers = append(l.movers, physics.Mover{Shape: physics.Rect(platform.Box, material), Path: platform.Path})
	}
	l.enemies = placeEnemies(lv, l.movers)

	thingBox := func(thing level.Thing) physics.Box { return thing.Box }
	addFixtures(l, Wind, lv.Winds, func(wind level.Wind) physics.Box { return wind.Box })
	addFixtures(l, Section, lv.Sections, func(section level.Section) physics.Box { return section.Box })
	addFixtures(l, Sign, lv.Signs, func(sign level.Sign) physics.Box { return sign.Box })
	addFixtures(l, Platform, lv.Platforms, func(p level.Platform) physics.Box { return p.Path.Travel(p.Box) })
	addFixtures(l, Crumble, lv.Crumbles, func(crumble level.Crumble) physics.Box { return crumble.Box })
	addFixtures(l, Collectible, lv.Collectibles, thingBox)
	addFixtures(l, Checkpoint, lv.Checkpoints, thingBox)
	addFixtures(l, Goal, lv.Goals, thingBox)
	addFixtures(l, Spring, lv.Springs, springArea)
	addFixtures(l, Foe, l.enemies, func(enemy Enemy) physics.Box { return enemy.travel() })
	l.index = physics.NewIndex(len(l.fixtures), func(i int) physics.Box { return l.fixtures[i].Area })
	return l
}

// springArea reaches a hair above the spring, so that one sunk level with the floor works too.
func springArea(spring level.Spring) physics.Box {
	spring.Box.Top--
	return spring.Box
}

func addFixtures[T level.Thing | level.Wind | level.Section | level.Sign | level.Platform | level.Crumble | level.Spring | Enemy](
	l *layout, kind Kind, things []T, area func(T) physics.Box,
) {
	for i, thing := range things {
		l.fixtures = append(l.fixtures, Fixture{kind, i, area(thing)})
	}
}

// AppendFixtures adds the numbers of the fixtures that can be in an area, in the order of their kinds.
func (l *layout) AppendFixtures(numbers []int32, area physics.Box) []int32 {
	return l.index.Append(numbers, area)
}

// Fixture gives a fixture by its number.
func (l *layout) Fixture(number int32) Fixture { return l.fixtures[number] }

// fixturesNear gives every fixture that overlaps area, and some others. It is good until the next call.
func (w *World) fixturesNear(area physics.Box) []int32 {
	const margin = 48 * physics.Pixel
	if w.window.Union(area) != w.window {
		w.window = area.Grow(margin)
		w.near = w.index.Append(w.near[:0], w.window)
	}
	return w.near
}
