package look

import (
	"math"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// bird is scenery that flies off from the coyote, or from its howl.
type bird struct {
	perch         juice.Vec
	chance        float64 // its own, from 0 to 1
	flownAt, away float64 // s, or +Inf while it is perched; and the way it went
	unheard       bool
}

const (
	shyPx         = 44
	flightSeconds = 4
)

// perchBirds sets a few flocks on flat, dry, safe ground. They follow from the level alone, and one is in sight of the spawn.
func (s *Scene) perchBirds() {
	const cellPx, mostCells = 190, 4096
	spawn := vec(s.world.Level.Spawn)
	for _, dx := range [...]float64{104, -88, 72, 150} {
		if s.perchFlock(spawn.X+dx, spawn.Y-48, 0.9) {
			break
		}
	}
	bounds := paint.RectOf(s.world.Level.Terrain.Bounds())
	cell := max(cellPx, math.Sqrt((bounds.Right-bounds.Left)*(bounds.Bottom-bounds.Top)/mostCells))
	Scatter(bounds, cell, juice.Vec{}, func(x, y, chance float64) {
		if paint.Contains(bounds, x, y) && math.Hypot(x-spawn.X, y-spawn.Y) > cellPx {
			s.perchFlock(x, y, chance)
		}
	})
}

func (s *Scene) perchFlock(x, y, chance float64) (perched bool) {
	const reach = 160 * physics.Pixel
	for i := range 1 + int(3*chance) {
		feet := physics.Point{X: physics.ToPx(math.Round(x) + 13*float64(i)), Y: physics.ToPx(math.Round(y))}
		body := physics.Body{Box: physics.BoxOnFeet(feet, 10*physics.Pixel, 12*physics.Pixel)}
		if !s.terrain.Free(body.Box) || !s.terrain.Fall(&body, reach) {
			continue
		}
		at, room := vec(body.Feet()), body.Grow(8*physics.Pixel)
		flat := !s.open(at.X-4, at.Y+1, 0.5) && !s.open(at.X+4, at.Y+1, 0.5)
		if flat && !s.terrain.HitsHazard(physics.Sweep{From: room, To: room}) && !s.taken(room) {
			s.birds, perched = append(s.birds, bird{perch: at, chance: math.Mod(7*chance+0.37*float64(i), 1)}), true
		}
	}
	return perched
}

// taken reports whether a thing that is drawn stands in a place, or ever passes through it.
func (s *Scene) taken(place physics.Box) bool {
	return slices.ContainsFunc(s.world.AppendThings(nil, place), func(number int32) bool {
		m := &s.things[number]
		return (m.look.paint != nil || m.look.over != nil) && m.Thing.Class != "rival" && !m.muted
	})
}

// settleBirds brings every bird back, but for those that would be under the coyote's nose.
func (s *Scene) settleBirds() {
	for i := range s.birds {
		b := &s.birds[i]
		if b.flownAt, b.unheard = math.Inf(1), false; s.near(b, shyPx) {
			b.flownAt = math.Inf(-1)
		}
	}
}

func (s *Scene) near(b *bird, px float64) bool {
	feet := vec(s.world.Player().Box().Feet())
	return math.Abs(b.perch.X-feet.X) < px && math.Abs(b.perch.Y-feet.Y) < px
}

// Howl sends up the birds in earshot, each as the sound reaches it.
func (s *Scene) Howl() {
	const speedPx = 500
	feet := vec(s.world.Player().Box().Feet())
	for i := range s.birds {
		if b := &s.birds[i]; s.near(b, juice.ViewWidth*0.6) {
			s.send(b, s.seconds+0.1+math.Hypot(b.perch.X-feet.X, b.perch.Y-feet.Y)/speedPx)
		}
	}
}

func (s *Scene) send(b *bird, atSeconds float64) {
	if atSeconds < b.flownAt {
		b.flownAt, b.away, b.unheard = atSeconds, math.Copysign(1, b.perch.X-s.world.Player().Box().Feet().X.Float()), true
	}
}

// startleBirds sends up those that the coyote has come near, and gives the place of one that has just left.
func (s *Scene) startleBirds() (flown physics.Box, heard bool) {
	for i := range s.birds {
		b := &s.birds[i]
		switch {
		case s.near(b, shyPx):
			s.send(b, s.seconds+0.1*b.chance)
		case s.seconds > b.flownAt+flightSeconds && !s.near(b, juice.ViewWidth):
			b.flownAt = math.Inf(1)
		}
		if b.unheard && s.seconds >= b.flownAt {
			at := physics.Point{X: physics.ToPx(b.perch.X), Y: physics.ToPx(b.perch.Y)}
			b.unheard, flown, heard = false, physics.BoxOnFeet(at, physics.Pixel, physics.Pixel), heard || b.chance < s.Life
		}
	}
	return flown, heard
}

func (s *Scene) paintBirds(brush paint.Brush, now Instant) {
	view := paint.Inset(brush.Area(), -juice.ViewWidth)
	for i := range s.birds {
		b := &s.birds[i]
		tick, t := int(now.Seconds*physics.TicksPerSecond+b.chance*200), now.Seconds-b.flownAt
		switch {
		case b.chance >= s.Life || !paint.Contains(view, b.perch.X, b.perch.Y):
		case t < 0:
			brush.Scaled(assets.Sprite("bird-perch").At(tick), b.perch.X, b.perch.Y, float64(1-2*(i%2)), 1)
		case t < flightSeconds:
			x, y := b.perch.X+b.away*t*(50+70*b.chance+30*t), b.perch.Y-5-t*(110-50*b.chance+20*t)
			// It is lost to sight in rock, as if it had gone behind it.
			if s.open(x, y, 2) {
				brush.Tinted(paint.White.Faded(flightSeconds-t)).Scaled(assets.Sprite("bird-fly").At(tick), x, y, b.away, 1)
			}
		}
	}
}
