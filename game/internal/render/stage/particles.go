package stage

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
)

var particleSprites = [...]string{
	juice.Dust: "dust", juice.Spark: "spark", juice.Star: "star", juice.Debris: "debris", juice.Ring: "ring", juice.Poof: "poof",
	juice.Shard: "shard", juice.Glow: "glow", juice.Drop: "drop", juice.Stone: "debris-grey",
}

// paintAmongParticles paints the coyote over clouds and under sparks, so that nothing large hides it.
// In death it is over them all.
func paintAmongParticles(b paint.Brush, hero *heroSheet, pose play.Pose, live []juice.Particle, alpha float64) {
	inFront := func(p *juice.Particle) bool { return !pose.Dead && (p.Kind == juice.Spark || p.Kind == juice.Star) }
	for i := range live {
		if !inFront(&live[i]) {
			paintParticle(b, hero, &live[i], alpha)
		}
	}
	paintPlayer(b, hero, pose)
	for i := range live {
		if inFront(&live[i]) {
			paintParticle(b, hero, &live[i], alpha)
		}
	}
}

func paintParticle(b paint.Brush, hero *heroSheet, p *juice.Particle, alpha float64) {
	at := p.Position(alpha)
	if p.Kind == juice.Afterimage {
		// Flat shapes, which go out in three steps, stay crisp where a smooth fade would smear.
		opacity := [...]float64{1, 0.65, 0.3}[min(2, int(3*p.Age))]
		b = b.Tinted(paint.White.Faded(opacity)).Shifted(math.Round(at.X), math.Round(at.Y))
		if hero != nil {
			hero.paint(b.Tinted(paint.TealLit.Faded(0.6)), &play.Pose{Clip: play.Clip(p.Frame), Facing: p.Facing, Scale: juice.Vec{X: 1, Y: 1}})
		} else {
			b.Scaled(play.Clip(p.Frame).Trail(), 0, 0, p.Facing, 1)
		}
		return
	}
	frames := assets.Sprite(particleSprites[p.Kind]).Frames
	b.Scaled(frames[min(len(frames)-1, int(p.Age*float64(len(frames))))], at.X, at.Y, p.Facing, 1)
}
