package game

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// At 30 frames a second a frame has two updates, and only the first hears what happened since the frame before.
func TestEachTapWithinASlowFrameIsOnePress(t *testing.T) {
	const taps = 40
	south := input.PadButtons(0).With(input.PadSouth)
	withPad := func(r *rig, pad input.RawPad) { r.raw.Pads = []input.RawPad{pad}; r.wait(1) }
	for device, frame := range map[string]func(*rig){
		"a key":    func(r *rig) { r.flick(ebiten.KeySpace); r.wait(1) },
		"a finger": func(r *rig) { r.touch(input.Vec{X: 602, Y: 306}) },
		"a pad": func(r *rig) {
			withPad(r, input.RawPad{WasDown: south, WasUp: south})
			withPad(r, input.RawPad{})
		},
		"a pad's button that is let go and pressed again": func(r *rig) {
			withPad(r, input.RawPad{Down: south, WasDown: south, WasUp: south})
			withPad(r, input.RawPad{Down: south})
		},
	} {
		for _, speed := range []float64{100, 50} {
			r, presses := newRig(t, choices{settings.GameSpeed: speed}, playing(gauntlet())), 0
			r.session().OnTick = func(in player.Input, _ player.Events) {
				if in.Pressed.Has(player.Jump) {
					presses++
				}
			}
			for range taps {
				frame(r)
				r.wait(2)
			}
			if presses != taps {
				t.Errorf("at %g%% speed, %d taps of %s gave %d presses", speed, taps, device, presses)
			}
		}
	}
}
