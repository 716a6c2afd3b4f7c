package stage

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
)

func paintFixture(b paint.Brush, w *world.World, fixture world.Fixture, m play.Moment) {
	lv, i, tick := w.Level, fixture.Index, int(m.Seconds*physics.TicksPerSecond)
	switch fixture.Kind {
	case world.Wind:
		paintWind(b, w, &lv.Winds[i], m.Seconds)
	case world.Sign:
		paintStanding(b, &lv.Signs[i].Thing, "sign", m)
	case world.Platform:
		paintPlatform(b, &lv.Platforms[i], w.Clock(), m)
	case world.Crumble:
		paintCrumble(b, &lv.Crumbles[i], w.Crumble(i), w.Clock(), m)
	case world.Collectible:
		if thing := &lv.Collectibles[i]; !w.HasCollected(i) && !paintLook(b, thing, m) {
			center, bob := thing.Box.Center(), 1.5*math.Sin(m.Seconds*3+float64(i))
			b.Sprite(assets.Sprite("collectible").At(tick+i*7), center.X.Float(), center.Y.Float()+bob)
		}
	case world.Checkpoint:
		name := "checkpoint-off"
		if w.Checkpoint() == i {
			name = "checkpoint-on"
		}
		paintStanding(b, &lv.Checkpoints[i], name, m)
	case world.Goal:
		paintStanding(b, &lv.Goals[i], "goal", m)
	case world.Spring:
		paintSpring(b, &lv.Springs[i].Thing, m.Spring == i, m)
	case world.Foe:
		if !w.IsDefeated(i) {
			paintEnemy(b, &w.Enemies()[i], w.Clock(), m)
		}
	case world.Section:
	}
}

// paintLook paints the picture that the map gives a thing, and reports whether it has one.
func paintLook(b paint.Brush, thing *level.Thing, m play.Moment) bool {
	if thing.Look == nil {
		return false
	}
	if quad, ok := thing.Look.Quad(int64(m.Seconds * 1000)); ok {
		b.Paint(quad)
	}
	return true
}

func paintStanding(b paint.Brush, thing *level.Thing, sprite string, m play.Moment) {
	if feet := thing.Box.Feet(); !paintLook(b, thing, m) {
		b.Sprite(assets.Sprite(sprite).At(int(m.Seconds*physics.TicksPerSecond)), feet.X.Float(), feet.Y.Float())
	}
}

// moved gives a brush shifted from a thing's start to its place between two ticks.
func moved(b paint.Brush, start, before, now physics.Box, fraction float64) paint.Brush {
	return b.Shifted(
		(before.Left-start.Left).Float()+(now.Left-before.Left).Float()*fraction,
		(before.Top-start.Top).Float()+(now.Top-before.Top).Float()*fraction,
	)
}

func paintPlatform(b paint.Brush, platform *level.Platform, clock physics.Ticks, m play.Moment) {
	mover := physics.Mover{Shape: physics.Rect(platform.Box, physics.Solid), Path: platform.Path}
	b = moved(b, platform.Box, mover.At(clock-1), mover.At(clock), m.Fraction)
	switch {
	case paintLook(b, &platform.Thing, m):
	case platform.OneWay:
		paintPlank(b, RectOf(platform.Box))
	default:
		b.NineSlice("platform", RectOf(platform.Box))
	}
}

// paintTrack dots a platform's path, so that the player can see where it will go.
func paintTrack(b paint.Brush, platform *level.Platform) {
	const spacing = 8
	center, points := platform.Box.Center(), platform.Path.Points()
	if platform.OneWay {
		center.Y = platform.Box.Top + 3*physics.Pixel
	}
	b = b.Shifted(center.X.Float(), center.Y.Float())
	view, dot := b.Area(), assets.Sprite("path-dot").Frames[0]
	reach := math.Hypot(view.Right-view.Left, view.Bottom-view.Top)/2 + spacing
	for i := 1; i < len(points); i++ {
		x, y, leg := points[i-1].X.Float(), points[i-1].Y.Float(), points[i].Minus(points[i-1])
		length := math.Hypot(leg.X.Float(), leg.Y.Float())
		dx, dy := leg.X.Float()/length, leg.Y.Float()/length
		// Only the stretch that passes the view is walked.
		nearest := ((view.Left+view.Right)/2-x)*dx + ((view.Top+view.Bottom)/2-y)*dy
		for along := max(spacing, math.Floor((nearest-reach)/spacing)*spacing); along < min(length, nearest+reach); along += spacing {
			b.Sprite(dot, math.Round(x+dx*along), math.Round(y+dy*along))
		}
	}
	for _, point := range points {
		b.Icon("pulley", point.X.Float(), point.Y.Float())
	}
}

