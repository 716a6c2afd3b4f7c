package e2e_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coyote/coyote/game/replay"
)

const mingw = "x86_64-w64-mingw32-gcc"

// windows is a fresh Wine, with the Windows build of the game.
type windows struct {
	env              []string
	drive, coyoteExe string
}

func newWindows(t *testing.T) *windows {
	need(t, "wine", "wineserver", mingw)
	screen, prefix := newDisplay(t, view), t.TempDir()
	w := &windows{drive: filepath.Join(prefix, "drive_c"), coyoteExe: filepath.Join(t.TempDir(), "coyote.exe")}
	// The overrides keep Wine from offering to download .NET and a browser engine, and from adding to the desktop's menus.
	w.env = screen.environment("WINEPREFIX="+prefix, "WINEDEBUG=-all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
		"HOME="+t.TempDir(), "USER=player", "LC_ALL=C.UTF-8", "COYOTE_DATA_DIR=")
	// The server and its services outlive a command, so they must not inherit the pipes of one.
	must(t, w.process("wineserver", "--persistent").Run())
	t.Cleanup(func() { _ = w.process("wineserver", "--kill").Run(); _ = w.process("wineserver", "--wait").Run() })
	must(t, w.process("wine", "wineboot", "--init").Run())
	outputOf(t, exec.Command(mingw, "-shared", "-o", filepath.Join(w.drive, "windows", "system32", "bcryptprimitives.dll"), "testdata/wine/bcryptprimitives.c"))
	// Trimming paths, as a release does, shares its compiled packages.
	build := exec.Command("go", "build", "-trimpath", "-tags", "ebitenginevmguest", "-o", w.coyoteExe, ".")
	build.Dir, build.Env = checkout, append(os.Environ(), "GOOS=windows", "GOARCH=amd64", "CGO_ENABLED=0")
	outputOf(t, build)
	w.keepDesktopOpen(t, screen)
	return w
}

// keepDesktopOpen spares each command the seconds in which Wine would start a desktop and close it again.
func (w *windows) keepDesktopOpen(t *testing.T, screen *display) {
	notepad := w.process("wine", "notepad")
	must(t, notepad.Start())
	t.Cleanup(func() { _ = notepad.Process.Kill(); _ = notepad.Wait() })
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if _, area := screen.largestWindow(); area.Dx() > 100 {
			return
		}
	}
	t.Fatal("Wine opened no window")
}

func (w *windows) process(name string, args ...string) *exec.Cmd {
	process := exec.Command(name, args...)
	process.Env = w.env
	return process
}

func (w *windows) coyote(args ...string) *exec.Cmd {
	process := w.process("wine", append([]string{w.coyoteExe}, args...)...)
	process.Dir = w.drive
	return process
}

// file gives this system's path for one on drive C.
func (w *windows) file(path string) string {
	return filepath.Join(w.drive, strings.ReplaceAll(strings.TrimPrefix(path, `C:\`), `\`, "/"))
}

func TestTheWindowsBuildUnderWine(t *testing.T) {
	w := newWindows(t)
	t.Run("commands", w.testCommands)
	t.Run("play and saves", w.testPlayAndSaves)
}

func (w *windows) testCommands(t *testing.T) {
	const project, starter, script, recording = `C:\Mes niveaux é`, `C:\Mes niveaux é\level.tmx`, `C:\route.txt`, `C:\run.replay`
	coyote := func(args ...string) []byte { t.Helper(); return outputOf(t, w.coyote(args...)) }
	coyote("new", project)
	coyote("check", starter)
	route := coyote("solve", starter)
	must(t, os.WriteFile(w.file(script), bytes.ReplaceAll(route, []byte("\n"), []byte("\r\n")), 0o600))
	trace := coyote("sim", starter, script, "--record", recording)
	if !bytes.Contains(trace, []byte(`"goal"`)) || !bytes.Equal(trace, command(t, "sim", w.file(starter), w.file(script))) {
		t.Error("the trace does not reach the goal, or is not Linux's")
	}
	coyote("verify", recording, "--map", starter)
	command(t, "verify", w.file(recording), "--map", w.file(starter))
	if !bytes.Equal(coyote("render", starter, "-o", "-"), command(t, "render", w.file(starter), "-o", "-")) {
		t.Error("the picture is not Linux's")
	}
	for _, args := range [][]string{{"levels", "--json"}, {"settings", "--json"}} {
		if args = append(args, "--data-dir", "none"); !bytes.Equal(coyote(args...), command(t, args...)) {
			t.Errorf("coyote %q does not print what it does on Linux", args)
		}
	}
	missing := w.coyote("check", `C:\no such map.tmx`)
	if message, _ := missing.CombinedOutput(); missing.ProcessState.ExitCode() != 1 || !bytes.Contains(message, []byte("no such map.tmx")) {
		t.Errorf("a missing map gave status %d and %q", missing.ProcessState.ExitCode(), message)
	}
}

func (w *windows) testPlayAndSaves(t *testing.T) {
	const archive, otherSaves = `C:\mes parties é.zip`, `C:\other saves`
	coyote := func(args ...string) []byte { t.Helper(); return outputOf(t, w.coyote(args...)) }
	text, err := os.ReadFile("../campaign/testdata/canyon-1/standard.txt")
	must(t, err)
	route, err := replay.ReadScript(bytes.NewReader(text))
	must(t, err)
	for range 2 { // the second launch replaces the files of the first
		g := launchProcess(t, view, w.coyote("play", "canyon-1", "--set", "hit_stop=0", "--mute"))
		g.play(route)
		g.AdvanceTicks(60)
		keep(t, "wine-results", g.picture())
		g.quit()
	}
	folders, err := filepath.Glob(w.file(`C:\users\*\AppData\Roaming\coyote`))
	if must(t, err); len(folders) != 1 {
		t.Fatalf("the saves are in %q", folders)
	}
	if done := savedProgress(folders[0]).Level("canyon-1"); !done.Finished || done.Attempts != 2 {
		t.Fatalf("the saved progress is %+v", done)
	}
	coyote("report")
	played := coyote("progress", "--json")
	if !bytes.Contains(played, []byte(`"finished":true`)) {
		t.Fatalf("the progress is %s", played)
	}

	coyote("saves", "export", archive)
	coyote("saves", "import", archive, "--data-dir", otherSaves)
	onLinux := t.TempDir()
	command(t, "saves", "import", w.file(archive), "--data-dir", onLinux)
	for where, got := range map[string][]byte{
		"Windows": coyote("progress", "--json", "--data-dir", otherSaves),
		"Linux":   command(t, "progress", "--json", "--data-dir", onLinux),
	} {
		if !bytes.Equal(got, played) {
			t.Errorf("imported on %s, the progress is %s", where, got)
		}
	}
	replays, err := filepath.Glob(filepath.Join(onLinux, "replays", "*"))
	if must(t, err); len(replays) == 0 {
		t.Fatal("no replay came with the saves")
	}
	command(t, "verify", replays[0])
}
