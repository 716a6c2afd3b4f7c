package stage

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
)

func TestAFloodIsPaintedBehindOtherThings(t *testing.T) {
	picture := start(hall().Add("refill", room.Box(200, 100, 16, 16)).
		Add("hazard", room.Box(160, 80, 160, 120), "look=flood", "on_ms=5000", "off_ms=1000"), false).hold(2, 0).paint()
	first := func(sprite string) int {
		return slices.IndexFunc(picture, func(q level.Quad) bool { return quads{q}.countFrames(assets.Sprite(sprite).Frames...) > 0 })
	}
	if flood, refill := first("flood-body"), first("refill"); flood < 0 || flood > refill {
		t.Errorf("the flood is quad %d, and the refill in it is %d", flood, refill)
	}
}

func TestWaterSpillsOnlyWhereNothingHoldsIt(t *testing.T) {
	cost := func(bottomPx float64) int {
		dry := len(start(hall(), false).paint())
		return len(start(hall().Add("water", room.Box(200, bottomPx-48, 64, 48)), false).paint()) - dry
	}
	// 64 px of open bottom is 32 streams.
	if hanging, resting := cost(96), cost(160); hanging < resting+32 {
		t.Errorf("hanging water takes %d quads, and water on the floor %d", hanging, resting)
	}
}
