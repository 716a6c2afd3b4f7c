package solver

import (
	"github.com/coyote/coyote/player"
)

const (
	sideways = player.Left | player.Right
	actions  = player.Jump | player.Dash | player.Attack | player.Howl
	// tapTicks is how long a tapped button is down.
	tapTicks = 4
)

// move is what the hands do from one decision to the next.
type move struct {
	held player.Buttons // throughout
	tap  player.Buttons // for the first few ticks
	// lifted is a button that is still down, and must come up for a tick to be pressed again.
	lifted player.Buttons
	tape   *tape // replaces the rest, if set
}

// at gives the buttons held on a tick of the move, counted from 0.
func (m move) at(tick int) player.Buttons {
	if m.tape != nil {
		return (*m.tape)[tick]
	}
	if m.lifted != 0 {
		if tick == 0 {
			return m.held & sideways
		}
		tick--
	}
	if tick < tapTicks {
		return m.held | m.tap
	}
	return m.held
}

// options is what could be worth doing in a state.
type options struct {
	before                    player.Buttons // held on the last tick
	standing, rising          bool
	jump, airJump, drop, dash bool
	pogo, strike, fallFaster  bool
	smash, howl               bool // there is something to break below, or to wake
	swimming, nearHold        bool
	slide                     bool
	heading                   player.Buttons // the way that it is going fast enough to slide
}

func (o options) press(held, tap player.Buttons) move {
	return move{held: held, tap: tap, lifted: (held | tap) & o.before & actions}
}

func steerings() [3]player.Buttons { return [...]player.Buttons{0, player.Right, player.Left} }

// appendPlain adds running, waiting, dropping and jumping from the ground or a wall.
func (o options) appendPlain(moves []move) []move {
	holding := !o.standing && o.before.Has(player.Jump)
	for _, steer := range steerings() {
		moves = o.appendHolds(o.appendSlides(moves, steer, holding), steer, holding)
		if o.howl {
			moves = append(moves, o.press(steer|o.before&(player.Jump|player.Down), player.Howl))
		}
		if holding {
			moves = append(moves, move{held: steer | player.Jump})
		}
		if !holding || o.rising {
			moves = append(moves, move{held: steer})
		}
		if o.jump {
			moves = append(moves, o.press(steer|player.Jump, 0), o.press(steer, player.Jump))
		}
		if o.fallFaster {
			moves = append(moves, move{held: steer | player.Down})
		}
	}
	if o.drop {
		moves = append(moves, o.press(0, player.Down|player.Jump))
	}
	return moves
}

// appendSlides adds sliding, jumping from a slide, and landing in one.
func (o options) appendSlides(moves []move, steer player.Buttons, holding bool) []move {
	if !o.slide || steer != o.heading && (!o.standing || o.heading != 0) || steer == 0 {
		return moves
	}
	low := steer | player.Down
	if moves = append(moves, move{held: low}); holding {
		moves = append(moves, move{held: low | player.Jump})
	}
	if o.jump && o.heading != 0 {
		moves = append(moves, o.press(low|player.Jump, 0), o.press(low, player.Jump))
	}
	return moves
}

// appendHolds adds swimming and climbing, and catching hold in the air.
func (o options) appendHolds(moves []move, steer player.Buttons, holding bool) []move {
	if !o.nearHold {
		return moves
	}
	if moves = append(moves, move{held: steer | player.Up}); steer == 0 || o.swimming {
		moves = append(moves, move{held: steer | player.Down})
	}
	if holding {
		moves = append(moves, move{held: steer | player.Up | player.Jump})
	} else if o.jump {
		moves = append(moves, o.press(steer|player.Up|player.Jump, 0))
	}
	return moves
}

// appendAirMoves adds air jumps, swings and dashes.
func (o options) appendAirMoves(moves []move) []move {
	for _, steer := range steerings() {
		if o.airJump && !o.jump {
			moves = append(moves, o.press(steer|player.Jump, 0), o.press(steer, player.Jump))
		}
		if o.pogo {
			moves = append(moves, o.press(steer, player.Down|player.Attack))
		}
		if o.strike {
			moves = append(moves, o.press(steer, player.Attack))
		}
		if o.dash {
			moves = append(moves, o.press(steer, player.Up|player.Dash))
		}
		if o.dash && steer != 0 {
			moves = append(moves, o.press(steer, player.Dash))
		}
		if o.dash && (!o.standing || o.smash && steer == 0) {
			moves = append(moves, o.press(steer, player.Down|player.Dash))
		}
		if o.dash && o.slide && steer != 0 && (o.standing || steer == o.heading) {
			moves = append(moves, o.press(steer|player.Down, player.Dash))
		}
	}
	if o.strike {
		moves = append(moves, o.press(0, player.Up|player.Attack))
	}
	return moves
}
