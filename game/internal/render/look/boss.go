package look

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

func init() {
	looks["boss"] = look{setUp: setUpBoss, under: paintBossWarning, paint: paintBoss, effects: map[string]Effect{
		"boss_warn":  {Sound: sound.BossCry, Rumble: 0.2},
		"boss_swoop": {Sound: sound.BossSwoop},
		"boss_rest":  {Sound: sound.BossSpent, ShakePx: 2, Rumble: 0.3},
		"boss_struck": {Sound: sound.BossStruck, HitStopFrames: 9, ShakePx: 5, Rumble: 0.9, Show: func(particles *juice.Particles, event world.Event) {
			particles.Defeat(vec(event.At))
			particles.Shatter(vec(event.At), sizeOf(event.Thing.Box))
		}},
	}}
}

// bout is a boss's place in a fight.
type bout struct {
	next          *world.Thing // that it flies to; nil if it leaves or falls
	before, ahead int          // the blows of the fight that come earlier and later
	final         bool
	gust, sightPx float64
}

const reelTicks = 18 // after a blow, before it flies or falls

func setUpBoss(s *Scene, m *shownThing) {
	const longestFight = 12 // which also ends a ring of them
	t, things := m.Thing, s.world.Things()
	find := func(matches func(*world.Traits) bool) *world.Thing {
		for i := range things {
			if things[i].Class == t.Class && matches(&things[i].Traits) {
				return &things[i]
			}
		}
		return nil
	}
	next := func(of *world.Thing) *world.Thing {
		return find(func(other *world.Traits) bool { return other.Needs != "" && other.Needs == of.Traits.Gives })
	}
	earlier := func(of *world.Thing) *world.Thing {
		return find(func(other *world.Traits) bool { return other.Gives != "" && other.Gives == of.Traits.Needs })
	}
	b := &bout{next: next(t), final: t.Flag("final"), gust: t.Number("gust"), sightPx: t.Number("sight")}
	for at := b.next; at != nil && b.ahead < longestFight; at = next(at) {
		b.ahead++
	}
	for at := earlier(t); at != nil && b.before < longestFight; at = earlier(at) {
		b.before++
	}
	m.bout = b
}

// paintBossWarning shows the way that it is about to fly, as arrows that fill from its end of it.
func paintBossWarning(v View) {
	const spacingPx = 18
	status := v.Status
	if status.Act != world.Warning {
		return
	}
	v.paintGust()
	near := float64(status.ActTick) / float64(status.ActSpan)
	from, corners := vec(status.Box.Center()), v.Thing.Path.Points()
	b, along := v.Shifted(from.X, from.Y), spacingPx*math.Mod(3*v.clock(), 1)
	for i := 1; i < len(corners); i++ {
		start, leg := vec(corners[i-1]), vec(corners[i].Minus(corners[i-1]))
		length := math.Hypot(leg.X, leg.Y)
		for ; along < length; along += spacingPx {
			if x, y := start.X+leg.X*along/length, start.Y+leg.Y*along/length; paint.Contains(b.Area(), x, y) {
				b.Tinted(paint.White.Faded(min(1, 0.6+near))).Turned(assets.Sprite("boss-arrow").Frames[0], x, y, leg.X/length, leg.Y/length)
			}
		}
		if along -= length; i == len(corners)-1 && v.Thing.Traits.StruckAtEnd {
			b.Circle(start.X+leg.X, start.Y+leg.Y, 34-12*near, 2, paint.HarmLit.Faded(0.4+0.6*near))
		}
	}
}

// paintGust draws the air as wind is drawn, on each side of it.
func (v *View) paintGust() {
	const cell, risingTicks = 32, 24
	if v.bout.gust == 0 {
		return
	}
	strength := min(1, float64(v.Status.ActTick)/risingTicks)
	reach, middle := paint.Inset(paint.RectOf(v.Status.Box), -v.bout.sightPx), v.Status.Box.Center().X.Float()
	for _, side := range [...]float64{-1, 1} {
		area := reach
		if side < 0 {
			area.Right = middle
		} else {
			area.Left = middle
		}
		Scatter(paint.Intersect(area, paint.Inset(v.Area(), -cell)), cell, juice.Vec{X: side * 240 * v.Seconds}, func(x, y, chance float64) {
			if v.Scene.open(x, y, 8) {
				v.Tinted(paint.White.Faded(0.9*strength)).Turned(assets.Sprite("wind").At(v.tick()+int(chance*60)), x, y, side, 0)
			}
		})
	}
}

