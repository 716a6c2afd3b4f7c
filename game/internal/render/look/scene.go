package look

import (
	"math"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/internal/breath"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// Scene is what the picture keeps about a world's things beyond their status: how far a gate has
// slid, where a key trails, which birds have flown. Cut derives all of it from the world again.
type Scene struct {
	// Life is the strength, from 0 to 1, of the small life that is only for show.
	Life float64
	// FoundBefore says of each sun-stone whether an earlier run found it. It may be nil.
	FoundBefore []bool

	world   *world.World
	terrain *physics.Space // without what moves
	things  []shownThing   // as in the world's Things
	byThing map[*world.Thing]*shownThing
	byClass map[string][]*shownThing
	// The things whose look has an aim, a notice or an inTow.
	eased, watched, towable []*shownThing
	birds                   []bird
	seconds                 float64
}

// shownThing is one thing in a scene.
type shownThing struct {
	Thing  *world.Thing
	Status world.Status // as of the latest painting or easing
	look   look

	style   style
	glyph   int           // -1 for none
	answers []*shownThing // what a switch works
	muted   bool
	bout    *bout

	amount         float64 // eased toward the look's aim
	eventAtSeconds float64
	noticed        world.Status
	towed          bool
	towedAt        juice.Vec
	towedBefore    juice.Vec
}

// style is what a kind's setUp has read from a thing's properties.
type style struct {
	variant, bed                                string
	toggle, touch, invert, timed, deaf, carried bool
	speed                                       float64 // px/s
}

// NewScene gives the scene of a world as it now is.
func NewScene(w *world.World) *Scene {
	things := w.Things()
	s := &Scene{
		Life: 1, world: w, terrain: physics.NewSpace(w.Level.Terrain, nil, nil), things: make([]shownThing, len(things)),
		byThing: make(map[*world.Thing]*shownThing, len(things)), byClass: map[string][]*shownThing{},
	}
	for i := range things {
		breath.Take()
		t, m := &things[i], &s.things[i]
		*m = shownThing{Thing: t, look: looks[t.Class], glyph: -1}
		s.byThing[t], s.byClass[t.Class] = m, append(s.byClass[t.Class], m)
		if m.look.setUp != nil {
			m.look.setUp(s, m)
		}
		if m.look.aim != nil {
			s.eased = append(s.eased, m)
		}
		if m.look.notice != nil {
			s.watched = append(s.watched, m)
		}
		if m.look.inTow != nil {
			s.towable = append(s.towable, m)
		}
	}
	s.wire()
	s.perchBirds()
	s.Cut()
	return s
}

// Shows reports whether this is the scene of that world.
func (s *Scene) Shows(w *world.World) bool { return s != nil && s.world == w }

// Cut ends every animation in the state that the world now has, as after a respawn or a rewind.
func (s *Scene) Cut() {
	for i := range s.things {
		m := &s.things[i]
		m.eventAtSeconds, m.noticed = math.Inf(-1), s.world.Status(m.Thing)
	}
	s.easeAmounts(math.Inf(1))
	s.tow(math.Inf(1))
	s.settleBirds()
}

// Animate moves on to a later time, in the seconds of an Instant.
func (s *Scene) Animate(seconds float64) {
	dt := seconds - s.seconds
	s.seconds = seconds
	s.easeAmounts(dt)
	s.tow(dt)
}

func (s *Scene) easeAmounts(dt float64) {
	for _, m := range s.eased {
		m.Status = s.world.Status(m.Thing)
		goal, seconds := m.look.aim(s, m)
		m.amount += max(-dt/seconds, min(dt/seconds, goal-m.amount))
	}
}

// React notes an event of the latest tick, and gives its effect if its thing has one for it.
func (s *Scene) React(event world.Event) (Effect, bool) {
	m := s.byThing[event.Thing]
	if m == nil {
		return Effect{}, false
	}
	m.eventAtSeconds = s.seconds
	effect, ok := m.look.effects[event.Name]
	if effect.whenOff != nil && !s.world.Status(m.Thing).On {
		effect = *effect.whenOff
	}
	return effect, ok && !m.muted
}

// Noise is a sound that a thing makes with no event, such as the ticking of a switch.
type Noise struct {
	Sound sound.Effect
	From  physics.Box
	// Urgent says that the player needs it from however far away.
	Urgent bool
}

// AppendNoises adds those of the latest tick. Call it once a tick.
func (s *Scene) AppendNoises(noises []Noise) []Noise {
	for _, m := range s.watched {
		now := s.world.Status(m.Thing)
		// A switch that was struck has had its sound.
		if effect, heard := m.look.notice(m.noticed, now); heard && !m.muted && m.eventAtSeconds != s.seconds && len(noises) < cap(noises) {
			noises = append(noises, Noise{effect, now.Box, len(m.answers) > 0})
		}
		m.noticed = now
	}
	if flown, heard := s.startleBirds(); heard && len(noises) < cap(noises) {
		noises = append(noises, Noise{Sound: sound.BirdsScatter, From: flown})
	}
	return noises
}

// PaintBehindCoyote paints what belongs to no one place: birds, and whatever is in tow.
func (s *Scene) PaintBehindCoyote(b paint.Brush, now Instant, alpha float64) {
	s.paintBirds(b, now)
	for _, m := range s.towable {
		if m.towed {
			at := between(m.towedBefore, m.towedAt, alpha)
			m.look.inTow(View{b.Shifted(at.X, at.Y), now, m, s.world})
		}
	}
}

// tow leads keys and stones in a line behind the player. With no limit on dt they are put in their places.
func (s *Scene) tow(dt float64) {
	const gapPx, risePx, rate = 19, 9, 7
	p := s.world.Player()
	lead := vec(p.Box().Center())
	lead.X, lead.Y = lead.X-3*float64(p.Facing()), lead.Y-risePx
	for _, m := range s.towable {
		was := m.towed
		if m.towed = s.world.Status(m.Thing).Follows; !m.towed {
			continue
		}
		if !was {
			m.towedAt = vec(m.Thing.Box.Center())
		}
		m.towedBefore = m.towedAt
		m.towedAt = between(m.towedAt, juice.Vec{X: lead.X - gapPx*float64(p.Facing()), Y: lead.Y}, 1-math.Exp(-rate*dt))
		if lead = m.towedAt; math.IsInf(dt, 1) {
			m.towedBefore = m.towedAt
		}
	}
}

// open reports whether a square about a point is clear of rock.
func (s *Scene) open(x, y, halfPx float64) bool {
	return s.terrain.Free(physics.Box{Left: physics.ToPx(x - halfPx), Top: physics.ToPx(y - halfPx), Right: physics.ToPx(x + halfPx), Bottom: physics.ToPx(y + halfPx)})
}

// shift is how far the thing is from where the map has it, at a fraction of the way between two ticks.
func (m *shownThing) shift(fraction float64) juice.Vec {
	home := m.Thing.Box.Feet()
	return between(vec(m.Status.Before.Feet().Minus(home)), vec(m.Status.Box.Feet().Minus(home)), fraction)
}

// sinceEvent counts the ticks since the thing's latest event, and is very large if it has had none.
func (v *View) sinceEvent() int {
	return int(min(math.MaxInt32, math.Round((v.Seconds-v.eventAtSeconds)*physics.TicksPerSecond)))
}

func between(from, to juice.Vec, share float64) juice.Vec {
	return juice.Vec{X: from.X + (to.X-from.X)*share, Y: from.Y + (to.Y-from.Y)*share}
}
