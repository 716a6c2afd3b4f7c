package world

import (
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Player is the coyote as it now is. Callers only read it.
func (w *World) Player() *player.Player { return &w.state.player }

// Tick counts the ticks of the run, deaths included.
func (w *World) Tick() physics.Ticks { return w.state.tick }

// Clock counts the ticks since the last respawn. It is the tick to ask a path about.
func (w *World) Clock() physics.Ticks { return w.state.clock }

// Finished reports whether the goal has been reached.
func (w *World) Finished() bool { return w.state.finished }

// fits reports whether the player's box would be clear of everything solid with its feet at a point.
func (w *World) fits(feet physics.Point) bool {
	return w.space.Free(bodyOn(feet))
}
