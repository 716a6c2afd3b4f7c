//go:build !js

package game

import (
	"flag"
	"fmt"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// host runs the benchmarks inside its one update, where the engine can draw.
type host struct {
	tests  *testing.M
	status int
}

func (h *host) Update() error {
	h.status = h.tests.Run()
	return ebiten.Termination
}

func (*host) Draw(*ebiten.Image)                  {}
func (*host) Layout(width, height int) (int, int) { return width, height }

func TestMain(m *testing.M) {
	if flag.Parse(); flag.Lookup("test.bench").Value.String() == "" {
		os.Exit(m.Run())
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	if err := ebiten.RunGame(h); err != nil {
		fmt.Fprintln(os.Stderr, "these benchmarks need a display:", err)
		os.Exit(1)
	}
	os.Exit(h.status)
}
