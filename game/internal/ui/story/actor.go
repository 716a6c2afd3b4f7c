package story

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/juice"
)

const tilePx = 16

// The ways to face.
const left, right = -1.0, 1.0

// actor is a list of moves, each of which lasts until a time in seconds. Its places are given in
// tiles of the set. It is unseen before its first move and after its last.
type actor struct {
	moves []move
	now   move // where the next move starts from
}

type move struct {
	costume      costume
	clip         string // such as "run"; empty in a leap
	begins, ends float64
	from, to     juice.Vec
	heightPx     float64 // of a leap, over the straight line
	facing       float64
	sizes        [2]float64 // at its start and its end
	mark         string     // shown over the head
	sounds       []sound.Effect
}

func enter(c costume, seconds, x, y float64) *actor {
	return &actor{now: move{costume: c, ends: seconds, to: juice.Vec{X: x * tilePx, Y: y * tilePx}, facing: right, sizes: [2]float64{1, 1}}}
}

// goes moves in a straight line, and faces the way that it goes.
func (a *actor) goes(clip string, until, x, y float64) *actor {
	m := move{
		costume: a.now.costume, clip: clip, begins: a.now.ends, ends: until, from: a.now.to, to: juice.Vec{X: x * tilePx, Y: y * tilePx},
		facing: a.now.facing, sizes: [2]float64{a.now.sizes[1], a.now.sizes[1]},
	}
	if m.to.X != m.from.X {
		m.facing = math.Copysign(1, m.to.X-m.from.X)
	}
	a.moves, a.now = append(a.moves, m), m
	return a
}

func (a *actor) does(clip string, until float64) *actor {
	return a.goes(clip, until, a.now.to.X/tilePx, a.now.to.Y/tilePx)
}

func (a *actor) waits(until float64) *actor   { return a.does("idle", until) }
func (a *actor) runs(until, x float64) *actor { return a.goes("run", until, x, a.now.to.Y/tilePx) }

func (a *actor) leaps(until, x, y, height float64) *actor {
	return a.goes("", until, x, y).arcing(height)
}

func (a *actor) hops(until, height float64) *actor { return a.does("", until).arcing(height) }

// becomes changes the costume of the moves that follow.
func (a *actor) becomes(c costume) *actor {
	a.now.costume = c
	return a
}

// The rest add to the latest move.

func (a *actor) amend(change func(*move)) *actor {
	change(&a.moves[len(a.moves)-1])
	a.now = a.moves[len(a.moves)-1]
	return a
}

func (a *actor) arcing(height float64) *actor {
	return a.amend(func(m *move) { m.heightPx = height * tilePx })
}
func (a *actor) facing(way float64) *actor { return a.amend(func(m *move) { m.facing = way }) }
func (a *actor) marked(mark string) *actor { return a.amend(func(m *move) { m.mark = mark }) }

func (a *actor) sized(from, to float64) *actor {
	return a.amend(func(m *move) { m.sizes = [2]float64{from, to} })
}

func (a *actor) heard(effects ...sound.Effect) *actor {
	return a.amend(func(m *move) { m.sounds = effects })
}

// instant is an actor part of the way through a move.
type instant struct {
	*move
	feet          juice.Vec
	size          float64
	rising        bool
	seconds, into float64 // of the scene, and of the move
}

func (a *actor) at(seconds float64) (instant, bool) {
	for i := range a.moves {
		m := &a.moves[i]
		if seconds < m.begins || seconds >= m.ends {
			continue
		}
		share := (seconds - m.begins) / (m.ends - m.begins)
		return instant{
			move: m, seconds: seconds, into: seconds - m.begins, size: m.sizes[0] + (m.sizes[1]-m.sizes[0])*share,
			feet:   juice.Vec{X: m.from.X + (m.to.X-m.from.X)*share, Y: m.from.Y + (m.to.Y-m.from.Y)*share - 4*m.heightPx*share*(1-share)},
			rising: m.to.Y-m.from.Y < 4*m.heightPx*(1-2*share),
		}, true
	}
	return instant{}, false
}
