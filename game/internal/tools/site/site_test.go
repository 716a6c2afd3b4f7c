package site

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuildLeavesAnotherSitesFilesAlone(t *testing.T) {
	for _, name := range []string{page, icon} {
		out := t.TempDir()
		theirs := filepath.Join(out, name)
		if err := os.WriteFile(theirs, []byte("theirs"), 0o600); err != nil {
			t.Fatal(err)
		}
		if err := Build(t.TempDir(), out); err == nil || !strings.Contains(err.Error(), theirs+" is not this game's") {
			t.Errorf("building over another %s: %v", name, err)
		}
		if entries, _ := os.ReadDir(out); len(entries) != 1 {
			t.Errorf("beside %s there are now %v", name, entries)
		}
	}
}
