package look

import (
	"strings"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
)

func init() { looks["rival"] = look{under: paintRivalsHowl, paint: paintRival} }

// bareRivalSprites are without the moon.
var bareRivalSprites = func() (bare [len(rivalSprites)]string) {
	for state, name := range rivalSprites {
		bare[state] = strings.Replace(name, "rival-", "rival-bare-", 1)
	}
	return bare
}()

var rivalSprites = [...]string{
	player.Idle: "rival-idle", player.Running: "rival-run", player.Skidding: "rival-slide", player.Jumping: "rival-rise",
	player.Falling: "rival-fall", player.FastFalling: "rival-fall", player.WallSliding: "rival-wall", player.Dashing: "rival-dash",
	player.Stunned: "rival-fall", player.Dead: "rival-fall", player.Sliding: "rival-slide", player.Swimming: "rival-dash",
	player.Climbing: "rival-wall",
}

func paintRival(v View) {
	if v.Status.Span > 0 {
		v.Brush = v.Tinted(paint.White.Faded(float64(v.Status.Left) / float64(v.Status.Span)))
	}
	if !v.Status.On || v.ownPicture() {
		return
	}
	moved := vec(v.Status.Box.Feet().Minus(v.Status.Before.Feet()))
	tick := int(v.Status.PathTick)
	if v.Status.Pose == player.Idle {
		tick = v.tick()
	}
	sprites := &rivalSprites
	if v.world.Level.Moon {
		sprites = &bareRivalSprites
	}
	paintJackrabbit(v.Brush, sprites[v.Status.Pose], vec(v.Thing.Box.Feet()), moved, v.Status.Pose, float64(v.Status.Facing), tick)
}

// Jackrabbit paints it at its feet, which have moved by so many px in the latest tick.
func Jackrabbit(b paint.Brush, feet, moved juice.Vec, state player.State, facing float64, tick int) {
	paintJackrabbit(b, rivalSprites[state], feet, moved, state, facing, tick)
}

func paintJackrabbit(b paint.Brush, sprite string, feet, moved juice.Vec, state player.State, facing float64, tick int) {
	if state == player.Jumping {
		tick = int(-moved.Y) // the faster it rises, the flatter its ears
	}
	frame := assets.Sprite(sprite).At(tick)
	if state == player.Dashing {
		for back := 2.0; back > 0; back-- {
			b.Tinted(paint.Haze.Faded(0.6-0.2*back)).Scaled(frame, feet.X-2*back*moved.X, feet.Y-2*back*moved.Y, facing, 1)
		}
	}
	b.Scaled(frame, feet.X, feet.Y, facing, 1)
}

// paintRivalsHowl shows its ring, and a pale picture of the echo blocks that it has woken for itself.
func paintRivalsHowl(v View) {
	const fadePx = 320
	if ring := v.Status.Ring; v.Status.On && ring.Right > ring.Left {
		radius := (ring.Right - ring.Left).Float() / 2
		Ring(v.Brush, vec(ring.Center()), radius, 0.8*max(0.2, 1-radius/fadePx), paint.Cream)
	}
	body := v.Status.Box
	if !v.Status.On || v.Status.Waiting {
		return
	}
	for _, m := range v.Scene.byClass["echo"] {
		if box := m.Thing.Box; !m.style.invert && box.Top >= body.Bottom && box.Overlaps(body.Grow(player.Height)) {
			v.Tinted(paint.White.Faded(0.7)).NineSlice("echo", paint.RectOf(box))
		}
	}
}
