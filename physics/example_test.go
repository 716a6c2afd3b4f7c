package physics_test

import (
	"fmt"

	"github.com/coyote/coyote/physics"
)

// A box falls onto a floor, and walks until it meets the map's side.
func Example() {
	const px = physics.Pixel
	floor := physics.Rect(physics.Box{Top: 80 * px, Right: 100 * px, Bottom: 96 * px}, physics.Solid)
	terrain := physics.NewTerrain(physics.Box{Right: 100 * px, Bottom: 96 * px}, nil, []physics.Shape{floor})
	space := physics.NewSpace(terrain, nil, nil)

	body := physics.Body{Box: physics.BoxOnFeet(physics.Point{X: 20 * px, Y: 30 * px}, 10*px, 10*px)}
	fmt.Println("landed:", space.Fall(&body, 200*px), "at y", body.Bottom.Float())
	fmt.Println("blocked:", space.MoveX(&body, 200*px, physics.Gait{Walking: true}), "at x", body.Right.Float())
	// Output:
	// landed: true at y 80
	// blocked: true at x 100
}
