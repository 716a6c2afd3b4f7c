package player

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Abilities are the moves that a level grants.
type Abilities struct{ WallJump, Dash, AirJump, Attack, Howl, Slide bool }

// Tuning is the settings in the step's own units. Rates are changes of speed in one tick.
type Tuning struct {
	runSpeed                physics.Speed
	groundGrip, airGrip     grip
	overspeedDrag, windGrip physics.Speed

	jumpSpeed, airJumpSpeed, cutSpeed         physics.Speed
	riseGravity, fallGravity, fastFallGravity physics.Speed
	maxFallSpeed, fastFallSpeed               physics.Speed
	apexFloat, landingWait, dropGuard         physics.Ticks

	wallSlideSpeed, wallJumpPush physics.Speed
	wallJumpHold                 physics.Ticks
	wallReach                    physics.Px

	dashSpeed                       physics.Speed
	dashTime, dashCooldown, dashAim physics.Ticks

	attackRecovery, attackTime, recoilTime physics.Ticks
	attackReach                            physics.Px
	recoilSpeed, pogoSpeed                 physics.Speed

	hitstun, invulnerable         physics.Ticks
	knockbackSpeed, knockbackRise physics.Speed

	coyote, jumpBuffer, wallCoyote, wallBuffer physics.Ticks
	dashBuffer, attackBuffer, liftGrace        physics.Ticks
	cornerCorrection                           physics.Px

	howlSpeed                            physics.Speed
	howlRange                            physics.Px
	howlBuffer, slideGrace, momentumTime physics.Ticks

	slideMaxSpeed, slideGravity, slideDrag physics.Speed
	swimSpeed, climbSpeed                  physics.Speed

	wallJump, attack, slide, invincible, dashKeepsCoyote bool
	airJumps, airDashes, howls                           int8
}

type grip struct{ accel, brake physics.Speed }

// instant is a rate that reaches any speed in one tick, even scaled by the least air control.
const instant physics.Speed = 1 << 44

// factor is a multiplier with 16 fraction bits.
type factor int64

const unity = factor(physics.Pixel)

func (f factor) of(speed physics.Speed) physics.Speed {
	return speed * physics.Speed(f) / physics.Speed(unity)
}

