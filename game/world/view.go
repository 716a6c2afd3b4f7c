package world

import (
	"math/bits"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// Player is the coyote as it now is. Callers only read it.
func (w *World) Player() *player.Player { return &w.state.Player }

// Tick counts the ticks of the run, deaths included.
func (w *World) Tick() physics.Ticks { return w.state.Tick }

// Clock counts the ticks since the last respawn. It is the tick to ask a path about.
func (w *World) Clock() physics.Ticks { return w.state.Clock }

// Finished reports whether the goal has been reached.
func (w *World) Finished() bool { return w.state.Finished }

// Checkpoint is the index of the checkpoint that the player would respawn at, or -1.
func (w *World) Checkpoint() int { return int(w.state.Checkpoint) }

// HasCollected reports whether the level's collectible with that index has been taken.
func (w *World) HasCollected(index int) bool { return w.state.collected.has(index) }

// CollectedCount is the number of collectibles taken.
func (w *World) CollectedCount() (count int) {
	for _, word := range w.state.collected {
		count += bits.OnesCount64(word)
	}
	return count
}

// Crumble gives the ticks in which the level's crumbling block with that index is away. A From
// beyond the clock means that it is giving way.
func (w *World) Crumble(index int) physics.Absence { return w.state.crumbles[index] }

// Enemies lists the level's cacti, then its beetles, then its vultures. Callers only read it.
func (w *World) Enemies() []Enemy { return w.enemies }

// IsDefeated reports whether the enemy with that index is out of play.
func (w *World) IsDefeated(index int) bool { return w.state.defeated.has(index) }

// Fits reports whether the player's box would be clear of everything solid with its feet at a point.
func (w *World) Fits(feet physics.Point) bool {
	return w.space.Free(physics.BoxOnFeet(feet, player.Width, player.Height))
}

// Sign is the index of the sign that the player is at, or -1.
func (w *World) Sign() int { return w.fixtureAtPlayer(Sign) }

// Section is the index of the section that the player is in, or -1. Of several, it is the last.
func (w *World) Section() int { return w.fixtureAtPlayer(Section) }

func (w *World) fixtureAtPlayer(kind Kind) int {
	box, index := w.state.Player.Box(), -1
	for _, i := range w.fixturesNear(box) {
		if f := &w.fixtures[i]; f.Kind == kind && f.Area.Overlaps(box) {
			index = f.Index
		}
	}
	return index
}

// RespawnPoint is where a death would put the player's feet.
func (w *World) RespawnPoint() physics.Point { return w.state.RespawnAt }
