//go:build !js

package share_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/coyote/coyote/game/internal/platform/share"
)

func TestAFileGoesToDownloadsAndOverwritesNothing(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	for i, want := range []string{"run.replay", "Downloads/run.replay", "Downloads/run-2.replay"} {
		where, err := share.File("run.replay", []byte{byte(i)})
		if data, _ := os.ReadFile(where); err != nil || where != filepath.Join(home, want) || len(data) != 1 || data[0] != byte(i) {
			t.Errorf("save %d went to %s (%v) as %v, want %s", i, where, err, data, want)
		}
		if err := os.MkdirAll(filepath.Join(home, "Downloads"), 0o700); err != nil {
			t.Fatal(err)
		}
	}
}
