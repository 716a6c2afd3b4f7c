//go:build !js

package cli

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// release1Data is a data folder that release 1 wrote. It is never edited.
const release1Data = "testdata/release-1/data"

// coyoteOn runs the program on a data folder, and wants it to succeed with no message.
func coyoteOn(t *testing.T, dataDir string, args ...string) []byte {
	t.Helper()
	var messages bytes.Buffer
	command := exec.Command("coyote", append(args, "--data-dir", dataDir)...)
	command.Stderr = &messages
	output, err := command.Output()
	if err != nil || messages.Len() > 0 {
		t.Fatalf("coyote %v: %v: %s", args, err, &messages)
	}
	return output
}

func decoded[T any](t *testing.T, text []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(text, &value); err != nil {
		t.Fatalf("%v in %.200s", err, text)
	}
	return value
}

func filesOf(t *testing.T, folder fs.FS) map[string][]byte {
	t.Helper()
	files := map[string][]byte{}
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func wantSame[V any](t *testing.T, what string, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func TestRelease1DataOpensWholeAndSurvivesExportAndImport(t *testing.T) {
	original := filesOf(t, os.DirFS(release1Data))
	zipped, moved := filepath.Join(t.TempDir(), "saves.zip"), filepath.Join(t.TempDir(), "data")
	coyoteOn(t, release1Data, "saves", "export", zipped)
	coyoteOn(t, moved, "saves", "import", zipped)
	for name, dataDir := range map[string]string{"in place": release1Data, "moved": moved} {
		t.Run(name, func(t *testing.T) {
			showsSettings(t, dataDir, original["settings.json"])
			showsProgress(t, dataDir, original["progress.json"])
			showsPresses(t, dataDir, original["telemetry.json"])
			exportsAll(t, dataDir, original)
		})
	}
	once := filesOf(t, os.DirFS(moved))
	wantSame(t, "a second import", string(coyoteOn(t, moved, "saves", "import", zipped)), zipped+": nothing in it is new\n")
	wantSame(t, "the folder after it", filesOf(t, os.DirFS(moved)), once)
	wantSame(t, "the folder that was read", filesOf(t, os.DirFS(release1Data)), original)
}

func showsSettings(t *testing.T, dataDir string, file []byte) {
	shown := decoded[map[string]json.RawMessage](t, coyoteOn(t, dataDir, "settings", "--json"))
	for key, value := range decoded[map[string]json.RawMessage](t, file) {
		if key != "version" && key != "keys" {
			wantSame(t, key, string(shown[key]), string(value))
		}
	}
}

func showsProgress(t *testing.T, dataDir string, file []byte) {
	type record struct {
		Ticks  int
		Replay string
	}
	stored := decoded[struct {
		Levels map[string]struct {
			Finished     bool
			Collectibles []int
			Records      map[string]map[string]record
		}
	}](t, file).Levels
	shown := map[string]progressLine{}
	for text := range bytes.Lines(coyoteOn(t, dataDir, "progress", "--json")) {
		line := decoded[progressLine](t, text)
		shown[line.ID] = line
	}
	wantSame(t, "levels played", len(stored), 16)
	for id, done := range stored {
		bests := map[string]int{}
		for class, byHash := range done.Records {
			for _, best := range byHash {
				bests[class] = best.Ticks
				if verdict := coyoteOn(t, dataDir, "verify", filepath.Join(dataDir, best.Replay)); !bytes.Contains(verdict, []byte("reaches the goal")) {
					t.Errorf("%s", verdict)
				}
			}
		}
		got := shown[id]
		wantSame(t, id, progressLine{Open: got.Open, Finished: got.Finished, Collectibles: got.Collectibles, BestTicks: got.BestTicks},
			progressLine{Open: true, Finished: done.Finished, Collectibles: len(done.Collectibles), BestTicks: bests})
	}
}

func showsPresses(t *testing.T, dataDir string, file []byte) {
	stored, shown := map[string]int{}, map[string]int{}
	for id, played := range decoded[struct {
		Levels map[string]struct{ Presses []string }
	}](t, file).Levels {
		stored[id] = len(played.Presses)
	}
	for _, played := range decoded[struct {
		Levels []struct {
			ID            string
			LatestPresses []struct{}
		}
	}](t, coyoteOn(t, dataDir, "report", "--json")).Levels {
		shown[played.ID] = len(played.LatestPresses)
	}
	wantSame(t, "presses", shown, stored)
}

// exportsAll covers what no other command shows, such as bindings and splits.
func exportsAll(t *testing.T, dataDir string, original map[string][]byte) {
	zipped := coyoteOn(t, dataDir, "saves", "export", "-")
	reader, err := zip.NewReader(bytes.NewReader(zipped), int64(len(zipped)))
	if err != nil {
		t.Fatal(err)
	}
	exported := filesOf(t, reader)
	wantSame(t, "the files with the manifest", len(exported), len(original)+1)
	for name, data := range original {
		if strings.HasSuffix(name, ".json") {
			wantSame(t, name, decoded[any](t, exported[name]), decoded[any](t, data))
		} else {
			wantSame(t, name, exported[name], data)
		}
	}
}
