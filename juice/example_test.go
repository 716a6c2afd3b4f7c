package juice_test

import (
	"fmt"

	"github.com/coyote/coyote/juice"
)

// Game speed and hit-stop only decide in which updates a tick runs.
func Example() {
	pacer := juice.Pacer{SpeedPercent: 100, HitStop: 1}
	for update := range 6 {
		if update == 2 {
			pacer.Hold(3)
		}
		fmt.Print(pacer.Tick(), " ")
	}
	// Output: true true false false false true
}
