package world

import (
	"slices"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Species is a kind of enemy.
type Species uint8

// The species.
const (
	Cactus Species = iota
	Beetle
	Vulture
)

// Enemy is something that hurts to touch. Like a platform's, its place is a function of the clock.
type Enemy struct {
	level.Thing
	Species Species
	path    physics.Path
	head    physics.Ticks // how far along its path it starts
	ride    physics.Path  // that of the platform it walks on
}

// At gives the enemy's box at a tick of the clock.
func (e *Enemy) At(clock physics.Ticks) physics.Box {
	own, carried := e.path.Offset(clock+e.head), e.ride.Offset(clock)
	return e.Box.Shift(own.X+carried.X, own.Y+carried.Y)
}

// Facing is -1 or 1: the way the enemy is going at a tick of the clock.
func (e *Enemy) Facing(clock physics.Ticks) int {
	if e.path.Velocity(clock+e.head+1).X > 0 {
		return 1
	}
	return -1
}

func (e *Enemy) travel() physics.Box { return e.ride.Travel(e.path.Travel(e.Box)) }

func placeEnemies(lv *level.Level, movers []physics.Mover) []Enemy {
	var enemies []Enemy
	for _, cactus := range lv.Cacti {
		enemies = append(enemies, Enemy{Thing: cactus, Species: Cactus})
	}
	if len(lv.Beetles) > 0 {
		space := physics.NewSpace(lv.Terrain, movers, make([]physics.Absence, len(lv.Crumbles)))
		for _, beetle := range lv.Beetles {
			enemies = append(enemies, placeBeetle(beetle, lv.Spawn, space))
		}
	}
	for _, vulture := range lv.Vultures {
		enemies = append(enemies, Enemy{Thing: vulture.Thing, Species: Vulture, path: vulture.Path})
	}
	return enemies
}

// placeBeetle drops a beetle to the ground and walks it to both ends of its beat, once. It sets off
// toward the spawn, so that a mirrored room has a mirrored beetle.
func placeBeetle(beetle level.Beetle, spawn physics.Point, space *physics.Space) Enemy {
	const longestDrop = 1024 * physics.Pixel
	forward := physics.Px(1)
	if spawn.X < beetle.Box.Feet().X {
		forward = -1
	}
	enemy := Enemy{Thing: beetle.Thing, Species: Beetle}
	body := physics.Body{Box: space.Settle(beetle.Box, forward)}
	for fallen := physics.Px(0); !space.Ground(&body).Standing; fallen += 16 * physics.Pixel {
		if fallen > longestDrop {
			return enemy
		}
		space.Fall(&body, 16*physics.Pixel)
	}
	ground := space.Ground(&body)
	if ground.Mover != 0 {
		enemy.ride = space.Mover(ground.Mover).Path
	}
	behind := walkBeat(body, ground, -forward, space)
	lead := physics.NewPath(behind, false, beetle.Speed, 0)
	slices.Reverse(behind)
	beat := append(behind, walkBeat(body, ground, forward, space)[1:]...) //nolint:gocritic // behind is not used again
	if enemy.path = physics.NewPath(beat, false, beetle.Speed, 0); !enemy.path.Moves() {
		enemy.Box = body.Box
		return enemy
	}
	first := beat[0].Minus(body.Feet())
	enemy.Box, enemy.head = body.Shift(first.X, first.Y), lead.Period()/2
	return enemy
}

// walkBeat gives the corners of the way from the body's feet to the first wall, edge or hazard.
func walkBeat(body physics.Body, home physics.Ground, side physics.Px, space *physics.Space) []physics.Point {
	const pace, longestBeat = 2 * physics.Pixel, 2048 * physics.Pixel
	corners := []physics.Point{body.Feet()}
	var lastMove physics.Point
	for range longestBeat / pace {
		from := body.Feet()
		blocked := space.MoveX(&body, side*pace, physics.Gait{Walking: true})
		ground := space.Ground(&body)
		if !ground.Standing || ground.Mover != home.Mover || home.Lasting && !ground.Lasting || overhangs(body, side, space) ||
			space.HitsHazard(physics.Sweep{From: body.Box, To: body.Box}) {
			break
		}
		if move := body.Feet().Minus(from); move == lastMove {
			corners[len(corners)-1] = body.Feet()
		} else {
			corners, lastMove = append(corners, body.Feet()), move
		}
		if blocked {
			break
		}
	}
	return corners
}

// overhangs reports whether the body's front is past an edge. Going down a slope it is in the air
// too, so the test is whether a toe could walk there from under the body.
func overhangs(body physics.Body, side physics.Px, space *physics.Space) bool {
	toe, length := body, body.Right-body.Left-physics.Pixel
	if side > 0 {
		toe.Left += length
	} else {
		toe.Right -= length
	}
	if space.Ground(&toe).Standing {
		return false
	}
	ahead := body
	space.MoveX(&ahead, side*length, physics.Gait{Walking: true})
	return !space.Ground(&ahead).Standing
}
