//go:build !js

package watch_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/content/watch"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func write(t *testing.T, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

func TestEveryWayOfSavingIsSeen(t *testing.T) {
	root := t.TempDir()
	image := filepath.Join(root, "art", "tiles.png")
	files := []string{filepath.Join(root, "maps", "a.tmx"), filepath.Join(root, "maps") + "/../art/tiles.png"}
	write(t, files[0], "")
	watcher, err := watch.Start(files, func() (string, []string) {
		text, _ := os.ReadFile(image)
		return string(text), files
	})
	must(t, err)
	defer watcher.Close()
	saves := []struct {
		name string
		save func(text string)
	}{
		{"into a folder that was missing", func(text string) { write(t, image, text) }},
		{"in place", func(text string) { write(t, image, text) }},
		{"by renaming", func(text string) { write(t, image+"~", text); must(t, os.Rename(image+"~", image)) }},
		{"after deleting", func(text string) { must(t, os.Remove(image)); write(t, image, text) }},
		{"with a new folder", func(text string) { must(t, os.RemoveAll(filepath.Dir(image))); write(t, image, text) }},
		{"into that folder", func(text string) { write(t, image, text) }},
	}
	for _, way := range saves {
		way.save(way.name)
		deadline := time.Now().Add(30 * time.Second)
		for text, _ := watcher.Latest(); text != way.name; text, _ = watcher.Latest() {
			if time.Sleep(2 * time.Millisecond); time.Now().After(deadline) {
				t.Fatalf("a save %s was not seen", way.name)
			}
		}
	}
}
