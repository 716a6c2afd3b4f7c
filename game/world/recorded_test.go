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

// TestRecordedRunsGiveTheSameHashes plays a minute in each of eighty seeded rooms, half of them with
// seeded settings and half with things that react, and folds every tick's hash and events into one line for each run.
func TestRecordedRunsGiveTheSameHashes(t *testing.T) {
	const path = "testdata/runs.txt"
	var got strings.Builder
	seen := map[string]bool{}
	for seed := range uint64(80) {
		d, defaults := seeded(seed), settings.Defaults()
		tr := trial{randomRooms(d), &defaults, randomInputs(d, 3600)}
		if seed%2 == 1 {
			tr.values = randomSettings(d)
		}
		if seed >= 40 {
			tr.grantAndFurnish(16)
		}
		w := world.New(tr.room.Level())
		tuning, digest := w.Tune(tr.values), fnv.New64a()
		for _, in := range tr.inputs {
			w.Step(in, &tuning)
			for _, name := range w.EventNames() {
				seen[name] = true
			}
			fmt.Fprintln(digest, w.Hash(), w.EventNames())
		}
		fmt.Fprintf(&got, "run %d: %016x\n", seed, digest.Sum64())
	}
	const reached = "dash drop jump wall_jump air_jump attack hit defeat pogo corner bump land crumble crumbled spring hurt death rescue respawn " +
		"howl slide switch gate_open gate_close echo_on echo_off key door break refill splash start checkpoint carry collect"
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
