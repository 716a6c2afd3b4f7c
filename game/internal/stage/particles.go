package stage

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/paint"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/juice"
)

var particleSprites = [...]string{
	juice.Dust: "dust", juice.Spark: "spark", juice.Star: "star", juice.Debris: "debris", juice.Ring: "ring", juice.Poof: "poof",
}

func paintParticles(b paint.Brush, particles *juice.Particles, alpha float64) {
	live := particles.Live()
	for i := range live {
		if p := &live[i]; p.Kind != juice.Afterimage {
			frames, at := assets.Sprite(particleSprites[p.Kind]).Frames, p.Position(alpha)
			b.Scaled(frames[min(len(frames)-1, int(p.Age*float64(len(frames))))], at.X, at.Y, p.Facing, 1)
		}
	}
}

func paintAfterimages(b paint.Brush, particles *juice.Particles, alpha float64) {
	live := particles.Live()
	for i := range live {
		if p := &live[i]; p.Kind == juice.Afterimage {
			Coyote(b.Tinted(paint.Color{R: 0.25, G: 1, B: 1.6, A: 1}), play.Pose{
				Feet: p.Position(alpha), Facing: p.Facing, Frame: play.Clip(p.Frame).Animation().Frames[0],
				Scale: juice.Vec{X: 1, Y: 1}, Ears: -1, Opacity: 0.6 * (1 - p.Age), Recovery: 1,
			})
		}
	}
}
