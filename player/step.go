package player

import "github.com/coyote/coyote/physics"

// step is one tick in progress.
type step struct {
	*Player
	in       Input
	tuning   *Tuning
	space    *physics.Space
	around   Surroundings
	features features
	plain    bool // what features says

	events Events
	from   physics.Box // where the body began the tick
	happenings
}

// happenings are false as a tick begins.
type happenings struct {
	stunned     bool
	launched    bool // a jump began in this tick
	wallSliding bool
	foreseen    bool // it will be taken back, so it must break nothing
	skidded     bool
	dived       bool // it came into water through the surface in this tick
	crushed     bool
}

// Step runs one tick of a living player and advances the space to that tick. It gives the events,
// and the body's move, carry included, for the caller to test against hazards, enemies and triggers.
func (p *Player) Step(in Input, tuning *Tuning, space *physics.Space, around Surroundings) (Events, physics.Sweep) {
	stepper := NewStepper(space, around)
	stepper.Step(p, in, tuning)
	return stepper.Events(), physics.Sweep{From: stepper.From(), To: p.Box()}
}

// Stepper is Player.Step for many ticks in one place. It spares each its setting up, which is slow in WebAssembly.
type Stepper struct{ step step }

// NewStepper gives a stepper for one goroutine.
func NewStepper(space *physics.Space, around Surroundings) Stepper {
	features := featuresOf(around)
	return Stepper{step{space: space, around: around, features: features, plain: features.Plain()}}
}

// Events are those of the latest Step.
func (st *Stepper) Events() Events { return st.step.events }

// From is where the body began the latest Step.
func (st *Stepper) From() physics.Box { return st.step.from }

// Step runs one tick of a living player, and advances the space to that tick.
func (st *Stepper) Step(p *Player, in Input, tuning *Tuning) {
	s := &st.step
	s.Player, s.in, s.tuning, s.events, s.happenings = p, in, tuning, Events{}, happenings{}
	if s.begin(); in.Pressed != 0 || s.swimming {
		s.notePresses()
	}
	switch { // rows 1 and 2 of the precedence table: the dead do nothing, and presses wait out hitstun
	case s.crushed:
		s.events.Set |= s.Kill().Set
	case s.stunned:
		s.finish()
	default:
		s.act()
		s.attack()
		s.howl()
		s.finish()
	}
}

// act is the rest of the precedence table. The first row that matches wins.
func (s *step) act() {
	switch {
	case s.sinceDashPress <= s.tuning.dashBuffer && s.dashReady(s.tuning): // 3
		s.startDash()
	case s.asksToDrop(): // 4
		s.dropThrough()
	case !s.jumpPress.live(s.tuning):
	case s.bounced.within(s.tuning.coyote): // 5: the bounce was the jump
		s.jumpPress = noPress
	case s.aboutToBounce(): // 6: the press waits, and the bounce will take it
	case s.swimming && !s.coyoteArmed: // 7: it waits for the surface
	case s.onGroundOrInCoyoteTime(): // 8
		s.groundJump()
	case s.dash.active: // 9: the press waits for the dash to end
	case (s.canWallJump() || s.canAirJump()) && s.aboutToLand(): // 10: the press waits for the ground
	case s.canWallJump(): // 11
		s.wallJump()
	case s.canAirJump(): // 12
		s.airJump()
	default: // 13: from now on only the ground or a wall can take the press
		s.jumpPress.passedOver = true
	}
}

// begin is what happens before any press is judged: timers run, and platforms move.
func (s *step) begin() {
	s.runTimers()
	if s.howlsUsed > 0 {
		s.regainHowl()
	}
	if s.stunned = s.sinceHurt <= s.tuning.hitstun; s.stunned {
		s.in.Held &^= directions
	}
	if s.dash.active {
		s.expireDash()
	}
	if x := s.in.x(); x != 0 && !s.dash.active && s.sinceWallJump >= s.tuning.wallJumpHold {
		s.facing = x
	}
	if s.wallUnfelt {
		s.feelWall()
	}
	s.rideAndBePushed()
}

func (p *Player) runTimers() {
	p.sinceDownLand, p.sinceWallJump = older(p.sinceDownLand), older(p.sinceWallJump)
	p.sinceRecoil, p.sinceHurt, p.swing.since = older(p.sinceRecoil), older(p.sinceHurt), older(p.swing.since)
	p.jumpPress.age, p.sinceDashPress, p.sinceAttackPress = older(p.jumpPress.age), older(p.sinceDashPress), older(p.sinceAttackPress)
	if p.howlPress|p.bounced|p.slide.down|p.momentum.since != 0 {
		p.howlPress.grow()
		p.bounced.grow()
		p.slide.down.grow()
		p.momentum.fade()
	}
}

// finish is what happens after the presses are judged: the move itself.
func (s *step) finish() {
	if s.tuning.slide {
		s.noteDown()
	}
	if !s.dash.active {
		s.dash.sinceEnd = older(s.dash.sinceEnd)
	}
	switch {
	case s.dash.active:
		s.moveDashing()
	case s.plain && !s.tuning.slide:
		s.runOrFly()
	case s.climbs():
		s.climb()
	case s.swims():
		s.swim()
	case s.slides():
		s.moveSliding()
	default:
		s.runOrFly()
	}
	s.feelGround()
	if s.climbing || s.swimming {
		s.feelHold()
	}
	s.feelWall()
	if s.unjumped.since != 0 {
		s.followUnjumped()
	}
	s.nameState()
}

func (s *step) notePresses() {
	if s.in.Pressed.Has(Jump) {
		s.jumpPress = jumpPress{}
	}
	if s.in.Pressed.Has(Dash) {
		s.sinceDashPress = 0
	}
	if s.in.Pressed.Has(Attack) {
		s.sinceAttackPress = 0
	}
	if s.in.Pressed.Has(Howl) && s.tuning.howls > 0 {
		s.howlPress = now
	}
	if s.swimming {
		s.keepLeap()
	}
}
