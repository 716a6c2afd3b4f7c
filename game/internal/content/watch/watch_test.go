//go:build !js

package watch_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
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

func TestANewTimeOrPermissionOrTheSameContentLoadsNothing(t *testing.T) {
	files, loads := []string{filepath.Join(t.TempDir(), "a.tmx")}, 0
	save := func(text string) {
		write(t, files[0]+"~", text)
		must(t, os.Rename(files[0]+"~", files[0]))
	}
	save("first")
	watcher, err := watch.Start(files, func() (string, []string) {
		text, _ := os.ReadFile(files[0])
		loads++
		return fmt.Sprint(loads, " ", string(text)), files
	})
	must(t, err)
	defer watcher.Close()
	save("first")
	must(t, os.Chmod(files[0], 0o644))
	must(t, os.Chtimes(filepath.Dir(files[0]), time.Now(), time.Now().Add(time.Hour)))
	time.Sleep(300 * time.Millisecond) // on a machine too slow for that, the test only proves less
	save("second")
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(2 * time.Millisecond) {
		if got, ok := watcher.Latest(); ok && got != "1 second" {
			t.Fatalf("it loaded %q", got)
		} else if ok {
			return
		}
	}
	t.Fatal("the save was not seen")
}

func TestAFolderThatCannotBeWatchedIsTold(t *testing.T) {
	loop := filepath.Join(t.TempDir(), "loop")
	must(t, os.Symlink(loop, loop))
	watcher, err := watch.Start([]string{filepath.Join(loop, "a.tmx")}, func() (string, []string) { return "", nil })
	must(t, err)
	defer watcher.Close()
	if trouble := watcher.Trouble(); trouble == nil || !strings.Contains(trouble.Error(), "loop cannot be watched") {
		t.Errorf("it says %v", trouble)
	}
}
