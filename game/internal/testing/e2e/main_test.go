// Package e2e_test drives the real program: on the desktop as a guest of a hidden window, tick by
// tick, and in Chromium.
package e2e_test

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

const checkout = "../../../.."

var (
	scratch   string
	noDisplay error
	cleanups  []func() // for what several tests share
)

// host runs the tests inside its one update, which is where a guest's frames can be read.
type host struct {
	tests  *testing.M
	ran    bool
	status int
}

func (h *host) Update() error {
	h.ran, h.status = true, h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)                  {}
func (*host) Layout(width, height int) (int, int) { return width, height }

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "coyote"); err != nil {
		panic(err)
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(h); !h.ran {
		noDisplay = err
		h.status = m.Run()
	}
	for _, cleanup := range cleanups {
		cleanup()
	}
	_ = os.RemoveAll(scratch)
	os.Exit(h.status)
}

// The tag only lets the program take a host from its environment. Without one it is the usual game.
var buildProgram = sync.OnceValues(func() (string, error) {
	program := filepath.Join(scratch, "coyote.exe")
	build := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", program, ".")
	build.Dir = checkout
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return program, nil
})

func program(t *testing.T) string {
	t.Helper()
	path, err := buildProgram()
	must(t, err)
	return path
}

func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, name := range programs {
		if _, err := exec.LookPath(name); err != nil {
			t.Skipf("this needs %s on PATH", name)
		}
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// keep writes a picture into the folder that COYOTE_SCREENSHOTS names, if it names one.
func keep(t testing.TB, name string, picture image.Image) {
	t.Helper()
	folder := os.Getenv("COYOTE_SCREENSHOTS")
	if folder == "" {
		return
	}
	must(t, os.MkdirAll(folder, 0o755))
	file, err := os.Create(filepath.Join(folder, name+".png"))
	must(t, err)
	must(t, png.Encode(file, picture))
	must(t, file.Close())
}

// findScarf gives the middle of the pixels that have the scarf's colour, which nothing else near a
// level's start has.
func findScarf(picture image.Image) (at image.Point, found bool) {
	count, bounds := 0, picture.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if r, g, b, _ := picture.At(x, y).RGBA(); r>>8 == 0x2f && g>>8 == 0xc4 && b>>8 == 0xbd {
				at, count = at.Add(image.Pt(x, y)), count+1
			}
		}
	}
	return at.Div(max(1, count)), count > 0
}
