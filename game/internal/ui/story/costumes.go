package story

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// costume paints an actor about the brush's origin.
type costume func(b paint.Brush, now instant, scarf *look.Scarf)

func (now instant) frame(family string) assets.Frame {
	clip := now.clip
	if clip == "" {
		if clip = "fall"; now.rising {
			clip = "rise"
		}
	}
	return assets.Sprite(family + clip).At(int(now.into * physics.TicksPerSecond))
}

func (now instant) tick() int { return int(now.seconds * physics.TicksPerSecond) }

func coyote(b paint.Brush, now instant, scarf *look.Scarf) {
	pose, wind := play.Pose{Facing: now.facing, Frame: now.frame("coyote-"), Scale: juice.Vec{X: 1, Y: 1}, Opacity: 1, Recovery: 1}, 0.4
	if now.from != now.to {
		wind = 1
	}
	switch now.clip {
	case "hurt": // its first frames are a white flash
		pose.Frame = assets.Sprite("coyote-hurt").At(physics.TicksPerSecond)
	case "howl", "cheer":
		pose.Ears = -1
	}
	stage.Coyote(b, stage.Dressed(pose, scarf, wind, now.seconds))
}

// thief is the jackrabbit with the moon on its back.
func thief(b paint.Brush, now instant, _ *look.Scarf) {
	paintGlow(b.Shifted(-10*now.facing, -16), 1)
	b.Scaled(now.frame("rival-"), 0, 0, now.facing, 1)
}

func jackrabbit(b paint.Brush, now instant, _ *look.Scarf) {
	b.Scaled(now.frame("rival-bare-"), 0, 0, now.facing, 1)
}

// moon fits on the jackrabbit's back at size 1.
func moon(b paint.Brush, now instant, _ *look.Scarf) {
	size := now.size
	paintGlow(b, size)
	if size <= 1.2 {
		b.Zoomed(size).Icon("moon", 0, 0)
		return
	}
	// A large moon is drawn afresh, so that its pixels stay the size of the rest.
	radius := math.Round(8 * size)
	b.Disc(radius, paint.Haze)
	b.Shifted(-1, -1).Disc(radius-2, paint.Cream)
	for _, crater := range [...][3]float64{{-0.35, -0.25, 0.24}, {0.25, 0.3, 0.28}, {0.3, -0.45, 0.12}, {-0.35, 0.45, 0.12}} {
		b.Shifted(math.Round(crater[0]*radius), math.Round(crater[1]*radius)).Disc(math.Round(crater[2]*radius), paint.Haze.Faded(0.7))
	}
}

func paintGlow(b paint.Brush, size float64) {
	for radius := 11.0; radius <= 19; radius += 4 {
		b.Disc(math.Round(radius*size), paint.Haze.Faded(0.07))
	}
}

// prop is a sprite that plays for as long as the scene does.
func prop(sprite string) costume {
	return func(b paint.Brush, now instant, _ *look.Scarf) {
		b.Scaled(assets.Sprite(sprite).At(now.tick()), 0, 0, now.facing, 1)
	}
}

// burst is a particle's sprite, played once through a move.
func burst(sprite string) costume {
	return func(b paint.Brush, now instant, _ *look.Scarf) {
		frames := assets.Sprite(sprite).Frames
		b.Sprite(frames[int(float64(len(frames))*now.into/(now.ends-now.begins))], 0, 0)
	}
}

// ring is a howl, whose size is its radius in tiles.
func ring(b paint.Brush, now instant, _ *look.Scarf) {
	look.Ring(b, juice.Vec{}, now.size*tilePx, min(0.8, 3*(now.ends-now.seconds)), paint.Cream)
}

func cart(b paint.Brush, now instant, _ *look.Scarf) {
	b.NineSlice("cart", paint.At(-16, -20, 32, 16))
	sin, cos := math.Sincos(now.feet.X / 4)
	for _, x := range [...]float64{-9, 9} {
		b.Turned(assets.Sprite("cart-wheel").Frames[0], x, -4, cos, sin)
	}
}

func door(b paint.Brush, _ instant, _ *look.Scarf) {
	b.NineSlice("door", paint.At(-8, -3*tilePx, tilePx, 3*tilePx))
	b.Icon("door-lock", 0, -1.5*tilePx)
}

// ladder is as many tiles high as its size.
func ladder(b paint.Brush, now instant, _ *look.Scarf) {
	b.ThreeSlice(assets.Sprite("ladder").Frames, paint.At(0, -now.size*tilePx, tilePx, now.size*tilePx))
}

// pole is a telegraph pole beyond the roof of a train.
func pole(b paint.Brush, _ instant, _ *look.Scarf) {
	dark := paint.Ink.Faded(0.6)
	b.Fill(paint.At(-2, -100, 4, 100), dark)
	b.Fill(paint.At(-14, -92, 28, 2), dark)
	b.Fill(paint.At(-10, -82, 20, 2), dark)
}

// signal is a barbed arm that hangs from a gantry.
func signal(b paint.Brush, _ instant, _ *look.Scarf) {
	b.Fill(paint.At(10, -9*tilePx, 3, 9*tilePx), paint.Haze.Faded(0.5))
	for x := -16.0; x < 16; x += 6 {
		for tall := 1.0; tall <= 3; tall++ {
			b.Fill(paint.At(x+tall-1, -3-2*tall, 7-2*tall, 6+4*tall), paint.Harm)
		}
	}
	b.Fill(paint.At(-17, -3, 36, 6), paint.HarmShade)
	b.Fill(paint.At(-12, -3, 3, 6), paint.Cream)
}

// water reaches as many tiles to the right as its size, and down to the set's lowest row.
func water(b paint.Brush, now instant, _ *look.Scarf) {
	surface := assets.Sprite("water-surface").At(now.tick())
	b.Fill(paint.At(0, 0, now.size*tilePx, 11*tilePx-now.feet.Y), paint.Blue.Faded(0.6))
	b.Tile(surface, paint.At(0, -float64(surface.Anchor.Y), now.size*tilePx, float64(surface.Rect.Dy())))
}

// gale blows to the left across the whole set.
func gale(b paint.Brush, now instant, _ *look.Scarf) {
	const lapPx = 24 * tilePx
	for i := range 14 {
		x := lapPx - math.Mod(now.seconds*(260+17*float64(i%5))+131*float64(i), lapPx) - 2*tilePx
		b.Fill(paint.At(math.Round(x), float64(20+i*53%120), float64(14+i%3*8), 1), paint.Haze.Faded(0.6))
	}
}

// gloom darkens all that was painted before it, by its size.
func gloom(b paint.Brush, now instant, _ *look.Scarf) { b.Fill(b.Area(), paint.Ink.Faded(now.size)) }

// paintMark paints a bubble over a head.
func paintMark(b paint.Brush, now instant) {
	const popSeconds = 0.1
	b = b.Shifted(math.Round(9*now.facing), -43+math.Round(4*max(0, 1-now.into/popSeconds)))
	b.Disc(10, paint.Ink)
	b.Fill(paint.At(-2-2*now.facing, 7, 4, 5), paint.Ink)
	b.Disc(9, paint.Cream)
	b.Fill(paint.At(-1-2*now.facing, 7, 2, 4), paint.Cream)
	if now.mark == fond {
		b.Icon("heart-full", 0, 0)
	} else {
		b.Centered(now.mark, 0, -7, paint.Ink)
	}
}
