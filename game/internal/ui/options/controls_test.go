package options_test

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/options"
)

func TestRemappingShowsConflictsAndSurvivesARestart(t *testing.T) {
	memory := &store.Memory{}
	r := uitest.New(t, memory)
	r.Open(options.NewKeyboardControls(r.App))
	page := r.Top().(*options.Remap)
	for _, step := range []struct {
		action input.Action
		keys   []ebiten.Key
		news   string
		marked input.Action
	}{
		{input.Jump, []ebiten.Key{ebiten.KeyEnter, ebiten.KeyZ}, "[Z] was Attack, and is now Jump. Attack still has [J].", input.Attack},
		{input.Dash, []ebiten.Key{ebiten.KeyEnter, ebiten.KeyR}, "Retry is now [X]", input.Retry},
		{input.Pause, []ebiten.Key{ebiten.KeyBackspace}, "[Esc] stays", input.Retry},
		{input.Attack, []ebiten.Key{ebiten.KeyBackspace}, "[J] stays", input.Retry},
	} {
		r.List().Focus(int(step.action))
		r.Keys(step.keys...)
		if !strings.Contains(page.News(), step.news) || !page.Marked(step.marked) {
			t.Errorf("%s: the page says %q, want %q with %s marked", step.action, page.News(), step.news, step.marked)
		}
	}
	r.Keep("conflict")
	chosen := r.Devices.Bindings
	r.Keys(ebiten.KeyEnter)
	r.Keep("capture")
	if r.Keys(ebiten.KeyEscape); r.Top() != scene.Scene(page) || r.Devices.Bindings != chosen {
		t.Error("Esc did more than end the capture")
	}
	if r.Press("Reset the keys"); r.Devices.Bindings != input.DefaultBindings() {
		t.Error("the reset left other keys")
	}
	r.Press("Undo the reset")
	r.Must(r.Store.Flush())
	if again := uitest.New(t, memory); again.Devices.Bindings != chosen {
		t.Errorf("after a restart the bindings are %v, want %v", again.Devices.Bindings, chosen)
	}
}

func TestPausingOnTheConfirmButtonLocksNobodyOut(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	r.Open(options.NewPadControls(r.App))
	r.List().Focus(int(input.Pause))
	r.Buttons(input.PadSouth, input.PadSouth)
	r.PlayLevel("canyon-1")
	r.Buttons(input.PadSouth, input.PadRight, input.PadSouth)
	if _, ok := r.Top().(*options.Assist); !ok {
		t.Errorf("the pad reached %T, want the assist menu", r.Top())
	}
}
