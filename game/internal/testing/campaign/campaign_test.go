// Package campaign holds the built-in levels to their standard, with routes stored in testdata.
package campaign

import (
	"os"
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/analysis/audit"
	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/level"
)

func load(t testing.TB, id string) *level.Level {
	t.Helper()
	source, _ := catalog.BuiltIn(id)
	lv, err := source.Load()
	if err != nil {
		t.Fatal(err)
	}
	return lv
}

// A level that is still short of the standard has its faults written down, so that none is added or mended unseen.
func TestLevel(t *testing.T) {
	for _, entry := range pack.Campaign().Levels() {
		t.Run(entry.ID, func(t *testing.T) {
			t.Parallel()
			report := audit.Level(entry, audit.FullLength(pack.Campaign().ChapterOf(entry)), load(t, entry.ID), os.DirFS("testdata/"+entry.ID))
			known, _ := os.ReadFile("testdata/shortfalls/" + entry.ID + ".txt") // most levels have none
			if faults := strings.Join(report.Faults, "\n"); faults != strings.TrimSpace(string(known)) {
				t.Errorf("its faults are:\n%s\nand testdata/shortfalls lists:\n%s", faults, known)
			}
			if stored, _ := pack.Campaign().Medals(entry.ID); stored != report.Medals {
				t.Error("its medals are not those of its routes")
			}
			if t.Failed() {
				t.Log("after a change, run: go run ./game/internal/tools/routes", entry.ID)
			}
		})
	}
}
