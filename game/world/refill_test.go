package world_test

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
)

// inRefill is the sky with a refill that holds the player wherever they go.
func inRefill(properties ...string) *room.Room {
	return sky().Add("refill", room.Box(0, -2000, 1600, 2600), properties...)
}

func TestARefillIsTakenOnlyWhenAMoveIsSpent(t *testing.T) {
	play(t, inRefill(), "20").never("refill")
	play(t, inRefill(), "4; 1 jump; 1; 1 jump; 1; 1 jump").happens("refill", 5).happens("air_jump", 5, 7)
}

func TestADashAfterARefillNeedNotWaitForTheCooldown(t *testing.T) {
	play(t, inRefill(), "1 dash; 8; 1 dash").happens("dash", 1, 10)
	play(t, sky(), "1 dash; 8; 1 dash", "extra_dashes=1").happens("dash", 1)
}

func TestARefillReturnsOnTheTick(t *testing.T) {
	const twice = "1 jump; 1; 1 jump; 40"
	play(t, inRefill("return_ms=500"), twice).happens("refill", 1, 31)
	play(t, inRefill("return_ms=0"), twice).happens("refill", 1)
	play(t, inRefill("return_ms=0"), "1 jump; 1 retry; 1 jump").happens("refill", 1, 3)
}
