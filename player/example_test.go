package player_test

import (
	"fmt"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// stillAir is surroundings with nothing in them.
type stillAir struct{}

func (stillAir) Wind(physics.Box) physics.Velocity       { return physics.Velocity{} }
func (stillAir) Strike(player.Arc) (physics.Point, bool) { return physics.Point{}, false }
func (stillAir) Interrupts(physics.Sweep, bool) bool     { return false }

// The coyote runs off a ledge, and jumps three ticks too late.
func Example() {
	const px = physics.Pixel
	ledge := physics.Rect(physics.Box{Top: 80 * px, Right: 60 * px, Bottom: 96 * px}, physics.Solid)
	space := physics.NewSpace(physics.NewTerrain(physics.Box{Right: 320 * px, Bottom: 96 * px}, nil, []physics.Shape{ledge}), nil, nil)
	values := settings.Defaults()
	tuning := player.Tune(&values, player.Abilities{})

	coyote := player.Spawn(physics.Point{X: 20 * px, Y: 80 * px}, space)
	for coyote.Status(&tuning).AirTicks < 3 {
		coyote.Step(player.Input{Held: player.Right}, &tuning, space, stillAir{})
	}
	events, _ := coyote.Step(player.Input{Held: player.Right | player.Jump, Pressed: player.Jump}, &tuning, space, stillAir{})
	fmt.Println("jumped:", events.Has(player.Jumped), "late by", events.Late)
	// Output: jumped: true late by 3
}