func paintCrumble(b paint.Brush, crumble *level.Crumble, away physics.Absence, clock physics.Ticks, m play.Moment) {
	frame := assets.Sprite("crumble").Frames[0]
	switch {
	case away.Covers(clock):
		if away.Until != physics.Never {
			paintBlocks(b, assets.Sprite("crumble-gone").Frames[0], RectOf(crumble.Box))
		}
		return
	case away.From > clock:
		stages := assets.Sprite("crumble-cracking").Frames
		left := float64(away.From-clock) / float64(max(1, crumble.Delay))
		frame = stages[max(0, min(len(stages)-1, int((1-left)*float64(len(stages)))))]
		b = b.Shifted(float64(clock/2%2)-0.5, 0)
	}
	if !paintLook(b, &crumble.Thing, m) {
		paintBlocks(b, frame, RectOf(crumble.Box))
	}
}

// paintBlocks fills an area with whole copies of a frame, stretched a little to fit.
func paintBlocks(b paint.Brush, frame assets.Frame, area paint.Rect) {
	width, height := float64(frame.Rect.Dx()), float64(frame.Rect.Dy())
	stepX, stepY := fit(area.Right-area.Left, width), fit(area.Bottom-area.Top, height)
	seen := paint.Intersect(area, b.Area())
	for y := area.Top + math.Floor((seen.Top-area.Top)/stepY)*stepY; y < seen.Bottom-0.01; y += stepY {
		for x := area.Left + math.Floor((seen.Left-area.Left)/stepX)*stepX; x < seen.Right-0.01; x += stepX {
			b.Scaled(frame, x, y, stepX/width, stepY/height)
		}
	}
}

// fit gives the size nearest to piece of which a whole number fills length.
func fit(length, piece float64) float64 { return max(1, length/max(1, math.Round(length/piece))) }

func paintSpring(b paint.Brush, spring *level.Thing, fired bool, m play.Moment) {
	if paintLook(b, spring, m) {
		return
	}
	frame, fire := assets.Sprite("spring").Frames[0], assets.Sprite("spring-fire")
	if fired && m.SpringAge < len(fire.Frames)*fire.TicksPerFrame {
		frame = fire.At(m.SpringAge)
	}
	const width = 16
	area := RectOf(spring.Box)
	step, seen := fit(area.Right-area.Left, width), paint.Intersect(area, b.Area())
	for x := area.Left + math.Floor((seen.Left-area.Left)/step)*step; x < seen.Right-0.01; x += step {
		b.Sprite(frame, x+step/2, area.Bottom)
	}
}

func paintEnemy(b paint.Brush, enemy *world.Enemy, clock physics.Ticks, m play.Moment) {
	b = moved(b, enemy.Box, enemy.At(max(0, clock-1)), enemy.At(clock), m.Fraction)
	if paintEnemyLook(b, enemy, m) {
		return
	}
	facing, tick := float64(enemy.Facing(clock)), int(m.Seconds*physics.TicksPerSecond)+enemy.ID*5
	switch feet, center := enemy.Box.Feet(), enemy.Box.Center(); enemy.Species {
	case world.Cactus:
		paintCactus(b, RectOf(enemy.Box))
	case world.Beetle:
		b.Scaled(assets.Sprite("beetle").At(tick), feet.X.Float(), feet.Y.Float(), facing, 1)
	case world.Vulture:
		b.Scaled(assets.Sprite("vulture").At(tick), center.X.Float(), center.Y.Float(), facing, 1)
	}
}

// paintEnemyLook paints the map's own picture of an enemy. A beetle's is moved from where the map has
// it to the ground that it walks on.
func paintEnemyLook(b paint.Brush, enemy *world.Enemy, m play.Moment) bool {
	if enemy.Look != nil && enemy.Species == world.Beetle {
		if quad, ok := enemy.Look.Quad(0); ok {
			drawn, feet := quad.To.Bounds(float64(quad.Src.Dx()), float64(quad.Src.Dy())), enemy.Box.Feet()
			b = b.Shifted(feet.X.Float()-(drawn.Left+drawn.Right)/2, feet.Y.Float()-drawn.Bottom)
		}
	}
	return paintLook(b, &enemy.Thing, m)
}

func paintCactus(b paint.Brush, area paint.Rect) {
	const crownPx, basePx = 16, 8
	piece := func(name string, top, bottom float64) {
		if bottom > top {
			paintBlocks(b, assets.Sprite(name).Frames[0], paint.Rect{Left: area.Left, Top: top, Right: area.Right, Bottom: bottom})
		}
	}
	if area.Bottom-area.Top < crownPx+basePx {
		piece("cactus-small", area.Top, area.Bottom)
		return
	}
	piece("cactus-top", area.Top, area.Top+crownPx)
	piece("cactus-middle", area.Top+crownPx, area.Bottom-basePx)
	piece("cactus-base", area.Bottom-basePx, area.Bottom)
}
