package solver

import (
	"github.com/coyote/coyote/game/internal/script"
	"github.com/coyote/coyote/player"
)

const (
	sideways = player.Left | player.Right
	actions  = player.Jump | player.Dash | player.Attack
	// tapTicks is how long a tapped button is down.
	tapTicks = 4
)

// move is what the hands do from one decision to the next.
type move struct {
	held player.Buttons // throughout
	tap  player.Buttons // for the first few ticks
	// lifted is a button that is still down, and must come up for a tick to be pressed again.
	lifted player.Buttons
}

// at gives the buttons held on a tick of the move, counted from 0.
func (m move) at(tick int) player.Buttons {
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
	before                   player.Buttons // held on the last tick
	standing, rising         bool
	jump, drop, dash         bool
	pogo, strike, fallFaster bool
}

func (o options) appendMoves(moves []move) []move {
	press := func(held, tap player.Buttons) {
		moves = append(moves, move{held: held, tap: tap, lifted: (held | tap) & o.before & actions})
	}
	for _, steer := range [...]player.Buttons{0, player.Right, player.Left} {
		holding := !o.standing && o.before.Has(player.Jump)
		if holding {
			moves = append(moves, move{held: steer | player.Jump})
		}
		if !holding || o.rising {
			press(steer, 0)
		}
		if o.jump {
			press(steer|player.Jump, 0)
			press(steer, player.Jump)
		}
		if o.pogo {
			press(steer, player.Down|player.Attack)
		}
		if o.strike {
			press(steer, player.Attack)
		}
		if o.fallFaster {
			press(steer|player.Down, 0)
		}
		if o.dash {
			press(steer, player.Up|player.Dash)
		}
		if o.dash && steer != 0 {
			press(steer, player.Dash)
		}
		if o.dash && !o.standing {
			press(steer, player.Down|player.Dash)
		}
	}
	if o.strike {
		press(0, player.Up|player.Attack)
	}
	if o.drop {
		press(0, player.Down|player.Jump)
	}
	return moves
}

// tape is a route as the buttons held on each tick.
type tape []player.Buttons

func tapeOf(route script.Script) (t tape) {
	for in := range route.Inputs() {
		t = append(t, in.Held)
	}
	return t
}

func (t tape) script() (route script.Script) {
	for _, held := range t {
		route = route.Append(held, 1)
	}
	return route
}

// at gives the buttons held on a tick, and none outside the tape.
func (t tape) at(tick int) player.Buttons {
	if tick < 0 || tick >= len(t) {
		return 0
	}
	return t[tick]
}

func (t tape) input(tick int) player.Input { return inputOf(t.at(tick-1), t[tick]) }

func inputOf(before, held player.Buttons) player.Input {
	return player.Input{Held: held, Pressed: held &^ before}
}
