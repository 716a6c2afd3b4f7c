package e2e_test

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/coyote/coyote/game/internal/content/catalog"
	"github.com/coyote/coyote/game/replay"
)

// command runs the program without a window, and gives its results.
func command(t *testing.T, args ...string) []byte {
	t.Helper()
	return outputOf(t, exec.Command(program(t), args...))
}

func outputOf(t *testing.T, process *exec.Cmd) []byte {
	t.Helper()
	var messages bytes.Buffer
	process.Stderr = &messages
	output, err := process.Output()
	if err != nil {
		t.Fatalf("%q: %v: %s%s", process.Args, err, &messages, output)
	}
	return output
}

func TestKeysTakeANewProjectFromSpawnToGoal(t *testing.T) {
	data, project := t.TempDir(), filepath.Join(t.TempDir(), "my project")
	command(t, "new", project)
	starter := filepath.Join(project, "level.tmx")
	route, err := replay.ReadScript(bytes.NewReader(command(t, "solve", starter)))
	must(t, err)

	g := launch(t, data, "play", starter, "--set", "hit_stop=0")
	g.play(route)
	g.AdvanceTicks(60)
	keep(t, "results", g.picture())
	g.quit()

	source, err := catalog.Find(starter)
	must(t, err)
	if done := savedProgress(data).Level(source.Key()); !done.Finished || done.Deaths != 0 {
		t.Fatalf("the saved progress is %+v", done)
	}
	replays, err := filepath.Glob(filepath.Join(data, "replays", "*"))
	if must(t, err); len(replays) != 1 {
		t.Fatalf("the replays are %q", replays)
	}
	command(t, "verify", replays[0], "--map", starter)

	g = launch(t, data, "play", "--replay", replays[0])
	g.AdvanceTicks(1)
	start := g.picture()
	g.AdvanceTicks(240)
	later := g.picture()
	if keep(t, "viewer", later); differingShare(start, later) < 0.2 {
		t.Error("the replay does not play")
	}
}

func differingShare(a, b *image.RGBA) float64 {
	differing := 0
	for i := 0; i < len(a.Pix); i += 4 {
		if !bytes.Equal(a.Pix[i:i+4], b.Pix[i:i+4]) {
			differing++
		}
	}
	return float64(4*differing) / float64(len(a.Pix))
}

func TestASavedTilesetImageShowsInTheRunningGame(t *testing.T) {
	project := t.TempDir()
	command(t, "new", project)
	g := launch(t, t.TempDir(), "play", filepath.Join(project, "level.tmx"))
	g.AdvanceTicks(200)
	before := g.picture()

	path := filepath.Join(project, "tilesets", "canyon.png")
	old, err := os.ReadFile(path)
	must(t, err)
	size, err := png.DecodeConfig(bytes.NewReader(old))
	must(t, err)
	white := image.NewGray(image.Rect(0, 0, size.Width, size.Height))
	for i := range white.Pix {
		white.Pix[i] = 255
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, white))
	must(t, os.WriteFile(path, file.Bytes(), 0o600))
	g.until("the reload", func(now *image.RGBA) bool {
		return bytes.Count(now.Pix, []byte{255, 255, 255, 255}) > len(now.Pix)/4/10 && differingShare(before, now) > 0.1
	})
}
