package player

import "github.com/coyote/coyote/physics"

// step is one tick in progress.
type step struct {
	*Player
	in     Input
	tuning *Tuning
	space  *physics.Space
	around Surroundings

	events   Events
	stunned  bool
	launched bool // a jump began in this tick
	sliding  bool
	skidded  bool
	crushed  bool
	from     physics.Box // where the body began the tick
}

// Step runs one tick of a living player and advances the space to that tick. It gives the events,
// and the body's move, carry included, for the caller to test against hazards, enemies and triggers.
func (p *Player) Step(in Input, tuning *Tuning, space *physics.Space, around Surroundings) (Events, physics.Sweep) {
	s := step{Player: p, in: in, tuning: tuning, space: space, around: around}
	s.begin()
	s.notePresses()
	switch { // rows 1 and 2 of the precedence table: the dead do nothing, and presses wait out hitstun
	case s.crushed:
		s.events.Set |= s.Kill().Set
	case s.stunned:
		s.finish()
	default:
		s.act()
		s.attack()
		s.finish()
	}
	return s.events, physics.Sweep{From: s.from, To: s.body.Box}
}

// act is the rest of the precedence table. The first row that matches wins.
func (s *step) act() {
	switch {
	case s.sinceDashPress <= s.tuning.dashBuffer && s.dashReady(s.tuning): // 3
		s.startDash()
	case s.asksToDrop(): // 4
		s.dropThrough()
	case !s.jumpPress.live(s.tuning):
	case s.onGroundOrInCoyoteTime(): // 5
		s.groundJump()
	case s.dash.active: // 6: the press waits for the dash to end
	case (s.canWallJump() || s.canAirJump()) && s.aboutToLand(): // 7: the press waits for the ground
	case s.canWallJump(): // 8
		s.wallJump()
	case s.canAirJump(): // 9
		s.airJump()
	default: // 10: from now on only the ground or a wall can take the press
		s.jumpPress.passedOver = true
	}
}

// begin is what happens before any press is judged: timers run, and platforms move.
func (s *step) begin() {
	for _, timer := range [...]*age{
		&s.sinceDownLand, &s.sinceWallJump, &s.sinceRecoil, &s.sinceHurt,
		&s.jumpPress.age, &s.sinceDashPress, &s.sinceAttackPress, &s.swing.since,
	} {
		*timer = older(*timer)
	}
	if s.stunned = s.sinceHurt <= s.tuning.hitstun; s.stunned {
		s.in.Held &^= directions
	}
	s.expireDash()
	if x := s.in.x(); x != 0 && !s.dash.active && s.sinceWallJump >= s.tuning.wallJumpHold {
		s.facing = x
	}
	if s.wallUnfelt {
		s.feelWall()
	}
	s.rideAndBePushed()
}

// finish is what happens after the presses are judged: the move itself.
func (s *step) finish() {
	if s.dash.active {
		s.moveDashing()
	} else {
		s.dash.sinceEnd = older(s.dash.sinceEnd)
		s.steer()
		s.feelWind()
		s.move(s.fallOrRise(), 0)
	}
	s.feelGround()
	s.feelWall()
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
}

// aboutToLand plays the next few ticks, with the buttons as they are and no jump, and takes them back.
func (s *step) aboutToLand() bool {
	horizon := min(s.tuning.jumpBuffer-s.jumpPress.age, s.tuning.landingWait)
	now, present := s.space.Tick(), *s.Player
	defer func() {
		s.space.SetTick(now)
		*s.Player = present
	}()
	future := *s
	for ahead := range horizon {
		if ahead > 0 {
			future = step{Player: s.Player, in: Input{Held: s.in.Held}, tuning: s.tuning, space: s.space, around: s.around}
			future.begin()
		}
		future.finish()
		if future.crushed || s.around.Interrupts(physics.Sweep{From: future.from, To: future.body.Box}, future.Vulnerable(s.tuning)) {
			return false
		}
		if future.ground.Standing {
			return true
		}
	}
	return false
}
