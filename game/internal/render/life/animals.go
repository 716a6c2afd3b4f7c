package life

import (
	"math"
	"slices"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

const (
	shyPx       = 64
	goneSeconds = 1.6
)

// animal is a bat under a ceiling, a lizard on a wall or a few moths over a floor.
type animal struct {
	home   juice.Vec
	chance float64 // its own, from 0 to 1
	// wall is the side on which a lizard's wall is, and 0 for a bat.
	wall         float64
	moths, fled  bool
	fledAt, away float64
}

func (l *Life) hangBats(near juice.Vec, chance float64) {
	for i := range 1 + int(3*chance) {
		at, found := l.surface(juice.Vec{X: near.X + 9*float64(i), Y: near.Y}, 0, -1, reachPx)
		if found && l.vacant(at) && l.open(at.X-4, at.Y+20) && l.open(at.X+4, at.Y+20) {
			l.animals = append(l.animals, animal{home: at, chance: math.Mod(chance+0.37*float64(i), 1)})
		}
	}
}

// vacant reports a harmless place where an animal would overlap no other.
func (l *Life) vacant(at juice.Vec) bool {
	return l.harmless(at) && !slices.ContainsFunc(l.animals, func(a animal) bool { return math.Abs(a.home.X-at.X) < 9 && math.Abs(a.home.Y-at.Y) < 48 })
}

const lizardRunPx = 14

func (l *Life) baskLizard(near juice.Vec, chance float64, bounds paint.Rect) {
	for _, side := range [...]float64{1, -1} {
		at, found := l.surface(near, side, 0, reachPx/2)
		found = found && paint.Contains(paint.Inset(bounds, 8), at.X, at.Y) && l.vacant(at)
		for dy := -lizardRunPx - 6.0; dy < 10; dy += 7 {
			found = found && !l.open(at.X+side*2, at.Y+dy) && l.open(at.X-side*2, at.Y+dy)
		}
		if found {
			l.animals = append(l.animals, animal{home: at, chance: chance, wall: side})
			return
		}
	}
}

const mothsUpPx = 16

func (l *Life) gatherMoths(near juice.Vec, chance float64) {
	floor, found := l.surface(near, 0, 1, reachPx/2)
	if at := (juice.Vec{X: floor.X, Y: floor.Y - mothsUpPx}); found && l.harmless(floor) && l.vacant(at) && l.terrain.Free(boxAround(at, mothsUpPx-2)) {
		l.animals = append(l.animals, animal{home: at, chance: chance, moths: true})
	}
}

// paintMoths has them circle, and scatter upward once they have fled.
func (l *Life) paintMoths(b paint.Brush, a *animal, resting bool) {
	gone := 0.0
	if !resting {
		gone = (l.seconds - a.fledAt) / goneSeconds
	}
	for n := 1.0; n <= 3 && gone < 1; n++ {
		turn := l.seconds*(1.1+0.4*n) + 40*a.chance*n
		x, y := a.home.X+11*math.Sin(turn)+a.away*gone*24*n, a.home.Y+6*math.Sin(turn*1.7+n)-gone*(90-18*n)
		if color, beat := paint.Bone.Faded(0.8*(1-gone)), math.Floor(math.Mod(turn*5, 2)); l.open(x, y) {
			b.Fill(paint.At(x-1, y-beat, 1, 1+beat), color)
			b.Fill(paint.At(x+1, y-beat, 1, 1+beat), color)
			b.Fill(paint.At(x, y, 1, 1), color.Faded(0.6))
		}
	}
}

// startle sends off those within reach of the coyote. One that has fled is back once its home is out of sight.
func (l *Life) startle(withinPx float64) {
	for i := range l.animals {
		a := &l.animals[i]
		dx, dy := a.home.X-l.feet.X, a.home.Y-l.feet.Y
		if a.wall == 0 && !a.moths && dy < 0 {
			dy /= 3 // a bat hears what passes far below
		}
		switch apart := max(math.Abs(dx), math.Abs(dy)); {
		case !a.fled && apart < withinPx:
			a.fled, a.fledAt, a.away = true, l.seconds+0.15*a.chance, math.Copysign(1, dx)
		case apart > juice.ViewWidth:
			a.fled = false
		}
	}
}

func (l *Life) paintAnimal(b paint.Brush, a *animal) {
	tick, t := int(l.seconds*physics.TicksPerSecond+a.chance*300), l.seconds-a.fledAt
	switch resting := !a.fled || t < 0; {
	case a.moths:
		l.paintMoths(b, a, resting)
	case resting && a.wall == 0:
		b.Sprite(assets.Sprite("bat-hang").At(tick), a.home.X, a.home.Y)
	case resting:
		b.Scaled(assets.Sprite("lizard-bask").At(tick), a.home.X, a.home.Y, a.wall, 1)
	case a.wall != 0:
		// It darts up the wall, and into a crack.
		const dartSeconds = 0.25
		run := t / dartSeconds
		b.Tinted(paint.White.Faded(4-3*run)).Scaled(assets.Sprite("lizard-run").At(tick), a.home.X, a.home.Y-lizardRunPx*min(run, 1.3), a.wall, 1)
	case t < goneSeconds:
		x := a.home.X + a.away*t*(55+60*a.chance)
		y := a.home.Y + 5 + (14+22*a.chance)*math.Sin(t*2.2) + 3*math.Sin(t*17)
		if l.open(x, y) {
			b.Tinted(paint.White.Faded(2*(goneSeconds-t))).Sprite(assets.Sprite("bat-fly").At(tick), x, y)
		}
	}
}
