package replay_test

import (
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
)

func TestReleasedReplaysVerifyOnTheLevelThatTheyWereRecordedOn(t *testing.T) {
	fixtures := os.DirFS("testdata/release-1")
	names, _ := fs.Glob(fixtures, "*/*"+replay.Extension)
	if len(names) != 66 {
		t.Fatalf("%d fixtures, want 42 on levels and 24 in rooms", len(names))
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			data, err := fs.ReadFile(fixtures, name)
			if err != nil {
				t.Fatal(err)
			}
			run, err := replay.Parse(data)
			if err != nil {
				t.Fatal(err)
			}
			var lv *level.Level
			if source, builtIn := catalog.BuiltIn(run.LevelID); builtIn {
				lv, err = source.As(run).Load()
			} else {
				lv, err = level.Load(strings.TrimSuffix(name, replay.Extension)+".tmx", fixtures.Open, level.Options{Solid: run.Solid, As: run.As, Rules: run.Rules})
			}
			if err != nil {
				t.Fatal(err)
			}
			if outdated, err := run.Outdated(lv), run.Verify(lv); run.Rules != 1 || outdated != nil || err != nil {
				t.Errorf("rules %d; outdated: %v; verified: %v", run.Rules, outdated, err)
			}
		})
	}
}
