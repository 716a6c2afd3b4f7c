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
	// under is painted behind every thing, such as a platform's track, and over in front of the coyote.
	under, paint, over func(View)
	// inTow paints it about the brush's origin while it follows the player.
	inTow func(View)
	// setUp reads what painting needs of the thing's properties, once.
	setUp func(*Scene, *shownThing)
	// aim gives where the thing's eased amount is heading, from 0 to 1, and the seconds that the whole way takes.
	aim func(*Scene, *shownThing) (amount, seconds float64)
	// notice gives the sound of a change in the latest tick that the world raises no event for.
	notice  func(before, now world.Status) (sound.Effect, bool)
	effects map[string]Effect // by the event's name
}

var looks = map[string]look{}

// Effect is what a thing's event sets off.
type Effect struct {
	Sound         sound.Effect
	HitStopFrames int
	ShakePx       float64
	Rumble        float64
	Show          func(*juice.Particles, world.Event)

	whenOff *Effect // takes its place if the event left the thing off
}

// Instant is the time that a frame shows.
type Instant struct {
	// Fraction is how far it is between the last two ticks.
	Fraction float64
	// Seconds drives the animations that are only scenery.
	Seconds float64
	// Scene is nil in a picture of a world that nobody is playing.
	Scene *Scene
}

// View is a thing about to be painted, with a brush in world px that has moved along with it.
type View struct {
	paint.Brush
	Instant
	*shownThing
	world *world.World
}

// Pass is one of the times that things are painted in a frame.
type Pass uint8

// The passes, from back to front. The coyote comes before the last.
const (
	Under Pass = iota
	Main
	Over
)

// Paint paints a thing of the instant's scene, by its index in the world's things.
func Paint(b paint.Brush, pass Pass, number int32, now Instant) {
	w, m := now.Scene.world, &now.Scene.things[number]
	draw := [...]func(View){Under: m.look.under, Main: m.look.paint, Over: m.look.over}[pass]
	if draw == nil {
		return
	}
	if m.Status = w.Status(m.Thing); pass != Under {
		at := m.shift(now.Fraction)
		b = b.Shifted(at.X, at.Y)
	}
	draw(View{b, now, m, w})
}

// clock is the seconds since the last respawn. What moves the player is drawn by it, and so runs backward in a rewind.
func (v *View) clock() float64 {
	return (float64(v.world.Clock()) - 1 + v.Fraction) / physics.TicksPerSecond
}

func (v *View) center() (x, y float64) {
	center := v.Thing.Box.Center()
	return center.X.Float(), center.Y.Float()
}

// shareLeft is how much of a running timer is left, and 0 if none runs.
func (v *View) shareLeft() float64 { return float64(v.Status.Left) / float64(max(1, v.Status.Span)) }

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

func glow(particles *juice.Particles, event world.Event) { particles.Glow(vec(event.At)) }

func sizeOf(box physics.Box) juice.Vec {
	return vec(physics.Point{X: box.Right - box.Left, Y: box.Bottom - box.Top})
}

// oneIf is 1 for true and 0 for false.
func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}
