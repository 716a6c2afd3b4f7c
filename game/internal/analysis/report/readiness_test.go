package report

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/save/telemetry"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func (r *Report) writeJSON(out io.Writer) error { return json.NewEncoder(out).Encode(r) }

func TestDashesAreReportedApartWithWhatABufferWouldHaveSaved(t *testing.T) {
	const readyAgain = 22 // after a dash in tick 1
	source, _ := catalog.BuiltIn("playground")
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	saves, values := new(store.Memory).Open(), settings.Defaults()
	defer func() { _ = saves.Close() }()
	values.Set(settings.DashBufferMs, 33)
	log := telemetry.Open(saves)
	for _, early := range []physics.Ticks{2, 3, 3, 6} {
		w := world.New(lv)
		run, tuning := log.Begin(w, source), w.Tune(&values)
		for tick := physics.Ticks(1); tick <= readyAgain; tick++ {
			var in player.Input
			if tick == 1 || tick == readyAgain-early {
				in.Pressed = player.Dash
			}
			run.Tick(in, w.Step(in, &tuning), &values, &tuning)
		}
		run.End()
	}
	r := New(log)
	const summary = "4 on time, 1 saved by the buffer, 3 too early, 0 unrelated"
	text := written(t, r.WriteText, "Of 0 presses of jump", "Dashes: "+summary, "50 ms of dash buffer would have saved 2",
		"100 ms of dash buffer would have saved 3", "-50 2 xx", "Whole level dash 4 1 3 0")
	if strings.Contains(text, "Pogos") {
		t.Error("the text has a move that was never pressed")
	}
	written(t, r.writeJSON, `{"version":1,"presses":0,`, `"dash":{"presses":8,`, `"pogo":{"presses":0,`, `"latestPresses":[]`,
		`"wouldSave":[{"bufferMs":50,"presses":2},{"bufferMs":100,"presses":3}]`,
		`"verdict":"too_early","offsetTicks":-6,"offsetMs":-100,"missedByMs":67,"bufferMs":33`)
	written(t, r.WriteHTML, summary, "100 ms of dash buffer would have saved 3.", `title="dash 6 frames before it was ready, too early by 67 ms"`)
}

func TestPogosAreReportedEvenFromAFileWithImpossibleOffsets(t *testing.T) {
	dir := t.TempDir()
	const file = `{"version":1,"levels":{"a":{"name":"a","sections":[{"pogo":{"onTime":2,"early":"-18:0:1 -4:0:5 7:1:0"}}]}}}`
	if err := os.WriteFile(filepath.Join(dir, telemetry.FileName), []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	r := New(telemetry.Open(store.OpenToRead(dir)))
	for _, write := range []func(io.Writer) error{r.WriteText, r.WriteHTML} {
		written(t, write, "Pogos", "2 on time", "67 ms of attack buffer would have saved 5")
	}
}

func TestTheSuggestionComesWithThePressesThatItUses(t *testing.T) {
	r, _ := played(t, 2, 2, 9)
	written(t, r.writeJSON, `"late":[{"ticks":2,"ms":33,"presses":2},{"ticks":9,"ms":150,"presses":1}],"early":[]`)
	written(t, r.WriteHTML, `title="33 ms late: 2"`, `title="150 ms late: 1"`)
}
