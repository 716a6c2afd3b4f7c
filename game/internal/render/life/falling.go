package life

import (
	"math"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/juice"
)

// drip is water that gathers under a ceiling and falls, over and over.
type drip struct {
	from           juice.Vec
	floorY, chance float64
	lands          bool
}

func (l *Life) hangDrip(near juice.Vec, chance float64) {
	if from, found := l.surface(near, 0, -1, reachPx); found && l.harmless(from) {
		floor, lands := l.surface(from, 0, 1, reachPx)
		l.drips = append(l.drips, drip{from, floor.Y, chance, lands})
	}
}

func (l *Life) paintDrip(b paint.Brush, d *drip) {
	const gatherSeconds, gravity, coyotePx = 1.1, 520, 22
	t := math.Mod(l.seconds+d.chance*40, 2.4+2*d.chance) - gatherSeconds
	floorY, lands := d.floorY, d.lands
	if head := l.feet.Y - coyotePx; math.Abs(l.feet.X-d.from.X) < 7 && head > d.from.Y && head < floorY {
		floorY, lands = head, true
	}
	switch y := d.from.Y + gravity*t*t/2; {
	case t < 0:
		b.Fill(paint.At(d.from.X, d.from.Y, 1, math.Ceil(2+2*t/gatherSeconds)), paint.Haze.Faded(0.7))
	case y+3 < floorY:
		b.Fill(paint.At(d.from.X, y, 1, 3), paint.Haze.Faded(0.7))
	case lands:
		paintSplash(b, d.from.X, floorY, t-math.Sqrt(2*(floorY-d.from.Y)/gravity))
	}
}

const splashSeconds = 0.24

func paintSplash(b paint.Brush, x, y, seconds float64) {
	if age := seconds / splashSeconds; age >= 0 && age < 1 {
		for _, side := range [...]float64{-1, 1} {
			b.Fill(paint.At(x+side*(1+3*age), y-1-14*age*(1-age), 1, 1), paint.Haze.Faded(0.9-0.5*age))
		}
	}
}

// findWetGround notes the ground that has only sky over it.
func (l *Life) findWetGround(bounds paint.Rect) {
	const mostColumns, deepestPx = 512, 2048
	for x := bounds.Left + 5; x < bounds.Right; x += max(13, math.Ceil((bounds.Right-bounds.Left)/mostColumns)) {
		breath.Take()
		if at, found := l.surface(juice.Vec{X: x, Y: bounds.Top}, 0, 1, min(deepestPx, bounds.Bottom-bounds.Top)); found {
			l.wet = append(l.wet, at)
		}
	}
}

func (l *Life) paintSplashes(b paint.Brush, rain float64) {
	view := b.Area()
	for i, at := range l.wet {
		if chance := math.Mod(float64(i*i)*0.618, 1); chance < rain && paint.Contains(view, at.X, at.Y) {
			turn, part := math.Modf(l.seconds/(0.6+chance) + chance*90)
			paintSplash(b, at.X+math.Mod(turn*3, 5)-2, at.Y, part*(0.6+chance))
		}
	}
}

// fall is dust that a landing has shaken from a ceiling.
type fall struct {
	from           juice.Vec
	floorY, fellAt float64
	grains         int
}

// Land shakes the ceiling over a landing that has force, from 0 to 1, or that ends a fall of more than a jump's height.
func (l *Life) Land(feet juice.Vec, force float64) {
	const gentlePx, hardestPx = 72, 200
	force = max(force, min(1, (feet.Y-l.peakY-gentlePx)/(hardestPx-gentlePx)))
	grains := int(math.Ceil((5 + 6*force) * l.Strength))
	if force == 0 || grains == 0 {
		return
	}
	for i := range l.dust {
		dx := (float64(i) - 4.5 + 0.4*math.Sin(feet.X+float64(i*i))) * 15
		if from, found := l.surface(juice.Vec{X: math.Round(feet.X + dx), Y: math.Round(feet.Y - 20)}, 0, -1, reachPx); found {
			floor, _ := l.surface(from, 0, 1, reachPx)
			l.dust[i] = fall{from, floor.Y, l.seconds + math.Abs(dx)/500 + float64(i*7%3)/14, grains}
		}
	}
}

func (l *Life) paintDust(b paint.Brush, f *fall) {
	const lifeSeconds = 1.1
	for i := range f.grains {
		n := float64(i)
		t := l.seconds - f.fellAt - n*0.035
		if y := f.from.Y + t*(14+t*(150-9*n)); t > 0 && t < lifeSeconds && y+2 < f.floorY {
			size := 2 - min(n, 1)
			b.Fill(paint.At(f.from.X+math.Sin(n*2.4+f.from.X)*(1+4*t), y, size, size), paint.SandLit.Faded(0.8*(lifeSeconds-t)+0.1))
		}
	}
}
