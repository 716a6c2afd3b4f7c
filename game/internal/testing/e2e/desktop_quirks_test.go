package e2e_test

import (
	"fmt"
	"image"
	"os/exec"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"
	"github.com/jezek/xgb/xproto"
)

func TestTheFirstWindowFitsTheScreen(t *testing.T) {
	for name, c := range map[string]struct {
		screen image.Point
		dpi    int
		want   image.Point
	}{
		"large":          {image.Pt(1920, 1080), 96, image.Pt(1280, 720)},
		"small":          {image.Pt(1366, 768), 96, image.Pt(1152, 648)},
		"scaled to 150%": {image.Pt(1920, 1080), 144, image.Pt(1632, 918)},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDisplay(t, c.screen)
			d.setText(d.root, xproto.AtomResourceManager, xproto.AtomString, fmt.Sprintf("Xft.dpi: %d\n", c.dpi))
			game := exec.Command(program(t), "play", "--mute", "--data-dir", t.TempDir())
			game.Env = d.environment()
			must(t, game.Start())
			t.Cleanup(func() { _ = game.Process.Kill(); _ = game.Wait() })
			var got image.Rectangle
			for deadline := time.Now().Add(patience); got.Size() != c.want && time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
				_, got = d.largestWindow()
			}
			if got.Size() != c.want || !got.In(image.Rectangle{Max: c.screen}) {
				t.Errorf("the window is at %v, want a size of %v on the screen", got, c.want)
			}
		})
	}
}

func TestTheHatOfAnUnknownPadSteers(t *testing.T) {
	const jump, hatRight = 0, 1
	for _, realButtons := range []int{8, 10, 12, 16} {
		pad := vmhost.GamepadState{Name: "unknown", Axes: make([]float64, 4), Buttons: make([]bool, realButtons+4)}
		wantLeap(t, fmt.Sprintf("with %d buttons", realButtons), playLeap(t, t.TempDir(), func(g *guest) {
			pad.Buttons[realButtons+hatRight] = true
			g.UpdateGamepads([]vmhost.GamepadState{pad})
			g.wait(10)
			pad.Buttons[jump] = true
			g.UpdateGamepads([]vmhost.GamepadState{pad})
			g.wait(80)
		}), 0)
	}
}
