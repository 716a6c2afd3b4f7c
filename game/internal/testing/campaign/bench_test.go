package campaign

import (
	"os"
	"slices"
	"testing"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/settings"
)

// BenchmarkTick is one whole tick of each level, on average along its standard route.
func BenchmarkTick(b *testing.B) {
	for _, entry := range assets.Levels() {
		if entry.Chapter == 0 {
			continue
		}
		b.Run(entry.ID, func(b *testing.B) {
			w, values := world.New(load(b, entry.ID)), settings.Defaults()
			script, err := audit.Route{Name: audit.Fast}.Read(os.DirFS("testdata/" + entry.ID))
			if err != nil {
				b.Fatal(err)
			}
			tuning, inputs := w.Tune(&values), slices.Collect(script.Inputs())
			var start world.State
			w.Snapshot(&start)
			b.ReportAllocs()
			for b.Loop() {
				if int(w.Tick()) == len(inputs) {
					w.Restore(&start)
				}
				w.Step(inputs[w.Tick()], &tuning)
			}
		})
	}
}
