package world

import "github.com/coyote/coyote/player"

// The world's events, which share a set with the player's.
const (
	Respawned player.Event = 1 << (16 + iota)
	Checkpointed
	Collected
	ReachedGoal
	Defeated  // an enemy
	Crumbling // a block began to give way
	Crumbled  // a block fell
	Rescued   // an invincible player was brought back from a pit
)

var eventNames = [...]struct {
	event player.Event
	name  string
}{
	{player.Dashed, "dash"}, {player.Dropped, "drop"}, {player.Jumped, "jump"}, {player.WallJumped, "wall_jump"},
	{player.AirJumped, "air_jump"}, {player.Attacked, "attack"}, {player.Hit, "hit"}, {Defeated, "defeat"},
	{player.Pogoed, "pogo"}, {player.Nudged, "corner"}, {player.Bumped, "bump"}, {player.Landed, "land"},
	{Crumbling, "crumble"}, {Crumbled, "crumbled"}, {player.Sprang, "spring"}, {Checkpointed, "checkpoint"},
	{Collected, "collect"}, {player.Hurt, "hurt"}, {player.Died, "death"}, {Rescued, "rescue"},
	{Respawned, "respawn"}, {ReachedGoal, "goal"},
}

// AppendEventNames adds the names that a trace gives to a set of events.
func AppendEventNames(names []string, set player.Event) []string {
	for _, entry := range eventNames {
		if set.Has(entry.event) {
			names = append(names, entry.name)
		}
	}
	return names
}
