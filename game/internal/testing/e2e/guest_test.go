package e2e_test

import (
	"bytes"
	"image"
	"net"
	"os/exec"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/player/script"
)

const patience = time.Minute

// guest is the real program, running only when the test advances it.
type guest struct {
	*vmhost.GuestSession
	t       *testing.T
	process *exec.Cmd
	stderr  bytes.Buffer
	screen  *ebiten.Image
}

var view = image.Pt(640, 360)

// launch starts the program on a 640 × 360 screen.
func launch(t *testing.T, dataDir string, args ...string) *guest {
	t.Helper()
	return launchOn(t, view, dataDir, args...)
}

func launchOn(t *testing.T, size image.Point, dataDir string, args ...string) *guest {
	t.Helper()
	return launchProcess(t, size, exec.Command(program(t), append(args, "--mute", "--data-dir", dataDir)...))
}

func launchProcess(t *testing.T, size image.Point, process *exec.Cmd) *guest {
	t.Helper()
	if noDisplay != nil {
		t.Skipf("this needs a display: %v", noDisplay)
	}
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	must(t, err)
	defer func() { _ = listener.Close() }()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)

	g := &guest{t: t, process: process}
	g.process.Env, g.process.Stderr = append(process.Environ(), "EBITENGINE_VM_ENDPOINT="+endpoint), &g.stderr
	must(t, g.process.Start())
	t.Cleanup(g.kill)
	must(t, listener.SetDeadline(time.Now().Add(patience)))
	connection, err := listener.Accept()
	g.must(err)
	g.GuestSession, err = vmhost.NewGuestSession(connection, &vmhost.NewGuestSessionOptions{IdleTimeout: patience})
	g.must(err)
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.screen = ebiten.NewImage(int(float64(size.X)*scale), int(float64(size.Y)*scale))
	g.must(g.SetOutsideScreen(g.screen))
	return g
}

func (g *guest) must(err error) {
	g.t.Helper()
	if err != nil {
		g.kill()
		g.t.Fatalf("%v\n%s", err, &g.stderr)
	}
}

func (g *guest) kill() {
	if g.process.ProcessState == nil {
		_ = g.process.Process.Kill()
		_ = g.process.Wait()
	}
	if g.GuestSession != nil {
		_ = g.Close()
	}
}

// quit closes the window, and waits for the program to save and end.
func (g *guest) quit() {
	g.t.Helper()
	g.picture()
	g.must(g.Close())
	g.must(g.process.Wait())
}

// tap presses and releases each key in turn, in two updates each.
func (g *guest) tap(keys ...ebiten.Key) {
	for _, key := range keys {
		g.PressKey(key)
		g.AdvanceTicks(1)
		g.ReleaseKey(key)
		g.AdvanceTicks(1)
	}
}

// play types an input script on the default keys. Each update must be a tick, so hit-stop has to be off.
func (g *guest) play(inputs replay.Script) {
	var held player.Buttons
	for _, run := range append(inputs[:len(inputs):len(inputs)], script.Hold{}) {
		for _, bound := range uitest.DefaultKeys {
			button, key := bound.Button, bound.Key
			if run.Held.Has(button) && !held.Has(button) {
				g.PressKey(key)
			} else if held.Has(button) && !run.Held.Has(button) {
				g.ReleaseKey(key)
			}
		}
		held = run.Held
		g.AdvanceTicks(int(run.Ticks))
	}
}

// picture draws a frame, once every update asked for has run.
func (g *guest) picture() *image.RGBA {
	g.t.Helper()
	g.AdvanceFrame()
	if !g.WaitFrame() || !g.CompositeFrame() {
		g.kill()
		g.t.Fatalf("no frame: %v\n%s", g.Err(), &g.stderr)
	}
	picture := image.NewRGBA(g.screen.Bounds())
	g.screen.ReadPixels(picture.Pix)
	return picture
}

// until runs updates, in real time, until the picture satisfies done. It is for what happens off
// the game loop.
func (g *guest) until(what string, done func(*image.RGBA) bool) {
	g.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if g.AdvanceTicks(1); done(g.picture()) {
			return
		}
	}
	g.t.Fatalf("%s never happened", what)
}

func savedProgress(dataDir string) *progress.Progress {
	return progress.Open(store.OpenToRead(dataDir))
}
