package world_test

import (
	"flag"
	"fmt"
	"hash/fnv"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/settings"
)

var rerecord = flag.Bool("rerecord", false, "write testdata/runs.txt anew, after a deliberate change to the rules")

// TestRecordedRunsGiveTheSameHashes plays a minute in each of forty seeded rooms, half of them with
// seeded settings, and folds every tick's hash and events into one line for each run.
func TestRecordedRunsGiveTheSameHashes(t *testing.T) {
	const path = "testdata/runs.txt"
	var got strings.Builder
	seen := map[string]bool{}
	for seed := range uint64(40) {
		d, defaults := seeded(seed), settings.Defaults()
		w, values := world.New(randomRooms(d).room.Level()), &defaults
		if seed%2 == 1 {
			values = randomSettings(d)
		}
		tuning, digest := w.Tune(values), fnv.New64a()
		for _, in := range randomInputs(d, 3600) {
			w.Step(in, &tuning)
			for _, name := range w.EventNames() {
				seen[name] = true
			}
			fmt.Fprintln(digest, w.Hash(), w.EventNames())
		}
		fmt.Fprintf(&got, "run %d: %016x\n", seed, digest.Sum64())
	}
	const reached = "dash drop jump wall_jump air_jump attack hit defeat pogo corner bump land crumble crumbled spring hurt death rescue respawn"
	for name := range strings.FieldsSeq(reached) {
		if !seen[name] {
			t.Errorf("no run has %s", name)
		}
	}
	if *rerecord {
		if err := os.WriteFile(path, []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(string(want), got.String()); diff != "" {
		t.Errorf("the simulation has changed. If that is meant, run this test with -rerecord.\n%s", diff)
	}
}
