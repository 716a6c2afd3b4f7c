package replays

import (
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/render/stage"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// playback is a run that can be shown from any tick.
type playback interface {
	tick() physics.Ticks
	seek(physics.Ticks)
	// update is one sixtieth of a second, in which a playing playback may go on by a tick.
	update(playing bool)
	paint(s *stage.Stage, view paint.Brush, alpha float64)
}

// simulatedPlayback runs the replay's inputs through the simulation again, with all its effects.
type simulatedPlayback struct {
	run     *replay.Replay
	session *play.Session
	history *replay.History
	values  settings.Values // the replay's own, under the viewer's effects
}

func newSimulatedPlayback(app *scene.App, lv *level.Level, run *replay.Replay) *simulatedPlayback {
	r := &simulatedPlayback{run: run, values: *app.Values()}
	r.values.Set(settings.GameSpeed, 100)
	r.session = play.New(lv, &r.values, app)
	r.history = run.Play(r.session.World)
	r.seek(0)
	return r
}

func (r *simulatedPlayback) tick() physics.Ticks { return r.session.World.Tick() }

func (r *simulatedPlayback) seek(tick physics.Ticks) {
	if tick == r.tick()+1 {
		r.step()
		return
	}
	from := r.tick()
	r.history.Seek(tick)
	r.history.Next(&r.values)
	r.session.Apply(&r.values)
	r.session.Particles.Clear()
	if near(r.run, from, tick) {
		r.session.CutInView()
	} else {
		r.session.Cut()
	}
}

// near reports whether a seek moves the player so little that a cut of the camera would be a jerk.
func near(run *replay.Replay, from, to physics.Ticks) bool {
	const mostPx = 48
	a, b := run.At(from), run.At(to)
	return from != to && math.Hypot(a.X-b.X, a.Y-b.Y) <= mostPx
}

func (r *simulatedPlayback) step() {
	in, changed, ok := r.history.Next(&r.values)
	if changed {
		r.session.Apply(&r.values)
	}
	if ok {
		r.session.Step(in)
	}
}

func (r *simulatedPlayback) update(playing bool) {
	if !playing {
		r.session.Rest()
	} else if r.session.Due() {
		r.step()
	}
	r.session.Animate()
}

func (r *simulatedPlayback) paint(s *stage.Stage, view paint.Brush, alpha float64) {
	s.Session(view, r.session, r.session.Moment(alpha), nil)
}

// pathPlayback follows the recorded path, for when the level or the rules are no longer what they were.
type pathPlayback struct {
	run     *replay.Replay
	scenery *world.World // never stepped
	at      physics.Ticks
	camera  juice.Camera
}

func newPathPlayback(lv *level.Level, run *replay.Replay) *pathPlayback {
	bounds := paint.RectOf(lv.Terrain.Bounds())
	r := &pathPlayback{run: run, scenery: world.New(lv)}
	r.camera = juice.Camera{Min: juice.Vec{X: bounds.Left, Y: bounds.Top}, Max: juice.Vec{X: bounds.Right, Y: bounds.Bottom}, Smoothing: 1}
	r.seek(0)
	return r
}

func (r *pathPlayback) tick() physics.Ticks { return r.at }

func (r *pathPlayback) seek(tick physics.Ticks) {
	from := r.at
	if r.at = tick; !near(r.run, from, tick) {
		r.camera.Snap(r.target())
	}
}

func (r *pathPlayback) target() juice.Target {
	place := r.run.At(r.at)
	return juice.Target{Feet: juice.Vec{X: place.X, Y: place.Y}, Velocity: juice.Vec{X: place.VX, Y: place.VY}, Grounded: place.State <= player.Skidding}
}

func (r *pathPlayback) update(playing bool) {
	if playing {
		if r.at++; r.run.At(r.at).Teleported {
			r.seek(r.at)
		}
	}
	r.camera.Update(1.0/physics.TicksPerSecond, r.target())
}

func (r *pathPlayback) paint(s *stage.Stage, view paint.Brush, _ float64) {
	w, m := r.scenery, play.Moment{Alpha: 1, Instant: look.Instant{Fraction: 1, Seconds: float64(r.at) / physics.TicksPerSecond}}
	camera := r.camera.Position(1)
	b := view.Shifted(-camera.X, -camera.Y)
	s.Backdrop(b, w.Level, m.Seconds)
	s.Behind(b, w, m, true)
	s.Hero(b, w.Level, play.RecordedPose(r.run, r.at, 1))
	s.Front(b, w, m, true)
}
