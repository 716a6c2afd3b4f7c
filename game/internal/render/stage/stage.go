// Package stage paints a level and what lives in it. It needs no display.
package stage

import (
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Stage paints levels. One serves the whole game, and keeps the latest backdrops that it has decoded.
type Stage struct {
	// Scarf is the one that the coyote wears in a session.
	Scarf *look.Scarf

	backdrops   map[string]Backdrop // by theme
	latestTheme string
	moon        backdropLayer
	// The level's walks take an interface, and a brush kept here costs them no allocation.
	walker walker
	front  frontPainter
	things []int32
	hero   *heroSheet  // of the latest level that was painted
	still  *look.Scene // of the latest world that was painted with none
}

// New gives a stage.
func New() *Stage {
	return &Stage{backdrops: map[string]Backdrop{}, things: make([]int32, 0, 512), front: frontPainter{openings: make([]look.Opening, 0, 8)}}
}

// Session paints a level in play with a brush whose area is the view. Then between, if it is not
// nil, paints in world px just under the coyote. Session gives the brush in world px, for overlays.
func (s *Stage) Session(view paint.Brush, session *play.Session, m play.Moment, between func(paint.Brush)) paint.Brush {
	b := view.Shifted(view.Area().Left-m.Camera.X, view.Area().Top-m.Camera.Y)
	lv := session.World.Level
	s.makeRoomFor(lv.Theme)
	s.backdrop(b, lv, weather{drops: session.Strength(settings.Particles), lightning: !session.Settings().On(settings.ReduceFlashing), travelledPx: lv.TravelPxPerSecond * m.ScrollSeconds}, m.Seconds)
	s.Behind(b, session.World, m, true)
	if between != nil {
		between(b)
	}
	pose := session.Pose(m)
	pose.Cloth = s.Scarf
	paintAmongParticles(b, s.heroOf(lv), pose, session.Particles.Live(), m.Alpha)
	s.Front(b, session.World, m, true)
	m.Scene.PaintPulses(b, m.Instant)
	m.Scene.PaintRings(b, m.Instant, session.Tuning())
	if from, share, sounding := session.Call(); sounding {
		const reachPx = 90
		look.Ring(b, from, reachPx*share*(2-share), 0.6*(1-share), paint.Cream)
	}
	paintMotes(b, lv.Theme, m.Seconds, session.Strength(settings.Particles))
	return b
}

// Behind paints, with a brush in world px, everything of a level that the coyote passes in front of.
func (s *Stage) Behind(b paint.Brush, w *world.World, m play.Moment, parallax bool) {
	s.walker.begin(b, w.Level, m.Life)
	if art := w.Level.Art; art != nil {
		art.Walk(level.Behind, viewOf(b, m, parallax), &s.walker)
		art.WalkBare(b.Area(), &s.walker)
	}
	if m.Life != nil {
		m.Life.Paint(s.walker.Brush, s.walker.rain)
	}
	m.Scene = s.sceneOf(w, m)
	s.paintThings(b, w, m, look.Under, look.Under)
	// Water lies over the scenery, and under the rock and the thorns.
	if wet, found := m.Scene.WaterIn(b.Area()); found && w.Level.Art != nil {
		s.walker.begin(b.Clipped(wet), w.Level, m.Life)
		w.Level.Art.Walk(level.Colliding, viewOf(b.Clipped(wet), m, false), &s.walker)
		w.Level.Art.WalkBare(wet, &s.walker)
	}
	s.paintThings(b, w, m, look.Main, look.Main)
	m.Scene.PaintBehindCoyote(b, m.Instant, m.Alpha)
}

// Front paints, with a brush in world px, the water and the layers that the coyote passes behind.
func (s *Stage) Front(b paint.Brush, w *world.World, m play.Moment, parallax bool) {
	m.Scene = s.sceneOf(w, m)
	s.paintThings(b, w, m, look.Over, look.Over)
	if art := w.Level.Art; art != nil {
		s.front.Brush, s.front.openings = lit(b, w.Level), m.Scene.AppendOpenings(s.front.openings[:0])
		art.Walk(level.Front, viewOf(b, m, parallax), &s.front)
	}
}

func (s *Stage) paintThings(b paint.Brush, w *world.World, m play.Moment, first, last look.Pass) {
	const overhang = 48 // the furthest that a sprite reaches past its thing
	s.things = w.AppendThings(s.things[:0], boxOf(paint.Inset(b.Area(), -overhang)))
	for pass := first; pass <= last; pass++ {
		for _, number := range s.things {
			look.Paint(b, pass, number, m.Instant)
		}
	}
}

// sceneOf gives a moment's scene, or if it has none, one in which nothing is on its way.
func (s *Stage) sceneOf(w *world.World, m play.Moment) *look.Scene {
	switch {
	case m.Scene != nil:
		return m.Scene
	case s.still.Shows(w):
		s.still.Cut()
	default:
		s.still = look.NewScene(w)
	}
	return s.still
}

func viewOf(b paint.Brush, m play.Moment, parallax bool) level.View {
	return level.View{Area: b.Area(), TimeMs: int64(m.Seconds * 1000), ScrollSeconds: m.ScrollSeconds, Parallax: parallax}
}

func boxOf(r paint.Rect) physics.Box {
	return physics.Box{Left: physics.ToPx(r.Left), Top: physics.ToPx(r.Top), Right: physics.ToPx(r.Right), Bottom: physics.ToPx(r.Bottom)}
}
