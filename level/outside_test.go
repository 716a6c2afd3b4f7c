package level_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coyote/coyote/level"
)

func TestOtherPeoplesMapsGiveTiledsCounts(t *testing.T) {
	folder := os.Getenv("COYOTE_TILED_MAPS")
	if folder == "" {
		t.Skip("COYOTE_TILED_MAPS does not name the folder of other people's maps")
	}
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		t.Fatal(err)
	}
	var expected map[string]struct {
		level.Counts
		Orientation string
	}
	if err := json.Unmarshal(data, &expected); err != nil || len(expected) == 0 {
		t.Fatalf("expected.json lists no maps: %v", err)
	}
	for name, want := range expected {
		t.Run(name, func(t *testing.T) {
			lv, err := level.Load(filepath.Join(folder, name), level.OpenDisk, level.Options{})
			var report level.Report
			if refusal, refused := errors.AsType[*level.Error](err); refused {
				report = refusal.Report
			} else {
				report = lv.Report
			}
			if want.Orientation == "orthogonal" && err != nil {
				t.Error(err)
			}
			if want.Orientation != "orthogonal" && (err == nil || !strings.Contains(err.Error(), "orientation is "+want.Orientation)) {
				t.Errorf("got %v, want a refusal of %s maps", err, want.Orientation)
			}
			if report.Counts == nil || *report.Counts != want.Counts {
				t.Errorf("counts are %+v, want %+v", report.Counts, want.Counts)
			}
		})
	}
}
