// Package player is the coyote's state machine: one Input in, one tick of movement out.
//
// docs/author/movement.md states its rules. A Player is a plain value, so a copy is a snapshot.
package player

import "github.com/coyote/coyote/physics"

// The body's size, and its health on spawning.
const (
	Width     = 12 * physics.Pixel
	Height    = 22 * physics.Pixel
	MaxHearts = 3
)

// age counts the ticks since something happened. Timers count up and are compared with the tuning,
// so a running one keeps its count when a setting changes.
type age = physics.Ticks

// longAgo is where ages stop: longer than any window.
const longAgo age = 1000

func older(a age) age { return min(a+1, longAgo) }

// recent is an age whose zero is long ago: 1 on the tick of the event, and 2 on the next.
type recent age

const now recent = 1

func (r recent) within(window physics.Ticks) bool { return r != 0 && age(r-now) <= window }

func (r *recent) grow() {
	if *r != 0 {
		*r = (*r + 1) % maxRecent
	}
}

// maxRecent is longer than any window that a recent is compared with.
const maxRecent = 40

// Player is the whole state of the coyote.
type Player struct {
	body     physics.Body
	velocity physics.Velocity // its own: no carry, lent speed or wind
	lent     physics.Velocity // by the platform it jumped from; Y is already part of velocity
	drift    physics.Velocity // by the wind
	facing   direction
	state    State
	hearts   int8

	ground           physics.Ground
	sinceGround      age             // 0 while grounded
	lastMover        physics.MoverID // under its feet when last grounded
	coyoteArmed      bool            // nothing but the ground's going away has happened since
	sinceDownLand    age             // since it landed with down held
	wall             direction       // the side on which a wall is, or last was, in reach
	sinceWall        age             // 0 while it is in reach
	wallArmed        bool            // as coyoteArmed, for the wall
	wallUnfelt       bool            // it was put in the air between two steps
	kickedFrom       direction       // the wall it is still leaving after a wall jump
	sinceWallJump    age
	sinceRecoil      age
	sinceHurt        age
	sinceApex        age  // longAgo unless it may still float
	cuttable         bool // rising from a jump that a release would shorten
	airJumpsUsed     int8
	airDashesUsed    int8
	jumpPress        jumpPress
	sinceDashPress   age
	sinceAttackPress age

	dash  dash
	swing swing

	// The rest is zero at rest, and always under the first rules.
	rested      bool // the next dash need not wait for the cooldown
	thrown      bool // rising from a bounce or a ramp, which no jump may lower
	swimming    bool
	climbing    bool
	wantsToLeap bool // jump was pressed under water, and is still held
	howlsUsed   int8
	howlPress   recent
	bounced     recent
	slide       slide
	momentum    momentum
	unjumped    unjumped
}

// Surroundings is what the player needs to know of a level beyond its solid shapes.
type Surroundings interface {
	// Wind is the air's velocity at a box.
	Wind(box physics.Box) physics.Velocity
	// Strike hits whatever the arc touches, and gives the place of a hit.
	Strike(arc Arc) (contact physics.Point, hit bool)
	// Interrupts reports whether a move, at the space's tick, would end in harm, on a spring,
	// or in anything else that makes a foreseen landing untrue.
	Interrupts(move physics.Sweep, vulnerable bool) bool
}

// Spawn gives a fresh player whose feet are at a point, or as near to it as there is room.
func Spawn(feet physics.Point, space *physics.Space) Player { return appear(feet, 1, MaxHearts, space) }

func appear(feet physics.Point, facing direction, hearts int8, space *physics.Space) Player {
	p := Player{
		facing: facing, hearts: hearts,
		sinceDownLand: longAgo, sinceWall: longAgo, sinceWallJump: longAgo, sinceRecoil: longAgo,
		sinceHurt: longAgo, sinceApex: longAgo, sinceDashPress: longAgo, sinceAttackPress: longAgo,
		jumpPress: noPress, dash: dash{sinceEnd: longAgo}, swing: swing{since: longAgo},
	}
	p.body.Box = space.Settle(physics.BoxOnFeet(feet, Width, Height), physics.Px(p.facing))
	p.ground = space.Ground(&p.body)
	p.lastMover, p.coyoteArmed = p.ground.Mover, p.ground.Standing
	if !p.ground.Standing {
		p.sinceGround, p.state, p.wallUnfelt = 1, Falling, true
	}
	return p
}

// Box is the body.
func (p *Player) Box() physics.Box { return p.body.Box }

// Hurtbox gives the part of a body's box that hazards and enemies can touch.
func Hurtbox(box physics.Box) physics.Box {
	const px = physics.Pixel
	return physics.Box{Left: box.Left + 2*px, Top: box.Top + 3*px, Right: box.Right - 2*px, Bottom: box.Bottom - px}
}

// Velocity leaves out the carry of a platform and of the wind.
func (p *Player) Velocity() physics.Velocity {
	return physics.Velocity{X: p.velocity.X + p.lent.X, Y: p.velocity.Y}
}

// Facing is -1 for left and 1 for right.
func (p *Player) Facing() int { return int(p.facing) }

// State is what the player is doing.
func (p *Player) State() State { return p.state }

// Ground is what the player stands on.
func (p *Player) Ground() physics.Ground { return p.ground }

// Hearts is the health that is left.
func (p *Player) Hearts() int { return int(p.hearts) }

// Status is the player's timers and charges, for whatever draws, measures or searches.
type Status struct {
	// AirTicks counts the ticks since the player was last grounded, and WallTicks those since a
	// wall was last in reach. Both stop at 1000.
	AirTicks, WallTicks physics.Ticks
	// WalkedOff and LeftWall say that nothing has cleared the ground's or the wall's coyote time,
	// whether or not its ticks have run out.
	WalkedOff, LeftWall bool
	// CoyoteOpen, WallCoyoteOpen and JumpBuffered say which windows cover the next tick.
	CoyoteOpen, WallCoyoteOpen, JumpBuffered bool
	Wall                                     int // -1 or 1: the side of the wall in reach, or last in reach

	AirJumps, AirDashes int  // left until the next refill
	DashReady           bool // on the next tick
	Howls               int
	Invulnerable        bool

	Swing Aim // of the latest swing
	// SwingTicks counts from its first tick, which is 0. It can hit for SwingLength ticks, and the
	// next can start after SwingRecovery.
	SwingTicks, SwingLength, SwingRecovery physics.Ticks
}

// Status gives the timers and charges as they stand between two ticks.
func (p *Player) Status(t *Tuning) Status {
	walkedOff, leftWall := p.coyoteArmed && !p.ground.Standing, p.wallArmed && p.sinceWall > 0
	return Status{
		AirTicks: p.sinceGround, WallTicks: p.sinceWall, WalkedOff: walkedOff, LeftWall: leftWall,
		CoyoteOpen: walkedOff && p.sinceGround <= t.coyote, WallCoyoteOpen: leftWall && p.sinceWall <= t.wallCoyote,
		JumpBuffered: p.jumpPress.age < t.jumpBuffer, Wall: int(p.wall),

		AirJumps: int(max(0, t.airJumps-p.airJumpsUsed)), AirDashes: int(max(0, t.airDashes-p.airDashesUsed)),
		Howls: int(max(0, t.howls-p.howlsUsed)), DashReady: p.dashReady(t), Invulnerable: !p.Vulnerable(t),

		Swing: p.swing.aim, SwingTicks: p.swing.since, SwingLength: t.attackTime, SwingRecovery: t.attackRecovery,
	}
}
