package stage

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

var particleSprites = [...]string{
	juice.Dust: "dust", juice.Spark: "spark", juice.Star: "star", juice.Debris: "debris", juice.Ring: "ring", juice.Poof: "poof",
}

// paintAmongParticles paints the coyote over clouds and under sparks, so that nothing large hides it.
// In death it is over them all.
func paintAmongParticles(b paint.Brush, pose play.Pose, live []juice.Particle, alpha float64) {
	inFront := func(p *juice.Particle) bool { return !pose.Dead && (p.Kind == juice.Spark || p.Kind == juice.Star) }
	for i := range live {
		if !inFront(&live[i]) {
			paintParticle(b, &live[i], alpha)
		}
	}
	Coyote(b, pose)
	for i := range live {
		if inFront(&live[i]) {
			paintParticle(b, &live[i], alpha)
		}
	}
}

func paintParticle(b paint.Brush, p *juice.Particle, alpha float64) {
	at := p.Position(alpha)
	if p.Kind == juice.Afterimage {
		Coyote(b.Tinted(paint.Color{R: 0.35, G: 1.7, B: 3, A: 1}), play.Pose{
			Feet: at, Facing: p.Facing, Frame: play.Clip(p.Frame).Animation().Frames[0],
			Scale: juice.Vec{X: 1, Y: 1}, Ears: -1, Opacity: 0.7 * (1 - p.Age), Recovery: 1,
		})
		return
	}
	frames := assets.Sprite(particleSprites[p.Kind]).Frames
	b.Scaled(frames[min(len(frames)-1, int(p.Age*float64(len(frames))))], at.X, at.Y, p.Facing, 1)
}
