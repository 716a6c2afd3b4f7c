package stage

import (
	"image"
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
)

// Coyote paints the coyote with a brush in world px.
func Coyote(b paint.Brush, pose play.Pose) { paintPlayer(b, nil, pose) }

// paintPlayer paints the coyote unless it is given another hero.
func paintPlayer(b paint.Brush, hero *heroSheet, pose play.Pose) {
	b = b.Shifted(pose.Feet.X, pose.Feet.Y)
	body := b.Tinted(paint.White.Faded(pose.Opacity))
	if pose.Sore {
		body = body.Tinted(paint.Color{R: 1.05, G: 0.78, B: 0.9, A: 1})
	}
	if pose.HasScarf && !pose.ScarfOut {
		body = body.Tinted(paint.Color{R: 0.8, G: 0.78, B: 0.92, A: 1}) // with the dash spent, its fur dulls too
	}
	if hero != nil {
		hero.paint(body, &pose)
	} else {
		paintBody(body, &pose)
	}

	middle := -player.Height.Float() / 2
	if pose.Swinging {
		slash := assets.Sprite([...]string{
			player.AimRight: "slash-forward", player.AimLeft: "slash-forward", player.AimUp: "slash-up", player.AimDown: "slash-down",
		}[pose.Swing])
		if pose.SwingTicks < len(slash.Frames)*slash.TicksPerFrame {
			b.Scaled(slash.At(pose.SwingTicks), 0, middle, pose.Facing, 1)
		}
	}
	if pose.Recovery < 1 {
		const width = 14
		top := math.Round(-38 * max(1, pose.Scale.Y)) // clear of the ears
		b.Fill(paint.At(-width/2-1, top-1, width+2, 4), paint.Ink)
		b.Fill(paint.At(-width/2, top, math.Round(width*pose.Recovery), 2), paint.Cream)
	}
	if pose.Aim != (juice.Vec{}) {
		paintAim(b.Shifted(0, middle), pose.Aim)
	}
}

// paintBody paints a pose about the brush's origin.
func paintBody(b paint.Brush, pose *play.Pose) {
	ears, tail := "coyote-ears", "coyote-tail"
	if pose.HowlReady {
		ears, tail = "coyote-ears-keen", "coyote-tail-lit"
	}
	// On a slope the box stands on its corner, so the body is turned and let down onto the ground.
	b = b.Shifted(0, math.Abs(pose.Tilt)*player.Width.Float()/2)
	sin, cos := math.Sincos(math.Round(16*math.Atan(pose.Tilt)) / 20)
	scaleX, scaleY := pose.Facing*pose.Scale.X, pose.Scale.Y
	placed := func(at image.Point) level.Affine {
		return level.Affine{A: 1, D: 1, X: float64(at.X), Y: float64(at.Y)}.Then(level.Affine{A: cos * scaleX, B: -sin * scaleY, C: sin * scaleX, D: cos * scaleY})
	}
	part := func(frame assets.Frame, at image.Point) { b.Mapped(frame, placed(at)) }
	leaning := func(sprite string, lean float64) assets.Frame {
		poses := assets.Sprite(sprite).Frames
		rest := float64(len(poses)-1) / 2
		return poses[int(math.Round(rest+rest*max(-1, min(1, lean))))]
	}
	// A frame with no attachment points, such as the last of a death, is whole as it is.
	if pose.Frame.Ears != (image.Point{}) {
		part(leaning(tail, pose.Tail), pose.Frame.Tail)
		if pose.HasScarf {
			neck := placed(pose.Frame.Neck)
			paintScarf(b, pose, juice.Vec{X: neck.X, Y: neck.Y})
		}
		part(leaning(ears, pose.Ears), pose.Frame.Ears)
	}
	part(pose.Frame, image.Point{})
}

// paintScarf paints the scarf's loose end on the coyote's own pixel grid. With the dash spent it is
// short, thin and dull.
func paintScarf(b paint.Brush, pose *play.Pose, neck juice.Vec) {
	// The chain is simulated a step apart from the drawn body, so it is pinned to the neck again here.
	const dabsPerLink = 3
	const dabs = (juice.ScarfPoints - 1) * dabsPerLink
	for layer := range 3 {
		for dab := range dabs {
			from, to, part := pose.Scarf[dab/dabsPerLink], pose.Scarf[dab/dabsPerLink+1], float64(dab%dabsPerLink+1)/dabsPerLink
			yarn, size := pose.Cloth.YarnAt(float64(dab)/dabs), 3.0
			if !pose.ScarfOut {
				yarn, size = look.Yarn{Lit: paint.Bone, Shade: paint.Stone}, 2
			}
			color := [...]paint.Color{paint.Ink, yarn.Shade, yarn.Lit}[layer]
			if dab < dabsPerLink || dab >= dabs-dabsPerLink {
				size = 2
			}
			x := math.Round(neck.X + from.X + (to.X-from.X)*part - pose.Scarf[0].X - size/2)
			y := math.Round(neck.Y + from.Y + (to.Y-from.Y)*part - pose.Scarf[0].Y - size/2)
			if pose.Grounded {
				y = min(y, -size-1) // it lies on the ground, not in it
			}
			b.Fill([...]paint.Rect{paint.At(x-1, y-1, size+2, size+2), paint.At(x, y, size, size), paint.At(x, y, size, size-1)}[layer], color)
		}
	}
}

func paintAim(b paint.Brush, aim juice.Vec) {
	length := math.Hypot(aim.X, aim.Y)
	x, y := aim.X/length, aim.Y/length
	for distance := 20.0; distance < 44; distance += 8 {
		dot := paint.At(math.Round(x*distance)-1, math.Round(y*distance)-1, 2, 2)
		b.Fill(paint.Inset(dot, -1), paint.Ink)
		b.Fill(dot, paint.TealLit)
	}
	b.Turned(assets.Sprite("cursor").Frames[0], x*46, y*46, x, y)
}

// Dressed gives a plain pose a scarf that streams behind it, further the harder the wind, from 0 to 1.
func Dressed(pose play.Pose, cloth *look.Scarf, wind, seconds float64) play.Pose {
	const lengthPx = 22
	pose.Cloth, pose.HasScarf, pose.ScarfOut = cloth, true, true
	for i := range pose.Scarf {
		along := float64(i) / (juice.ScarfPoints - 1)
		flutter := (1 + 1.5*wind) * along * math.Sin(5*along-9*seconds)
		pose.Scarf[i] = juice.Vec{X: -pose.Facing * lengthPx * along * (0.6 + 0.4*wind), Y: (1-wind)*9*along*along - 3*wind*along + flutter}
	}
	return pose
}