var bossSprites = [...]string{
	world.Watching: "boss-fly", world.Warning: "boss-warn", world.Swooping: "boss-swoop", world.Resting: "boss-rest", world.Returning: "boss-fly",
}

func paintBoss(v View) {
	x, y := v.center()
	status := v.Status
	switch status.Act {
	case world.NoAct:
		// With no bout before it to fly in from, it comes down out of the sky.
		if away := v.shareLeft(); away > 0 && v.bout.before == 0 {
			v.bossAt("boss-fly", v.tick(), x-float64(status.Facing)*200*away, y-300*away*away)
		}
		return
	case world.Struck:
		v.paintStruckBoss(x, y)
		return
	case world.Resting:
		v.Circle(x, y, 36, 3, paint.TealLit.Faded(0.35))
		v.paintOpening(x, y)
		v.paintPlumes(x, y-48, 0)
	default:
	}
	if !v.ownPicture() {
		v.bossAt(bossSprites[status.Act], v.tick(), x, y)
	}
}

func (v *View) bossAt(sprite string, tick int, x, y float64) {
	v.Scaled(assets.Sprite(sprite).At(tick), x, y, float64(v.Status.Facing), 1)
}

// paintOpening is a ring of the colour of a switch, which drains as its rest runs out.
func (v *View) paintOpening(x, y float64) {
	const lights, radius = 120, 35
	for i := lights * int(v.Status.ActTick) / int(v.Status.ActSpan); i < lights; i++ {
		sin, cos := math.Sincos(2 * math.Pi * (float64(i) + 0.5) / lights)
		v.Icon("switch-pip", x+math.Round(radius*sin), y-math.Round(radius*cos))
	}
}

// paintPlumes shows a feather for each blow of a fight, bright if it is yet to be struck.
func (v *View) paintPlumes(x, y float64, lost int) {
	const spacingPx = 9
	all := v.bout.before + 1 + v.bout.ahead
	for i := 0; i < all && all > 1; i++ {
		v.Sprite(assets.Sprite("boss-plume").Frames[oneIf(i > v.bout.ahead-lost)], x+spacingPx*(float64(i)-float64(all-1)/2), y)
	}
}

func (v *View) paintStruckBoss(x, y float64) {
	ticks := float64(v.Status.ActTick) + v.Fraction
	if ticks < world.BossFlightTicks {
		v.paintPlumes(x, y-48, 1)
	}
	switch share := (ticks - reelTicks) / (world.BossFlightTicks - reelTicks); {
	case share < 0:
		v.bossAt("boss-hurt", int(ticks), x-float64(v.Status.Facing)*ticks/3, y-ticks/3)
	case v.bout.final:
		v.paintFall(x, y, ticks-reelTicks)
	case share < 1:
		from, to := juice.Vec{X: x, Y: y - reelTicks/3}, juice.Vec{X: x + 260, Y: y - 400}
		if v.bout.next != nil {
			moved := v.shift(v.Fraction)
			to = vec(v.bout.next.Box.Center())
			to.X, to.Y = to.X-moved.X, to.Y-moved.Y
		}
		// To what is far off it starts slowly, so that the eye sees which way it went.
		at := between(from, to, math.Pow(share, 1+math.Hypot(to.X-x, to.Y-y)/400))
		v.Scaled(assets.Sprite("boss-fly").At(2*v.tick()), at.X, at.Y-24*math.Sin(math.Pi*share), math.Copysign(1, to.X-x), 1)
	}
}

// paintFall tumbles it to the ground below, where it lies with stars about its head.
func (v *View) paintFall(x, y, ticks float64) {
	const deepestPx, bodyPx = 480, 10
	at, dropPx := vec(v.Status.Box.Center()), 0.0
	for dropPx < deepestPx && v.Scene.open(at.X, at.Y+dropPx+1, 1) {
		dropPx++
	}
	if fallen := 0.07*ticks*ticks - 2.6*ticks; fallen < dropPx-bodyPx {
		sin, cos := math.Sincos(ticks / physics.TicksPerSecond * 13)
		v.Turned(assets.Sprite("boss-hurt").Frames[1], x, y+fallen, cos, sin)
		return
	}
	if dropPx == deepestPx {
		return
	}
	v.Sprite(assets.Sprite("boss-beaten").At(v.tick()), x, y+dropPx+1)
	for i := range 3 {
		sin, cos := math.Sincos(3*v.Seconds + 2*math.Pi*float64(i)/3)
		v.Icon("spark", x+27+11*cos, y+dropPx-24+3*sin)
	}
}
