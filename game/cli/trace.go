//go:build !js

package cli

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

type traceLine struct {
	Tick     physics.Ticks `json:"tick"`
	X        float64       `json:"x"`
	Y        float64       `json:"y"`
	W        float64       `json:"w"`
	H        float64       `json:"h"`
	VX       float64       `json:"vx"`
	VY       float64       `json:"vy"`
	Grounded bool          `json:"grounded"`
	State    string        `json:"state"`
	Events   []string      `json:"events"`
	Hash     string        `json:"hash"`
	Hearts   int           `json:"hearts"`
	Facing   int           `json:"facing"`
}

func traceOf(w *world.World) traceLine {
	p := w.Player()
	feet, velocity := p.Box().Feet(), p.Velocity()
	return traceLine{
		Tick: w.Tick(), X: fourPlaces(feet.X.Float()), Y: fourPlaces(feet.Y.Float()),
		W: player.Width.Float(), H: player.Height.Float(),
		VX: fourPlaces(velocity.X.Float()), VY: fourPlaces(velocity.Y.Float()),
		Grounded: p.Ground().Standing, State: p.State().String(),
		Events: append([]string{}, w.EventNames()...), Hash: fmt.Sprintf("%016x", w.Hash()),
		Hearts: p.Hearts(), Facing: p.Facing(),
	}
}

// fourPlaces rounds to about the simulation's own precision. Adding zero turns -0 into 0.
func fourPlaces(v float64) float64 { return math.RoundToEven(v*1e4)/1e4 + 0 }
