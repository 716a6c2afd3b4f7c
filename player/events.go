package player

import "github.com/coyote/coyote/physics"

// Event is a set of things that happened in one tick.
type Event uint32

// The player's events. The upper 16 bits are left to the world.
const (
	Jumped Event = 1 << iota // from the ground, or in coyote time
	AirJumped
	WallJumped
	Landed
	Dropped
	Dashed
	Attacked
	Hit
	Pogoed
	Hurt
	Died
	Sprang
	Bumped // the head met a ceiling
	Nudged // corner correction took the head round one
	Howled
	Slid // a slide began
)

// Has reports whether any of those events is in the set.
func (e Event) Has(events Event) bool { return e&events != 0 }

// Events is what happened in one tick, with the details that effects and telemetry need.
type Events struct {
	Set Event
	// A jump says how it was allowed: Late ticks into coyote time, or by a press made Early ticks
	// before. Both are 0 for one that needed no leniency.
	Late, Early physics.Ticks
	// Impact is how fast a landing came down.
	Impact physics.Speed
	// Contact is where a swing hit, or where the enemy that hurt was.
	Contact physics.Point
}

// Has reports whether any of those events happened.
func (e Events) Has(events Event) bool { return e.Set.Has(events) }
