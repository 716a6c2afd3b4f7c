package replay_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// A script is played and recorded, and the file's bytes are read back and verified.
func Example() {
	lv, err := level.Load("calibration.tmx", assets.Maps().Open, level.Options{})
	if err != nil {
		log.Fatal(err)
	}
	script, err := replay.ReadScript(strings.NewReader("30 right\n20 right jump\n"))
	if err != nil {
		log.Fatal(err)
	}
	w, values := world.New(lv), settings.Defaults()
	tuning := w.Tune(&values)
	recorder := replay.NewRecorder(w, replay.Origin{LevelID: "calibration"}, &values)
	for in := range script.Inputs() {
		recorder.Tick(in, w.Step(in, &tuning), &values)
	}

	run, err := replay.Parse(recorder.Replay().Bytes())
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(run.Ticks(), "ticks, ending in a", run.At(run.Ticks()).State)
	fmt.Println("differences:", run.Verify(lv))
	// Output:
	// 50 ticks, ending in a jump
	// differences: <nil>
}
