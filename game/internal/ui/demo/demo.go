// Package demo shows what a forgiveness setting or an assist does: a few seconds of fixed presses,
// played by the real simulation over and over.
package demo

import (
	"slices"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	boothPx = 24 * 16
	// Width is the middle of a booth, in which everything happens. A wider picture shows more scenery.
	Width = 14 * 16
	// Each take holds still before it starts, and ends this long after its press.
	stillUpdates, closingFrames = 24, 90
	longestFrames               = 600
)

// Demo plays one lesson at a time.
type Demo struct {
	level   *level.Level
	lessons []lesson

	lesson  *lesson
	chosen  settings.Values
	session *play.Session
	start   world.State
	pressAt int

	frame, still int
	held         player.Buttons
	observation  observation

	// A rehearsal finds these, so that they change as soon as a slider does.
	worked bool
	path   []juice.Vec
	marked juice.Vec
}

// New loads the booths. Call Show before anything else.
func New() *Demo {
	lv, err := catalog.Scenery("assist.tmx").LoadWithArt()
	if err != nil {
		panic(err) // it is built in, and tests show it
	}
	return &Demo{level: lv, lessons: lessons()}
}

// Show turns to a setting's lesson, or to coyote time's if it has none. It starts over only if the
// lesson or the settings have changed.
func (d *Demo) Show(key settings.Key, chosen *settings.Values) {
	lesson := &d.lessons[max(0, slices.IndexFunc(d.lessons, func(l lesson) bool { return l.key == key }))]
	if lesson == d.lesson && *chosen == d.chosen {
		return
	}
	d.lesson, d.chosen = lesson, *chosen
	lv, values := *d.level, isolate(lesson.key, chosen)
	lv.Abilities.AirJump, lv.Abilities.Dash = lesson.airJump, !lesson.noDash
	lv.Abilities.Howl, lv.Abilities.Slide = true, lesson.slide
	d.session = play.New(&lv, &values, play.Quiet{})
	d.session.OnTick = func(_ player.Input, events player.Events) { d.observation.events, d.observation.ticked = events, true }
	d.session.World.StartAt(physics.Point{X: physics.ToPx(d.left() + lesson.x), Y: lv.Terrain.Bounds().Bottom - physics.ToPx(lesson.height)})
	d.session.World.Snapshot(&d.start)
	d.timePress()
	d.rehearse()
	d.rewind()
}

// isolate keeps one setting and the player's effects. Any other help could hide what that one does,
// and the booths are built for the standard movement.
func isolate(key settings.Key, chosen *settings.Values) settings.Values {
	values := settings.Defaults()
	for other := range settings.Keys() {
		switch group := other.Info().Group; {
		case other == key, group == settings.Effects, group == settings.Presentation:
			values.Set(other, chosen.Get(other))
		case group == settings.Leniency:
			values.Set(other, 0)
		}
	}
	values.Set(settings.HitStop, 0) // it would shift the presses against the ticks
	return values
}

// Outcome says what happens in this lesson, and whether the setting, as it stands, makes the difference.
func (d *Demo) Outcome() (caption string, worked bool) {
	if d.worked {
		return d.lesson.with, true
	}
	return d.lesson.without, false
}

func (d *Demo) left() float64 { return float64(d.lesson.booth*boothPx + (boothPx-Width)/2) }

func (d *Demo) feet() juice.Vec { return play.FeetOf(d.session.World) }

func (d *Demo) rewind() {
	d.session.World.Restore(&d.start)
	d.session.ReleaseControls()
	d.session.Particles.Clear()
	d.session.Cut()
	d.frame, d.still, d.held, d.observation = 0, stillUpdates, 0, observation{}
}

// timePress plays without the press to find the moment that it counts from.
func (d *Demo) timePress() {
	d.rewind()
	if d.pressAt = forever; d.lesson.moment != nil {
		for d.advance() && !d.lesson.moment(&d.observation) {
			continue
		}
	}
	d.pressAt = d.frame + d.lesson.press.from
}

func (d *Demo) rehearse() {
	d.rewind()
	d.path, d.marked = d.path[:0], d.feet()
	var seen bool
	for d.advance() {
		if d.frame <= d.pressAt {
			d.marked = d.feet()
		} else {
			seen = seen || d.lesson.sign(&d.observation)
		}
		if d.observation.ticked && d.session.World.Tick()%2 == 0 {
			d.path = append(d.path, d.feet())
		}
	}
	d.worked = seen != d.lesson.prevents
}

// Update plays one sixtieth of a second.
func (d *Demo) Update() {
	if d.still > 0 {
		d.still--
		d.session.Animate()
	} else if !d.advance() {
		d.rewind()
	}
}

// advance runs one update of the take, and reports whether it goes on.
func (d *Demo) advance() bool {
	before, held := d.feet().X-d.left(), d.buttons()
	g := &d.observation
	g.events, g.ticked = player.Events{}, false
	d.session.Update(play.Controls{Held: held, Pressed: held &^ d.held})
	d.held = held
	g.status = d.session.World.Player().Status(d.session.Tuning())
	g.movedPx, g.travelledPx = d.feet().X-d.left()-before, before-d.lesson.x
	// A slowed game slows the presses with it, but a pause to aim does not.
	if g.ticked || d.lesson.key != settings.GameSpeed {
		d.frame++
	}
	return !g.events.Has(world.Respawned) && d.frame < min(longestFrames, d.pressAt+closingFrames)
}

func (d *Demo) buttons() (held player.Buttons) {
	const brakingPx = 36
	press := d.lesson.press
	press.from = d.pressAt
	held = press.at(d.frame)
	for _, h := range d.lesson.script {
		held |= h.at(d.frame)
	}
	if d.feet().X > d.left()+Width-brakingPx {
		held &^= player.Right
	}
	return held
}

func (h hold) at(frame int) player.Buttons {
	if frame >= h.from && frame-h.from < h.frames {
		return h.buttons
	}
	return 0
}
