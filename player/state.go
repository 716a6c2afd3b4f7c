package player

// State is what the player is doing at the end of a tick.
type State uint8

// The states.
const (
	Idle State = iota
	Running
	Skidding
	Jumping
	Falling
	FastFalling
	WallSliding
	Dashing
	Stunned
	Dead
	Sliding
	Swimming
	Climbing
)

// String is the state's name in a trace.
func (s State) String() string {
	return [...]string{"idle", "run", "skid", "jump", "fall", "fast_fall", "wall_slide", "dash", "hitstun", "dead", "slide", "swim", "climb"}[s]
}

// nameState picks the first state that fits.
func (s *step) nameState() {
	switch {
	case s.sinceHurt < s.tuning.hitstun:
		s.state = Stunned
	case s.dash.active:
		s.state = Dashing
	case s.swimming:
		s.state = Swimming
	case s.climbing:
		s.state = Climbing
	case s.slide.active:
		s.state = Sliding
	case s.ground.Standing && s.skidded:
		s.state = Skidding
	case s.ground.Standing && s.velocity.X != 0:
		s.state = Running
	case s.ground.Standing:
		s.state = Idle
	case s.velocity.Y < 0:
		s.state = Jumping
	case s.wallSliding:
		s.state = WallSliding
	case s.asksToFallFast():
		s.state = FastFalling
	default:
		s.state = Falling
	}
}
