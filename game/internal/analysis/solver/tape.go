package solver

import (
	"slices"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/player"
)

// tape is a route as the buttons held on each tick.
type tape []player.Buttons

func (t tape) script() (route replay.Script) {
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

// endOfRun gives the first tick after one on which any of some buttons has changed.
func (t tape) endOfRun(from int, buttons player.Buttons) int {
	end := from
	for end < len(t) && t[end]&buttons == t[from]&buttons {
		end++
	}
	return end
}

// with gives a copy in which, for a stretch of ticks, some buttons are as in held.
func (t tape) with(from, until int, buttons, held player.Buttons) tape {
	edit := slices.Clone(t)
	for tick := from; tick < until; tick++ {
		edit[tick] = edit[tick]&^buttons | held&buttons
	}
	return edit
}

func (t tape) input(tick int) player.Input { return inputOf(t.at(tick-1), t[tick]) }

func inputOf(before, held player.Buttons) player.Input {
	return player.Input{Held: held, Pressed: held &^ before}
}
