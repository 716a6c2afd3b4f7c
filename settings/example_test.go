package settings_test

import (
	"fmt"
	"log"

	"github.com/coyote/coyote/settings"
)

func Example() {
	values := settings.Defaults()
	if err := values.ApplyPreset(settings.Strict); err != nil {
		log.Fatal(err)
	}
	fmt.Println(settings.CoyoteMs, "is", values.Get(settings.CoyoteMs))

	values.Set(settings.CoyoteMs, 5000)
	_, isPreset := values.Preset()
	fmt.Println("it stops at", values.Get(settings.CoyoteMs), "and is a preset:", isPreset)
	// Output:
	// coyote_ms is 0
	// it stops at 300 and is a preset: false
}
