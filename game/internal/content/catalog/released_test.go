package catalog

import (
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
)

var release = flag.Int("release", 0, "list today's built-in levels as that release's")

// releasedLevel is a version of a level that players may have replays of.
type releasedLevel struct {
	ID    string
	Rules physics.Rules
	Hash  uint64
}

func TestEveryReleasedLevelIsStillKept(t *testing.T) {
	if *release != 0 {
		listLevels(t, fmt.Sprintf("testdata/release-%d.json", *release))
	}
	lists, _ := filepath.Glob("testdata/release-*.json")
	if len(lists) == 0 {
		t.Fatal("no release's levels are listed")
	}
	for _, list := range lists {
		text, err := os.ReadFile(list)
		if err != nil {
			t.Fatal(err)
		}
		var levels []releasedLevel
		if err := json.Unmarshal(text, &levels); err != nil {
			t.Fatal(err)
		}
		for _, released := range levels {
			source, _ := BuiltIn(released.ID)
			lv, err := source.As(&replay.Replay{LevelHash: released.Hash, Rules: released.Rules}).Load()
			if err != nil || lv.Hash != released.Hash {
				t.Errorf("%s has %s as it no longer is (%v); keep that map in assets/maps/%s", list, released.ID, err, earlierMaps)
			}
		}
	}
}

func listLevels(t *testing.T, file string) {
	t.Helper()
	var levels []releasedLevel
	for _, source := range BuiltIns() {
		lv, err := source.Load()
		if err != nil {
			t.Fatal(err)
		}
		levels = append(levels, releasedLevel{source.ID, physics.NewestRules, lv.Hash})
	}
	text, err := json.MarshalIndent(levels, "", " ")
	if err == nil {
		err = os.WriteFile(file, append(text, '\n'), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
}