// Tune converts the settings, once, for a level that grants those abilities.
func Tune(values *settings.Values, granted Abilities) Tuning {
	px := func(key settings.Key) physics.Px { return physics.ToPx(values.Get(key)) }
	speed := func(key settings.Key) physics.Speed { return physics.ToSpeed(values.Get(key)) }
	rate := func(key settings.Key) physics.Speed { return speed(key) / physics.TicksPerSecond }
	ticks := func(key settings.Key) physics.Ticks { return physics.ToTicks(values.Get(key)) }
	charges := func(key settings.Key, own bool) int8 {
		if own {
			return int8(values.Get(key)) + 1
		}
		return int8(values.Get(key))
	}

	t := Tuning{
		runSpeed: speed(settings.RunSpeed), overspeedDrag: rate(settings.OverspeedDrag), windGrip: rate(settings.WindGrip),

		maxFallSpeed:  speed(settings.MaxFallSpeed),
		fastFallSpeed: max(speed(settings.FastFallSpeed), speed(settings.MaxFallSpeed)),
		apexFloat:     ticks(settings.ApexFloatMs), landingWait: ticks(settings.LandingWaitMs), dropGuard: ticks(settings.DropGuardMs),

		wallSlideSpeed: speed(settings.WallSlideSpeed), wallJumpPush: speed(settings.WallJumpPush),
		wallJumpHold: ticks(settings.WallJumpHoldMs), wallReach: px(settings.WallReach),

		dashSpeed: speed(settings.DashSpeed), dashTime: ticks(settings.DashMs),
		dashCooldown: ticks(settings.DashCooldownMs), dashAim: ticks(settings.DashAimMs),

		attackRecovery: ticks(settings.AttackRecoveryMs), attackTime: ticks(settings.AttackMs), attackReach: px(settings.AttackReach),
		recoilSpeed: speed(settings.RecoilSpeed), recoilTime: ticks(settings.RecoilMs),

		hitstun: ticks(settings.HitstunMs), invulnerable: ticks(settings.InvulnerableMs), knockbackSpeed: speed(settings.KnockbackSpeed),

		coyote: ticks(settings.CoyoteMs), jumpBuffer: ticks(settings.JumpBufferMs),
		wallCoyote: ticks(settings.WallCoyoteMs), wallBuffer: ticks(settings.WallBufferMs),
		dashBuffer: ticks(settings.DashBufferMs), attackBuffer: ticks(settings.AttackBufferMs),
		liftGrace: ticks(settings.LiftGraceMs), cornerCorrection: px(settings.CornerCorrection),

		howlSpeed: speed(settings.HowlSpeed), howlRange: px(settings.HowlRange), howlBuffer: ticks(settings.HowlBufferMs),
		slideMaxSpeed: speed(settings.SlideMaxSpeed), slideGravity: rate(settings.SlideGravity), slideDrag: rate(settings.SlideDrag),
		slideGrace: ticks(settings.SlideGraceMs), momentumTime: ticks(settings.MomentumMs),
		swimSpeed: speed(settings.SwimSpeed), climbSpeed: speed(settings.ClimbSpeed),

		slide: granted.Slide, dashKeepsCoyote: values.On(settings.DashKeepsCoyote),
		wallJump: granted.WallJump, attack: granted.Attack, invincible: values.On(settings.Invincible),
		airJumps: charges(settings.ExtraAirJumps, granted.AirJump), airDashes: charges(settings.ExtraDashes, granted.Dash),
	}

	if granted.Howl {
		t.howls = charges(settings.ExtraHowls, true)
	}

	airControl := factor(px(settings.AirControl))
	t.groundGrip = grip{rateOver(t.runSpeed, ticks(settings.RunAccelMs)), rateOver(t.runSpeed, ticks(settings.RunBrakeMs))}
	t.airGrip = grip{airControl.of(t.groundGrip.accel), airControl.of(t.groundGrip.brake)}

	// A rise of H in T ticks takes a gravity of 2H/T². The launch speed is a whole number of
	// gravity's steps, so that it runs out exactly on tick T.
	apex := physics.Speed(ticks(settings.JumpApexMs))
	t.riseGravity = 2 * physics.TicksPerSecond * physics.Speed(px(settings.JumpHeight)) / (apex * apex)
	t.jumpSpeed = t.riseGravity * apex
	t.fallGravity = factor(px(settings.FallGravity)).of(t.riseGravity)
	t.fastFallGravity = factor(px(settings.FastFallGravity)).of(t.fallGravity)

	t.cutSpeed = t.speedToRise(px(settings.JumpCutHeight))
	t.airJumpSpeed = t.speedToRise(px(settings.AirJumpHeight))
	t.pogoSpeed = t.speedToRise(px(settings.PogoHeight))
	t.knockbackRise = t.speedToRise(px(settings.KnockbackHeight))
	return t
}

// rateOver rounds up, so that the change is complete in that many ticks and no more.
func rateOver(change physics.Speed, ticks physics.Ticks) physics.Speed {
	if ticks == 0 {
		return instant
	}
	return (change + physics.Speed(ticks) - 1) / physics.Speed(ticks)
}

// speedToRise is v = √(2gh).
func (t *Tuning) speedToRise(height physics.Px) physics.Speed {
	const tallest = 1 << 16 * physics.Pixel // keeps the product within 63 bits
	return physics.Speed(physics.Sqrt(2 * physics.TicksPerSecond * int64(t.riseGravity) * int64(min(height, tallest))))
}

// Invincible reports whether nothing hurts or kills.
func (t *Tuning) Invincible() bool { return t.invincible }

// Moves gives the moves that exist: the level's, and those that assists add.
func (t *Tuning) Moves() Abilities {
	return Abilities{WallJump: t.wallJump, Dash: t.airDashes > 0, AirJump: t.airJumps > 0, Attack: t.attack, Howl: t.howls > 0, Slide: t.slide}
}

// Howl gives how fast a howl's ring spreads, and how far.
func (t *Tuning) Howl() (physics.Speed, physics.Px) { return t.howlSpeed, t.howlRange }
