package solver

import (
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// need is a fixture that a plan passes or stands on, and the state that it must then be in.
type need struct {
	fixture *fixture
	shut    bool
	giver   *world.Thing // that makes it so; nil if it is so from the start

	// Its last use is in a stage, at a waypoint, and so far from the end.
	usedIn int
	usedAt waypoint
	until  int32
}

// met also holds for a need that is about to be met. It gives the ticks for which it stays so, or 0.
func (n *need) met(now *glance, c *lattice) (met bool, left physics.Ticks) {
	status := now.status(n.fixture.Thing)
	if n.fixture.shut(status) == n.shut {
		if n.fixture.moves() {
			return true, 0
		}
		return true, status.Left
	}
	if status.Left > 0 || n.giver == nil {
		return status.Left > 0, 0
	}
	giver := now.status(n.giver)
	if n.giver.Traits.StruckBy.Has(player.Howl) {
		for _, r := range now.rings {
			if c.willStrike(r.middle, r.radius, n.giver, giver) {
				return true, 0
			}
		}
	}
	return giver.Follows, 0
}

// willStrike reports whether a ring has yet to reach a thing, and will.
func (c *lattice) willStrike(middle physics.Point, radius physics.Px, t *world.Thing, status *world.Status) bool {
	const pace = 4
	if far := between(middle, status.Box); radius > far+cellSize || !t.Path.Moves() || status.Waiting {
		return radius <= far+cellSize && far <= c.howlRange
	}
	for tick := status.PathTick; radius <= c.howlRange; tick, radius = tick+pace, radius+(pace*c.howlSpeed).PerTick() {
		if off := t.Path.Offset(tick); between(middle, t.Box.Shift(off.X, off.Y)) <= radius {
			return true
		}
	}
	return false
}

// hopeless is the lateness at which it is better to go back and start the clock again.
const hopeless = 1 << 20

// lateness is what it costs to be behind a runner who would just cover a distance in the ticks that are left.
func lateness(distance int32, left physics.Ticks) int32 {
	way, ticks := int64(distance), int64(left)
	if way > 4*ticks+stageCost/4 && left < physics.TicksPerSecond {
		return hopeless
	}
	return int32(min(stageCost-straightCost, 2*(way-ticks)))
}
