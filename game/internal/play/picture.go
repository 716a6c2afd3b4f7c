package play

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/render/life"
	"github.com/coyote/coyote/game/internal/render/look"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Moment is the instant that a frame shows.
type Moment struct {
	look.Instant
	// Alpha is how far it is between the last two updates.
	Alpha float64
	// Camera is the top left of the view, shake included.
	Camera juice.Vec
	// ScrollSeconds is the clock of the scenery that goes by.
	ScrollSeconds float64
	// Life is the small life of the level, if any is to be shown.
	Life *life.Life
}

// Moment gives what to show when alpha of an update has gone by.
func (s *Session) Moment(alpha float64) Moment {
	if !s.values.On(settings.Interpolation) {
		alpha = 1
	}
	camera, shake := s.camera.Position(alpha), s.shake.Offset(alpha)
	return Moment{
		Instant:       look.Instant{Fraction: s.fraction(alpha), Seconds: s.seconds - (1-alpha)*s.latestSeconds, Scene: s.scene},
		Alpha:         alpha,
		ScrollSeconds: s.ride.secondsAt(alpha),
		Life:          s.life,
		Camera:        juice.Vec{X: camera.X + shake.X, Y: camera.Y + shake.Y},
	}
}

func (s *Session) fraction(alpha float64) float64 {
	if !s.moved || !s.values.On(settings.Interpolation) {
		return 1
	}
	return s.pacer.Fraction(alpha)
}

func (s *Session) shownFeet(alpha float64) juice.Vec {
	now, back := s.feet(), 1-s.fraction(alpha)
	return juice.Vec{X: now.X + (s.before.X-now.X)*back, Y: now.Y + (s.before.Y-now.Y)*back + s.finishDrop}
}

// Pose is the coyote as it is to be drawn.
type Pose struct {
	Feet   juice.Vec
	Facing float64
	Frame  assets.Frame
	// Clip and ClipTicks say what Frame is of, for a hero with frames of its own.
	Clip      Clip
	ClipTicks int
	Scale     juice.Vec
	// Ears and Tail lean from -1, swept back or drooped, to 1.
	Ears, Tail           float64
	Opacity              float64
	Grounded, Sore, Dead bool // Sore is the blink of invulnerability

	Scarf     [juice.ScarfPoints]juice.Vec
	Cloth     *look.Scarf
	HasScarf  bool
	ScarfOut  bool // the dash is ready
	HowlReady bool
	// Tilt lays the body along a slope: px down for each px to the right.
	Tilt float64

	Swinging   bool
	Swing      player.Aim
	SwingTicks int
	// Recovery runs from 0 to 1 until the next swing is ready, and is 1 after.
	Recovery float64
	// Aim is the way a dash would go while time is stopped to aim it, and otherwise zero.
	Aim juice.Vec
}

// Pose gives the coyote at a moment.
func (s *Session) Pose(m Moment) Pose {
	a := &s.actor
	lean := a.lean.Value(m.Alpha)
	pose := Pose{
		Feet: s.shownFeet(m.Alpha), Facing: a.facing, Frame: a.frame(), Clip: a.clip, ClipTicks: int(a.phase), Scale: a.squash.Scale(m.Alpha),
		Ears: lean.X*a.facing*0.8 - lean.Y, Tail: math.Abs(lean.X)*0.4 - lean.Y, Opacity: 1,
		Scarf: a.scarf.Points(m.Alpha), HasScarf: a.state != player.Dead, ScarfOut: a.scarfOut,
		Swinging: a.swinging() && a.clip != hurtClip && a.clip != deathClip, Swing: a.Swing, SwingTicks: int(a.SwingTicks),
		Recovery: 1, Grounded: a.AirTicks == 0, Dead: a.state == player.Dead,
	}
	pose.HowlReady, pose.Tilt = a.howlGranted && a.Howls > 0, a.tilt
	if a.howlGranted && a.Howls == 0 {
		pose.Tail -= 0.5 // dark, and drooping
	}
	pose.Ears = min(pose.Ears, earsIn(a.clip))
	if a.SwingTicks < a.SwingRecovery {
		pose.Recovery = float64(a.SwingTicks) / float64(a.SwingRecovery)
	}
	if a.sinceJump < anticipationTicks && a.clip == riseClip && s.Strength(settings.Anticipation) > 0 {
		pose.Frame = crouchClip.Animation().Frames[0]
	}
	s.showHarm(&pose)
	if s.controls.aiming {
		pose.Aim = aimOf(s.controls.aim, a.facing)
	}
	return pose
}

// earsIn is the furthest forward that the ears go in a clip.
func earsIn(clip Clip) float64 {
	switch {
	case clip.howls() || clip == slideClip:
		return -1
	case clip == cheerClip:
		return -0.5
	default:
		return 1
	}
}

// showHarm shows a death, and blinks an invulnerable coyote, or with flashing reduced tints it steadily.
func (s *Session) showHarm(pose *Pose) {
	const blinkTicks = 10 // three blinks a second
	a, calm := &s.actor, s.values.On(settings.ReduceFlashing)
	if calm && (a.clip == hurtClip || a.clip == deathClip) {
		// Their first frames are a white flash.
		frames := hurtClip.Animation().Frames
		pose.Frame = frames[len(frames)-1]
	}
	if a.clip == deathClip {
		// It shrinks away into its cloud.
		const wholeTicks, shrinkTicks = 3, 7
		size := max(0, min(1, 1-(a.phase-wholeTicks)/shrinkTicks))
		pose.Scale, pose.Feet.Y = juice.Vec{X: size, Y: size}, pose.Feet.Y-(1-size)*player.Height.Float()/2
	}
	if a.Invulnerable && !s.tuning.Invincible() && a.clip != hurtClip && (calm || s.World.Tick()/blinkTicks%2 == 0) {
		pose.Sore = true
	}
}

func aimOf(held player.Buttons, facing float64) (aim juice.Vec) {
	for _, way := range [...]struct {
		button player.Buttons
		x, y   float64
	}{{player.Left, -1, 0}, {player.Right, 1, 0}, {player.Up, 0, -1}, {player.Down, 0, 1}} {
		if held.Has(way.button) {
			aim.X, aim.Y = aim.X+way.x, aim.Y+way.y
		}
	}
	if aim == (juice.Vec{}) {
		aim.X = facing
	}
	return aim
}

// PlainPose gives a coyote with no juice, such as a ghost or the one in a level's picture.
func PlainPose(feet, velocity juice.Vec, state player.State, facing, tick int) Pose {
	clip := clipOf(motion{state: state, velocity: velocity})
	if clip == climbClip && velocity.Y == 0 {
		tick = 0
	}
	return Pose{Feet: feet, Facing: float64(facing), Frame: clip.Animation().At(tick), Clip: clip, ClipTicks: tick, Ears: min(0, earsIn(clip)), Scale: juice.Vec{X: 1, Y: 1}, Opacity: 1, Recovery: 1}
}

// RecordedPose gives the recorded coyote a fraction of the way from the tick before to this one.
func RecordedPose(run *replay.Replay, tick physics.Ticks, fraction float64) Pose {
	now, before := run.At(tick), run.At(max(0, tick-1))
	if now.Teleported {
		before = now
	}
	feet := juice.Vec{X: before.X + (now.X-before.X)*fraction, Y: before.Y + (now.Y-before.Y)*fraction}
	return PlainPose(feet, juice.Vec{X: now.VX, Y: now.VY}, now.State, now.Facing, int(min(tick, run.Ticks())))
}
