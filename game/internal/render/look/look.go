// Package look is how each kind of thing is drawn and what its events set off. A kind has one file,
// which registers it.
package look

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
)

// look is the presentation of one class. Each part may be missing.
type look struct {
	// under is painted behind every thing, such as a platform's track.
	under, paint func(View)
	effects      map[string]Effect // by the event's name
}

var looks = map[string]look{}

// Effect is what a thing's event sets off.
type Effect struct {
	Sound         sound.Effect
	HitStopFrames int
	ShakePx       float64
	Rumble        float64
	Show          func(*juice.Particles, world.Event)
}

// EffectOf gives the effect of an event, if its thing has one for it.
func EffectOf(event world.Event) (Effect, bool) {
	if event.Thing == nil {
		return Effect{}, false
	}
	effect, ok := looks[event.Thing.Class].effects[event.Name]
	return effect, ok
}

// Instant is the time that a frame shows.
type Instant struct {
	// Fraction is how far it is between the last two ticks.
	Fraction float64
	// Seconds drives the animations that are only scenery.
	Seconds float64
	Recent  *Recent // may be nil
}

// View is a thing about to be painted, with a brush in world px that has moved along with it.
type View struct {
	paint.Brush
	Instant
	World  *world.World
	Thing  *world.Thing
	Status world.Status
}

// Under paints what lies behind all things.
func Under(b paint.Brush, w *world.World, t *world.Thing, now Instant) {
	if under := looks[t.Class].under; under != nil {
		under(View{b, now, w, t, w.Status(t)})
	}
}

// Paint paints a thing at its place between two ticks.
func Paint(b paint.Brush, w *world.World, t *world.Thing, now Instant) {
	if draw := looks[t.Class].paint; draw != nil {
		status := w.Status(t)
		before, moved := status.Before.Feet().Minus(t.Box.Feet()), status.Box.Feet().Minus(status.Before.Feet())
		b = b.Shifted(before.X.Float()+moved.X.Float()*now.Fraction, before.Y.Float()+moved.Y.Float()*now.Fraction)
		draw(View{b, now, w, t, status})
	}
}

func (v *View) tick() int { return int(v.Seconds * physics.TicksPerSecond) }

func (v *View) rect() paint.Rect { return paint.RectOf(v.Thing.Box) }

// ownPicture paints the picture that the map gives the thing, and reports whether it has one.
func (v *View) ownPicture() bool {
	if v.Thing.Look == nil {
		return false
	}
	if quad, ok := v.Thing.Look.Quad(int64(v.Seconds * 1000)); ok {
		v.Paint(quad)
	}
	return true
}

func (v *View) standing(sprite string) {
	if feet := v.Thing.Box.Feet(); !v.ownPicture() {
		v.Sprite(assets.Sprite(sprite).At(v.tick()), feet.X.Float(), feet.Y.Float())
	}
}

func vec(p physics.Point) juice.Vec { return juice.Vec{X: p.X.Float(), Y: p.Y.Float()} }

func sparkle(particles *juice.Particles, event world.Event) { particles.Collect(vec(event.At)) }
