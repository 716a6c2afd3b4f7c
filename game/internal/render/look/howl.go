package look

import (
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
)

// PaintRings paints the howls that are on their way out. They are the world's own, so a rewind takes them back.
func (s *Scene) PaintRings(b paint.Brush, now Instant, tuning *player.Tuning) {
	speed, reach := tuning.Howl()
	for center, radius := range s.world.EachRing {
		shown := radius.Float() - (1-now.Fraction)*speed.PerTick().Float()
		Ring(b, vec(center), shown, min(1, (reach.Float()-shown)/40+0.25), paint.TealLit)
	}
}

// Ring paints a howl. Its bright leading edge is exactly where it strikes, and two fainter ones follow.
func Ring(b paint.Brush, center juice.Vec, radius, opacity float64, color paint.Color) {
	b = b.Tinted(paint.White.Faded(opacity))
	b.Hoop(center.X, center.Y, radius+1, 4, paint.TealDeep.Faded(0.55))
	b.Circle(center.X, center.Y, radius, 2, color)
	b.Hoop(center.X, center.Y, radius-7, 1, color.Faded(0.6))
	b.Hoop(center.X, center.Y, radius-15, 1, color.Faded(0.3))
}
