// Package life is the small life of a level: bats, lizards, moths, drips, falling dust and bending grass. It is only for show.
// It is told where the coyote is, and allocates nothing once it is made.
package life

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

// Life is that of one level in play.
type Life struct {
	// Strength is the share of it that shows, from 0 to 1.
	Strength float64

	terrain *physics.Space
	seconds float64
	feet    juice.Vec
	peakY   float64 // from which the coyote is falling

	animals []animal
	drips   []drip
	// wet is the places that rain reaches.
	wet  []juice.Vec
	dust [10]fall
	wake [16]footstep
	step int // the latest of the wake
}

// habitat is the share of a theme's likely places that each kind takes.
type habitat struct{ bats, lizards, drips, moths float64 }

var habitats = map[string]habitat{
	"canyon": {bats: 0.06, lizards: 0.25},
	"mine":   {bats: 0.14, drips: 0.3},
	"gorge":  {bats: 0.1, lizards: 0.1, drips: 0.8},
	"mesa":   {lizards: 0.35, bats: 0.04, moths: 0.12},
	"town":   {bats: 0.14, moths: 0.25},
	"shrine": {drips: 0.15, moths: 0.2},
}

// New settles a level. Where things live follows from its terrain and theme alone.
func New(lv *level.Level) *Life {
	const cellPx, mostCells = 72, 2048
	l := &Life{Strength: 1, peakY: lv.Spawn.Y.Float(), terrain: physics.NewSpace(lv.Terrain, nil, nil)}
	home, known := habitats[lv.Theme]
	if !known {
		return l
	}
	bounds := paint.RectOf(lv.Terrain.Bounds())
	cell := max(cellPx, math.Sqrt((bounds.Right-bounds.Left)*(bounds.Bottom-bounds.Top)/mostCells))
	look.Scatter(bounds, cell, juice.Vec{}, func(x, y, chance float64) {
		breath.Take()
		at, own := juice.Vec{X: math.Round(x), Y: math.Round(y)}, math.Mod(chance*37+math.Abs(x)*0.0137, 1)
		switch {
		case !paint.Contains(paint.Inset(bounds, 16), x, y):
		case chance < home.bats:
			l.hangBats(at, own)
		case chance < home.bats+home.lizards:
			l.baskLizard(at, own, bounds)
		case chance < home.bats+home.lizards+home.drips:
			l.hangDrip(at, own)
		case chance < home.bats+home.lizards+home.drips+home.moths:
			l.gatherMoths(at, own)
		}
	})
	if lv.Theme == "gorge" {
		l.findWetGround(bounds)
	}
	return l
}

// Animate moves on to a time, at which the coyote's feet are in a place.
func (l *Life) Animate(seconds float64, feet juice.Vec) {
	if feet.Y <= l.feet.Y {
		l.peakY = feet.Y
	}
	l.seconds, l.feet = seconds, feet
	l.leaveWake()
	l.startle(shyPx)
}

// Howl startles every animal in earshot.
func (l *Life) Howl() { l.startle(juice.ViewWidth / 2) }

// Paint paints all but the grass, with a brush in world px. Rain is how hard it rains, from 0 to 1.
func (l *Life) Paint(b paint.Brush, rain float64) {
	view := paint.Inset(b.Area(), -reachPx)
	for i := range l.animals {
		if a := &l.animals[i]; a.chance < l.Strength && paint.Contains(view, a.home.X, a.home.Y) {
			l.paintAnimal(b, a)
		}
	}
	for i := range l.drips {
		if d := &l.drips[i]; d.chance < l.Strength && paint.Contains(view, d.from.X, d.from.Y) {
			l.paintDrip(b, d)
		}
	}
	for i := range l.dust {
		l.paintDust(b, &l.dust[i])
	}
	l.paintSplashes(b, rain*l.Strength)
}

func boxAround(at juice.Vec, halfPx float64) physics.Box {
	return physics.Box{Left: physics.ToPx(at.X - halfPx), Top: physics.ToPx(at.Y - halfPx), Right: physics.ToPx(at.X + halfPx), Bottom: physics.ToPx(at.Y + halfPx)}
}

func (l *Life) open(x, y float64) bool { return l.terrain.Free(boxAround(juice.Vec{X: x, Y: y}, 0.25)) }

// reachPx is how far from a place its ceiling, floor or wall is looked for.
const reachPx = 176

// surface gives where a ray from the open air first meets rock, going along an axis.
func (l *Life) surface(from juice.Vec, dx, dy, limitPx float64) (at juice.Vec, found bool) {
	const stridePx = 8
	free := func(px float64) bool { return l.open(from.X+dx*(px+0.5), from.Y+dy*(px+0.5)) }
	if !free(0) {
		return from, false
	}
	px := 0.0
	for ; free(px + stridePx); px += stridePx {
		if px > limitPx {
			return juice.Vec{X: from.X + dx*px, Y: from.Y + dy*px}, false
		}
	}
	for free(px) {
		px++
	}
	return juice.Vec{X: from.X + dx*px, Y: from.Y + dy*px}, true
}

// harmless keeps life away from thorns, so that nothing makes them look safe.
func (l *Life) harmless(at juice.Vec) bool {
	room := boxAround(at, 14)
	return !l.terrain.HitsHazard(physics.Sweep{From: room, To: room})
}
