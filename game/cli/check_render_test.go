//go:build !js

package cli

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// inTour moves the test into a copy of a small map that uses most of Tiled's format.
func inTour(t *testing.T) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("../../level/testdata/tour")); err != nil {
		t.Fatal(err)
	}
	t.Chdir(dir)
}

// mapCommand runs a command that must exit with the status, and returns all that it printed.
func mapCommand(t *testing.T, status int, stdin string, args ...string) string {
	t.Helper()
	var output bytes.Buffer
	if got := run(args, &env{stdin: strings.NewReader(stdin), stdout: &output, stderr: &output}); got != status {
		t.Errorf("coyote %s exits with %d, want %d: %s", strings.Join(args, " "), got, status, &output)
	}
	return output.String()
}

func mustMention(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("%q is missing from:\n%.2000s", part, output)
		}
	}
}

func TestCheckGoesThroughEveryMapAndFailsOnlyOnErrors(t *testing.T) {
	inTour(t)
	mustMention(t, mapCommand(t, 0, "", "check", "tour.tmx"), `warning: tour.tmx: layer "posts", cell 0,0: `, "tour.tmx: 0 errors, 1 warning\n")
	mustMention(t, mapCommand(t, 1, "", "check", "--json", "gone.tmx", "tour.tmj", "playground"),
		`{"map":"gone.tmx","problems":[{"severity":"error","message":"gone.tmx: no such file`,
		"\n"+`{"map":"tour.tmj","tileWidth":18,"tileHeight":18,"tileLayers":2,"tiles":39,"flipped":15,"objects":13,"problems":[{"severity":"warning"`,
		`"problems":[]}`+"\n")
	if err := os.Truncate("art/sheet.png", 100); err != nil {
		t.Fatal(err)
	}
	mustMention(t, mapCommand(t, 1, "", "check", "tour.tmx"), "error: art/sheet.png: cannot read the image")
	mapCommand(t, 2, "", "check")
}

func rendered(t *testing.T, args ...string) image.Image {
	t.Helper()
	mapCommand(t, 0, "", append([]string{"render", "-o", "out.png"}, args...)...)
	data, err := os.ReadFile("out.png")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func TestRenderLeavesObjectsOutOnlyWhenAsked(t *testing.T) {
	inTour(t)
	art, whole := rendered(t, "tour.tmx", "--art-only"), rendered(t, "tour.tmx")
	if art.Bounds().Size() != image.Pt(291, 148) || whole.Bounds().Size() != image.Pt(288, 144) {
		t.Errorf("the pictures are %v and %v", art.Bounds(), whole.Bounds())
	}
	_, _, _, without := art.At(156, 70).RGBA()
	_, _, _, with := whole.At(156, 68).RGBA()
	if without != 0 || with == 0 {
		t.Errorf("the lift's opacity is %d in the art alone and %d in the whole level", without, with)
	}
	if size := rendered(t, "tour.tmx", "--scale", "0.5").Bounds().Size(); size != image.Pt(144, 72) {
		t.Errorf("at half scale the picture is %v", size)
	}
}

func TestRenderRefusesWithACure(t *testing.T) {
	inTour(t)
	mustMention(t, mapCommand(t, 1, "", "render", "tour.tmx", "-o", "out.png", "--scale", "100"), "limit of 64 million px", "--scale 37")
	mustMention(t, mapCommand(t, 2, "", "render", "tour.tmx", "-o", "out.png", "--scale", "0"), "--scale")
	mustMention(t, mapCommand(t, 1, "", "render", "tour.tmx", "-o", "./art/sheet.png"), "one of the map's own files")
	mustMention(t, mapCommand(t, 1, "", "render", "tour.tmx", "-o", "no/out.png"), "no/out.png")
	if _, err := os.Stat("out.png"); err == nil {
		t.Error("a refused picture was written")
	}
}

func TestAMapThatTiledSavedAgainGivesTheSameTrace(t *testing.T) {
	if _, err := exec.LookPath("tiled"); err != nil {
		t.Skip("Tiled is not installed")
	}
	inTour(t)
	t.Setenv("QT_QPA_PLATFORM", "offscreen")
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	const script = "45 right\n20 right jump\n10 right\n25 right jump\n5 right dash\n90 left\n"
	want := mapCommand(t, 0, script, "sim", "tour.tmx", "-")
	mustMention(t, want, `"checkpoint"`, `"tick":50,`)
	for _, args := range [][]string{
		{"--export-map", "tmx", "tour.tmx", "again.tmx"},
		{"--export-map", "json", "tour.tmx", "again.tmj"},
		{"--export-map", "tmx", "tour.tmj", "art/back again.tmx"},
		{"--embed-tilesets", "--detach-templates", "--export-map", "tmx", "tour.tmx", "whole.tmx"},
		{"--embed-tilesets", "--detach-templates", "--export-map", "json", "tour.tmx", "whole.json"},
	} {
		saved := args[len(args)-1]
		for i := len(args) - 2; i < len(args); i++ {
			args[i], _ = filepath.Abs(args[i]) // Tiled rebases references only between absolute paths
		}
		if output, err := exec.CommandContext(t.Context(), "tiled", args...).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, output)
		}
		if mapCommand(t, 0, script, "sim", saved, "-") != want {
			t.Errorf("%s gives another trace", saved)
		}
	}
}
