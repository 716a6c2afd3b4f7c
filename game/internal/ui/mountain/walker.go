package mountain

import (
	"math"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/juice"
	"github.com/coyote/coyote/player"
)

// Walker is the coyote on the trail.
type Walker struct {
	trail             *Trail
	stone, next, goal int
	share             float64 // of the way from stone to next
	facing            int
}

// WalkerAt stands the coyote at a place.
func (t *Trail) WalkerAt(place int) Walker {
	at := t.Places[place]
	return Walker{trail: t, stone: at.stone, next: at.stone, goal: at.stone, facing: 1 - 2*(at.terrace%2)}
}

// HeadFor sends it to a place.
func (w *Walker) HeadFor(place int) { w.goal = w.trail.Places[place].stone }

// Update moves it on by one update. It hurries when it has far to go.
func (w *Walker) Update() {
	_, steps := w.trail.toward(w.next, w.goal)
	if w.share += 0.42 + float64(steps)/45; w.stone == w.next {
		w.share = 1
	}
	for ; w.share >= 1; w.share-- {
		w.stone = w.next
		w.next, _ = w.trail.toward(w.stone, w.goal)
		if dx := w.trail.stones[w.next].at.X - w.trail.stones[w.stone].at.X; dx != 0 {
			w.facing = int(math.Copysign(1, dx))
		}
	}
}

// feet is where it is.
func (w *Walker) feet() juice.Vec {
	from, to := w.trail.stones[w.stone].at, w.trail.stones[w.next].at
	return juice.Vec{X: math.Round(from.X + (to.X-from.X)*w.share), Y: math.Round(from.Y + (to.Y-from.Y)*w.share)}
}

func (w *Walker) pose(tick int) (pose play.Pose, wind float64) {
	switch {
	case w.stone == w.next:
		return play.PlainPose(w.feet(), juice.Vec{}, player.Idle, w.facing, tick), 0.3
	case w.trail.stones[max(w.stone, w.next)].footing == onLadder:
		return play.PlainPose(w.feet(), juice.Vec{Y: -60}, player.Climbing, w.facing, tick), 0
	default:
		return play.PlainPose(w.feet(), juice.Vec{X: 150 * float64(w.facing)}, player.Running, w.facing, tick), 1
	}
}
