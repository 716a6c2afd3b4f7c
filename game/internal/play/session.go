// Package play is a level being played: its pacing, its world, and the effects that its events set off.
//
// Everything here reads the simulation, and only input and tuning flow back into it.
package play

import (
	"time"

	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/life"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const updateSeconds = 1.0 / physics.TicksPerSecond

// Feedback is where a session's sounds and rumble go.
type Feedback interface {
	Play(effect sound.Effect, strength float64)
	Rumble(strength float64, duration time.Duration)
}

// Quiet is the Feedback of a session that is only watched.
type Quiet struct{}

// Play does nothing.
func (Quiet) Play(sound.Effect, float64) {}

// Rumble does nothing.
func (Quiet) Rumble(float64, time.Duration) {}

// Session is one run through a level.
type Session struct {
	World     *world.World
	Particles *juice.Particles
	// OnTick, if set, is told of every tick just after it has run.
	OnTick func(player.Input, player.Events)

	values   settings.Values
	tuning   player.Tuning
	feedback Feedback
	controls controls
	pacer    juice.Pacer
	held     player.Buttons // in the latest tick

	camera juice.Camera
	shake  juice.Shake
	actor  actor
	// probe looks for the ground below, apart from the world's own space.
	probe *physics.Space

	moved         bool // the latest tick went on from the one before, so there is a between to draw
	before        juice.Vec
	seconds       float64
	latestSeconds float64 // by which the latest update moved that on
	ride          sceneryClock
	scene         *look.Scene
	life          *life.Life
	noises        []look.Noise // in the latest tick
	showHowl      showHowl
	happened      []world.Event // in the latest tick
	finishDrop    float64

	checkpointsTaken []int
}

// New starts a run.
func New(lv *level.Level, values *settings.Values, feedback Feedback) *Session {
	s := &Session{
		World: world.New(lv), Particles: juice.NewParticles(1), feedback: feedback,
		probe: physics.NewSpace(lv.Terrain, nil, nil), happened: make([]world.Event, 0, 128),
		checkpointsTaken: make([]int, 0, len(lv.Checkpoints)),
	}
	s.scene, s.noises = look.NewScene(s.World), make([]look.Noise, 0, 32)
	s.life = life.New(lv)
	bounds := lv.Terrain.Bounds()
	s.camera.Min, s.camera.Max = vec(physics.Point{X: bounds.Left, Y: bounds.Top}), vec(physics.Point{X: bounds.Right, Y: bounds.Bottom})
	s.Apply(values)
	s.Cut()
	return s
}

// Apply changes the settings, from the next tick on.
func (s *Session) Apply(values *settings.Values) {
	s.values, s.tuning = *values, s.World.Tune(values)
	s.pacer.SpeedPercent, s.pacer.HitStop = int(values.Get(settings.GameSpeed)), s.Strength(settings.HitStop)
	s.camera.LookAhead, s.camera.Smoothing = s.Strength(settings.CameraLookAhead), 1
	s.shake.Strength = s.Strength(settings.ScreenShake)
	s.Particles.Strength = s.Strength(settings.Particles)
	s.scene.Life, s.life.Strength = s.Strength(settings.Particles), s.Strength(settings.Particles)
	if s.World.Level.TravelPxPerSecond != 0 {
		s.life.Strength = 0 // bats and lizards ride no trains
	}
	s.actor.squash.Strength = s.Strength(settings.Squash)
	s.actor.scarf.Strength, s.actor.lean.Strength = s.Strength(settings.FollowThrough), s.Strength(settings.FollowThrough)
}

// ShowFound says of each sun-stone whether an earlier run found it, so that it looks so.
func (s *Session) ShowFound(found []bool) { s.scene.FoundBefore = found }

// Settings gives the settings in force. Callers only read them.
func (s *Session) Settings() *settings.Values { return &s.values }

// Tuning gives the simulation's share of the settings. Callers only read it.
func (s *Session) Tuning() *player.Tuning { return &s.tuning }

// Strength is an effect's setting from 0 to 1, and 0 with the master switch off.
func (s *Session) Strength(effect settings.Key) float64 {
	return s.values.Get(settings.Juice) * s.values.Get(effect) / effect.Info().Max
}

// Update is one sixtieth of a second of play. Whether it runs a tick is up to the game speed and
// hit-stop; the controls are read either way.
func (s *Session) Update(in Controls) {
	s.controls.sample(in, &s.values, s.World.Player().Status(&s.tuning).DashReady)
	if s.Due() && !s.controls.aiming {
		s.Step(s.controls.take())
	} else if s.controls.aiming {
		s.moved = false
	}
	s.Animate()
}

// Due reports whether a tick should run in this update. With Step and Animate, it makes an Update
// whose input comes from elsewhere.
func (s *Session) Due() bool { return s.pacer.Tick() }

// Step runs one tick and sets off its effects.
func (s *Session) Step(in player.Input) player.Events {
	if s.World.Finished() {
		s.moved = false
		return player.Events{}
	}
	s.before, s.moved, s.held = s.feet(), true, in.Held
	events := s.World.Step(in, &s.tuning)
	if events.Has(world.Respawned | world.Rescued) {
		s.Cut()
	}
	was := s.actor.motion
	felt := s.withIdleHowl(in, events)
	s.actor.follow(s.motion(), felt)
	s.react(felt)
	s.reactToChanges(was, felt)
	s.noteCheckpoint()
	if s.OnTick != nil {
		s.OnTick(in, events)
	}
	return events
}

// Animate moves everything that is only for show by one update.
func (s *Session) Animate() {
	dt := updateSeconds * s.values.Get(settings.GameSpeed) / 100
	s.seconds, s.latestSeconds = s.seconds+dt, dt
	if s.World.Finished() {
		s.settleAtGoal()
	}
	s.scene.Animate(s.seconds)
	s.life.Animate(s.seconds, s.feet())
	s.Particles.Update(dt)
	s.shake.Update(dt)
	s.rideOn(dt)
	s.camera.Update(dt, s.target())
	s.actor.animate(dt, s.shownFeet(1), s.wind())
}

// Cut shows the world as it now is, with no glide from where it was. Call it after restoring a
// snapshot or moving the player.
func (s *Session) Cut() {
	s.moved, s.finishDrop = false, 0
	s.scene.Cut()
	s.showHowl = showHowl{}
	s.actor.reset(s.motion(), s.feet(), s.ticksSinceHowl())
	s.camera.Snap(s.target())
}

// Rest holds the picture on the latest tick, for while no ticks are run.
func (s *Session) Rest() { s.moved = false }

// Pause is for when updates stop for a while. A button that is held at both ends counts as held throughout.
func (s *Session) Pause() { s.controls.resuming = true }

// ReleaseControls forgets what was held or pressed, as when going back in time.
func (s *Session) ReleaseControls() { s.controls = controls{} }

// settleAtGoal lets a coyote that reached the goal in the air come down to cheer.
func (s *Session) settleAtGoal() {
	const furthestPx, speedPx = 64, 3
	if drop := s.drop(); drop <= furthestPx {
		s.finishDrop = min(drop, s.finishDrop+speedPx)
	}
	s.actor.cheer()
}
