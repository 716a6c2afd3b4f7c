package world

import (
	"slices"

	"github.com/coyote/coyote/physics"
)

func init() {
	kinds["beetle"] = kind{turn: beetleTurn, place: func(l *layout, t *Thing) behaviour {
		e := newEnemy(l, t)
		e.findBeat(l.level.Spawn, l.surveyed())
		if t.Area = t.Path.Travel(t.Box); e.ride != 0 {
			t.Area = l.movers[e.ride-1].Path.Travel(t.Area)
		}
		return e
	}}
}

// findBeat drops a beetle to the ground and walks it to both ends of its beat, once. It sets off
// toward the spawn, so that a mirrored room has a mirrored beetle.
func (e *enemy) findBeat(spawn physics.Point, space *physics.Space) {
	const longestDrop = 1024 * physics.Pixel
	forward, speed := physics.Px(1), e.Speed("speed")
	if spawn.X < e.Box.Feet().X {
		forward = -1
	}
	body := physics.Body{Box: space.Settle(e.Box, forward)}
	for fallen := physics.Px(0); !space.Ground(&body).Standing; fallen += 16 * physics.Pixel {
		if fallen > longestDrop {
			return
		}
		space.Fall(&body, 16*physics.Pixel)
	}
	ground := space.Ground(&body)
	e.ride = ground.Mover
	behind := walkBeat(body, ground, -forward, space)
	lead := physics.NewPath(behind, false, speed, 0)
	slices.Reverse(behind)
	beat := slices.Concat(behind, walkBeat(body, ground, forward, space)[1:])
	if e.Path = physics.NewPath(beat, false, speed, 0); !e.Path.Moves() {
		e.Box = body.Box
		return
	}
	first := beat[0].Minus(body.Feet())
	e.Box, e.head = body.Shift(first.X, first.Y), lead.Period()/2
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
