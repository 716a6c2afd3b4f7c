package game

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unsafe"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/player"
)

// The engine's own clock decides how many updates each frame has. It is internal, and takes its time as an argument.

//go:linkname newEngineClock github.com/hajimehoshi/ebiten/v2/internal/clock.NewClock
func newEngineClock(nowNs int64) unsafe.Pointer

//go:linkname updatesDue github.com/hajimehoshi/ebiten/v2/internal/clock.(*Clock).UpdateFrame
func updatesDue(clock unsafe.Pointer, nowNs int64) int

// readings are what a clock may say in a frame that the display began at a time.
var readings = map[string]func(*rand.Rand, time.Duration) time.Duration{
	"exact": func(_ *rand.Rand, at time.Duration) time.Duration { return at },
	"up to 1.5 ms late": func(random *rand.Rand, at time.Duration) time.Duration {
		return at + time.Duration(random.IntN(1500))*time.Microsecond
	},
	"in whole ms": func(_ *rand.Rand, at time.Duration) time.Duration { return at.Truncate(time.Millisecond) },
}

// runOnDisplay gives where the coyote, the camera and the scenery's clock are shown in each frame of a run at full speed.
func runOnDisplay(t *testing.T, hertz float64, read func(*rand.Rand, time.Duration) time.Duration) map[string][]float64 {
	const runUpSeconds, seconds, tiles = 4, 14, 200
	lv := room.Draw(strings.Repeat(".", tiles) + "\n.P" + strings.Repeat(".", tiles-2) + "\n" + strings.Repeat("#", tiles)).Level()
	r, clock, random, shown := newRig(t, nil, playing(lv)), newEngineClock(0), rand.New(rand.NewPCG(2, 1)), map[string][]float64{}
	for frame := 1.0; frame < seconds*hertz; frame++ {
		now := read(random, time.Duration(frame/hertz*float64(time.Second)))
		for range updatesDue(clock, int64(now)) {
			r.hold(player.Right)
		}
		if r.beginFrame(now); frame > runUpSeconds*hertz {
			m := r.session().Moment(r.alpha)
			shown["the coyote"], shown["the camera"] = append(shown["the coyote"], r.session().Pose(m).Feet.X), append(shown["the camera"], m.Camera.X)
			shown["the scenery"] = append(shown["the scenery"], m.Seconds)
		}
	}
	return shown
}

// unevenFrames counts those whose move is off the mean by more than a share of it.
func unevenFrames(places []float64, share float64) (count int) {
	mean := (places[len(places)-1] - places[0]) / float64(len(places)-1)
	for i := range places[1:] {
		if move := places[i+1] - places[i]; !(math.Abs(move/mean-1) <= share) {
			count++
		}
	}
	return count
}

func TestDrawnMotionIsEvenOnAnyDisplay(t *testing.T) {
	for _, hertz := range []float64{30, 60, 75, 90, 120, 144, 165, 240, 29.97, 59.94, 60.05, 90.05, 119.88, 143.86, 239.76} {
		for reading, read := range readings {
			// Off a whole rate or with a rough clock, the engine now and then moves an update to another frame, which must show.
			slips := 3
			if hertz == math.Round(hertz) && reading == "exact" {
				slips = 0
			}
			t.Run(fmt.Sprintf("%g Hz, clock %s", hertz, reading), func(t *testing.T) {
				for what, places := range runOnDisplay(t, hertz, read) {
					if count := unevenFrames(places, 0.15); count > slips {
						t.Errorf("%s moves unevenly in %d of %d frames", what, count, len(places))
					}
				}
			})
		}
	}
}
