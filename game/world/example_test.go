package world_test

import (
	"fmt"
	"log"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// Two players share a level. One runs to the goal and is then taken back to the start.
func Example() {
	lv, err := level.Load("testdata/corridor.tmx", level.OpenDisk, level.Options{})
	if err != nil {
		log.Fatal(err)
	}
	runner, idler := world.New(lv), world.New(lv)
	values := settings.Defaults()
	tuning := runner.Tune(&values)
	var start world.State
	runner.Snapshot(&start)

	for !runner.Finished() {
		runner.Step(player.Input{Held: player.Right}, &tuning)
		idler.Step(player.Input{}, &tuning)
		for _, event := range runner.AppendEvents(nil) {
			fmt.Printf("tick %d: %s, by object %d\n", runner.Tick(), event.Name, event.Thing.ID)
		}
	}
	fmt.Println("the idler is at", idler.Player().Box().Feet().X.Float())
	runner.Restore(&start)
	fmt.Println("the runner is back at tick", runner.Tick())
	// Output:
	// tick 41: collect, by object 3
	// tick 84: goal, by object 4
	// the idler is at 24
	// the runner is back at tick 0
}
