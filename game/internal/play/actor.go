package play

import (
	"math"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Clip is one of the coyote's animations.
type Clip uint8

const (
	idleClip Clip = iota
	crouchClip
	runClip
	skidClip
	riseClip
	apexClip
	fallClip
	fastFallClip
	landClip
	wallSlideClip
	dashLevelClip
	dashUpClip
	dashDownClip
	swingForwardClip
	swingUpClip
	swingDownClip
	hurtClip
	deathClip
	cheerClip
	howlClip
	howlRunClip
	howlAirClip
	howlSlideClip
	slideClip
	swimClip
	treadClip
	climbClip
)

var clipSprites = [...]string{
	"coyote-idle", "coyote-crouch", "coyote-run", "coyote-skid", "coyote-rise", "coyote-apex", "coyote-fall", "coyote-fast-fall",
	"coyote-land", "coyote-wall-slide", "coyote-dash", "coyote-dash-up", "coyote-dash-down",
	"coyote-swing-forward", "coyote-swing-up", "coyote-swing-down", "coyote-hurt", "coyote-death", "coyote-cheer",
	"coyote-howl", "coyote-howl-run", "coyote-howl-air", "coyote-howl-slide", "coyote-slide", "coyote-swim", "coyote-tread", "coyote-climb",
}

// spentSprites are the same with the scarf gone grey.
var spentSprites = func() (names [len(clipSprites)]string) {
	for i, name := range clipSprites {
		names[i] = name + "-spent"
	}
	return names
}()

// Trail gives the shape that a dash in this clip leaves behind.
func (c Clip) Trail() assets.Frame {
	return assets.Sprite("coyote-trail").Frames[c-dashLevelClip]
}

func (c Clip) runs() bool { return c == runClip || c == howlRunClip }

func (c Clip) howls() bool { return howlClip <= c && c <= howlSlideClip }

// Animation gives the clip's frames.
func (c Clip) Animation() assets.Animation { return assets.Sprite(clipSprites[c]) }

const (
	landTicks         = 7
	howlTicks         = 32
	anticipationTicks = 2
	// A swing's picture outlasts its hit a little, as follow-through.
	swingTailTicks = 4
	// The fall animation waits this long after a ledge, so the legs are still running in the first
	// instants of coyote time.
	ledgeRunTicks = 4
	apexSpeed     = 70  // px/s either side of the peak
	strideSpeed   = 180 // px/s at which the run animation has its own pace
	climbSpeed    = 70  // likewise
	paddleSpeed   = 25  // px/s sideways, below which a swimmer treads water

	longScarfPx, shortScarfPx = 18, 10
)

// actor is how the coyote looks: its animation, and the parts that follow through.
type actor struct {
	motion
	clip      Clip
	phase     float64 // ticks into the clip
	sinceLand int
	sinceJump int
	sinceHowl int
	footfall  bool    // a foot came down, or a paw made its stroke, in the latest tick
	tilt      float64 // the slope, eased

	squash juice.Squash
	scarf  juice.Scarf
	lean   juice.Lean
}

func (a *actor) reset(m motion, feet juice.Vec, sinceHowl int) {
	a.sinceLand, a.sinceJump, a.sinceHowl, a.tilt = landTicks, anticipationTicks, sinceHowl-1, m.slope
	a.follow(m, player.Events{})
	a.scarf.Length = a.scarfLength()
	a.scarf.Reset(a.neck(feet, 1), a.facing)
}

// follow picks the animation after a tick.
func (a *actor) follow(m motion, events player.Events) {
	a.motion = m
	a.sinceLand++
	a.sinceJump++
	a.sinceHowl++
	a.tilt += (m.slope - a.tilt) / 2
	if events.Has(player.Howled) {
		a.sinceHowl = 0
	}
	if events.Has(player.Landed) {
		a.sinceLand = 0
	}
	if events.Has(player.Jumped) {
		a.sinceJump = 0
	}
	if m.state == player.Skidding {
		a.facing = math.Copysign(1, m.velocity.X) // the heels dig in before the body turns
	}
	clip, before := a.pick(), a.phase
	switch {
	case clip == howlClip:
		a.phase = float64(a.sinceHowl)
	case clip == a.clip || clip.runs() && a.clip.runs(): // a howl does not break the stride
		a.phase += paceOf(clip, m.velocity)
	default:
		a.phase = 0
	}
	a.clip = clip
	cycle := clip.Animation()
	step := float64(len(cycle.Frames)*cycle.TicksPerFrame) / 2
	a.footfall = math.Floor(a.phase/step) != math.Floor(before/step)
	if a.swinging() && clip != hurtClip && clip != deathClip {
		a.phase = float64(m.SwingTicks)
		if m.Swing == player.AimLeft || m.Swing == player.AimRight {
			a.facing = 1 - 2*float64(m.Swing-player.AimRight)
		}
	}
}

func paceOf(clip Clip, velocity juice.Vec) float64 {
	switch {
	case clip.runs():
		return max(0.5, min(1.8, math.Abs(velocity.X)/strideSpeed))
	case clip == climbClip:
		return min(1.5, math.Abs(velocity.Y)/climbSpeed)
	default:
		return 1
	}
}

func howlClipOf(state player.State) Clip {
	switch state {
	case player.Idle:
		return howlClip
	case player.Running, player.Skidding:
		return howlRunClip
	case player.Sliding:
		return howlSlideClip
	default:
		return howlAirClip
	}
}

func (a *actor) swinging() bool { return a.SwingTicks < a.SwingLength+swingTailTicks }

func (a *actor) pick() Clip {
	switch {
	case a.state == player.Dead:
		return deathClip
	case a.state == player.Stunned:
		return hurtClip
	case a.swinging():
		return [...]Clip{player.AimRight: swingForwardClip, player.AimLeft: swingForwardClip, player.AimUp: swingUpClip, player.AimDown: swingDownClip}[a.Swing]
	case a.sinceHowl < howlTicks && a.state != player.Dashing:
		return howlClipOf(a.state)
	case a.crouching:
		return crouchClip
	case a.state == player.Idle && a.sinceLand < landTicks:
		return landClip
	case a.state == player.Falling && a.WalkedOff && a.AirTicks <= ledgeRunTicks && a.clip == runClip:
		return runClip
	default:
		return clipOf(a.motion)
	}
}

func clipOf(m motion) Clip {
	switch {
	case m.state == player.Dashing:
		return dashClip(m)
	case (m.state == player.Jumping || m.state == player.Falling) && math.Abs(m.velocity.Y) < apexSpeed:
		return apexClip
	case m.state == player.Swimming && math.Abs(m.velocity.X) < paddleSpeed:
		return treadClip
	default:
		return [...]Clip{
			player.Idle: idleClip, player.Running: runClip, player.Skidding: skidClip, player.Jumping: riseClip,
			player.Falling: fallClip, player.FastFalling: fastFallClip, player.WallSliding: wallSlideClip,
			player.Stunned: hurtClip, player.Dead: deathClip,
			player.Sliding: slideClip, player.Swimming: swimClip, player.Climbing: climbClip,
		}[m.state]
	}
}

func dashClip(m motion) Clip {
	switch {
	case m.velocity.Y < 0:
		return dashUpClip
	case m.velocity.Y > 0:
		return dashDownClip
	default:
		return dashLevelClip
	}
}

func (a *actor) cheer() {
	if a.phase++; a.clip != cheerClip {
		a.motion = motion{facing: a.facing, scarfOut: true, Status: player.Status{SwingTicks: physics.TicksPerSecond}}
		a.clip, a.phase, a.tilt = cheerClip, 0, 0
	}
}

func (a *actor) animate(dt float64, feet, wind juice.Vec) {
	a.squash.Update(dt)
	a.lean.Update(dt, a.velocity)
	a.scarf.Length = a.scarfLength()
	wind.Y -= 0.4 * math.Abs(a.velocity.X) // at a run it streams above the tail, and both show
	a.scarf.Update(dt, a.neck(feet, 1), a.facing, wind)
}

func (a *actor) scarfLength() float64 {
	if a.scarfOut {
		return longScarfPx
	}
	return shortScarfPx
}

func (a *actor) frame() assets.Frame {
	if !a.scarfOut {
		return assets.Sprite(spentSprites[a.clip]).At(int(a.phase))
	}
	return a.clip.Animation().At(int(a.phase))
}

func (a *actor) neck(feet juice.Vec, alpha float64) juice.Vec {
	neck, scale := a.frame().Neck, a.squash.Scale(alpha)
	return juice.Vec{X: feet.X + float64(neck.X)*a.facing*scale.X, Y: feet.Y + float64(neck.Y)*scale.Y}
}
