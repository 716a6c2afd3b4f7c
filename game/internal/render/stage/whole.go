package stage

import (
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/life"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
)

// Whole paints a level as it is before its first tick, with a brush in world px and no parallax.
func (s *Stage) Whole(b paint.Brush, lv *level.Level) {
	w := world.New(lv)
	still := play.Moment{Alpha: 1, Life: life.New(lv), Instant: look.Instant{Fraction: 1, Scene: look.NewScene(w)}}
	still.Scene.Reveal()
	s.Backdrop(b, lv, 0)
	s.Behind(b, w, still, false)
	p := w.Player()
	s.Hero(b, lv, play.PlainPose(play.FeetOf(w), juice.Vec{}, p.State(), p.Facing(), 0))
	s.Front(b, w, still, false)
	still.Scene.PaintZones(b)
}

// CloseUp paints a level's backdrop in a view, and before it the bottom left of its art at twice the
// size. It gives the brush in world px.
func (s *Stage) CloseUp(view paint.Brush, lv *level.Level, seconds float64) paint.Brush {
	bottom := lv.Terrain.Bounds().Bottom.Float()
	s.Backdrop(view.Shifted(0, juice.ViewHeight-bottom), lv, seconds)
	b := view.Zoomed(2).Shifted(0, juice.ViewHeight/2-bottom)
	s.Art(b, lv, seconds)
	return b
}

// Scenery paints a level's backdrop and art alone, with a brush in world px.
func (s *Stage) Scenery(b paint.Brush, lv *level.Level, seconds float64) {
	s.Backdrop(b, lv, seconds)
	s.Art(b, lv, seconds)
}

// Art paints a level's art with no backdrop, with a brush in world px.
func (s *Stage) Art(b paint.Brush, lv *level.Level, seconds float64) {
	m := play.Moment{Instant: look.Instant{Seconds: seconds}}
	s.walker.begin(b, lv, nil)
	lv.Art.Walk(level.Behind, viewOf(b, m, true), &s.walker)
	lv.Art.Walk(level.Front, viewOf(b, m, true), &s.walker)
	paintMotes(b, lv.Theme, seconds, 1)
}
