package look

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/player"
)

func init() { looks["rival"] = look{paint: paintRival} }

var rivalSprites = [...]string{
	player.Idle: "rival-idle", player.Running: "rival-run", player.Skidding: "rival-slide", player.Jumping: "rival-rise",
	player.Falling: "rival-fall", player.FastFalling: "rival-fall", player.WallSliding: "rival-wall", player.Dashing: "rival-dash",
	player.Stunned: "rival-fall", player.Dead: "rival-fall", player.Sliding: "rival-slide", player.Swimming: "rival-dash",
	player.Climbing: "rival-wall",
}

func paintRival(v View) {
	if v.ownPicture() {
		return
	}
	feet, facing := vec(v.Thing.Box.Feet()), float64(v.Status.Facing)
	moved := vec(v.Status.Box.Feet().Minus(v.Status.Before.Feet()))
	tick := int(v.Status.PathTick)
	switch v.Status.Pose {
	case player.Idle:
		tick = v.tick()
	case player.Jumping:
		tick = int(-moved.Y) // the faster it rises, the flatter its ears
	default:
	}
	frame := assets.Sprite(rivalSprites[v.Status.Pose]).At(tick)
	if v.Status.Pose == player.Dashing {
		for back := 2.0; back > 0; back-- {
			v.Tinted(paint.Haze.Faded(0.6-0.2*back)).Scaled(frame, feet.X-2*back*moved.X, feet.Y-2*back*moved.Y, facing, 1)
		}
	}
	v.Scaled(frame, feet.X, feet.Y, facing, 1)
}
