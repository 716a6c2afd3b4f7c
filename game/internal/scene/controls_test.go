package scene

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/platform/input"
	"github.com/coyote/coyote/game/internal/save/store"
)

func TestRemappingShowsConflictsAndSurvivesARestart(t *testing.T) {
	memory := &store.Memory{}
	r := newMenuRig(t, memory)
	r.open(newKeyboardControls(r.App))
	page := r.top().(*remap)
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
		r.list().Focus(int(step.action))
		r.keys(step.keys...)
		if !strings.Contains(page.news, step.news) || !page.lines[step.marked].Marked {
			t.Errorf("%s: the page says %q, want %q with %s marked", step.action, page.news, step.news, step.marked)
		}
	}
	r.keep("conflict")
	chosen := r.Devices.Bindings
	r.keys(ebiten.KeyEnter)
	r.keep("capture")
	if r.keys(ebiten.KeyEscape); r.top() != Scene(page) || r.Devices.Bindings != chosen {
		t.Error("Esc did more than end the capture")
	}
	if r.press("Reset the keys"); r.Devices.Bindings != input.DefaultBindings() {
		t.Error("the reset left other keys")
	}
	r.press("Undo the reset")
	r.must(r.Store.Flush())
	if again := newMenuRig(t, memory); again.Devices.Bindings != chosen {
		t.Errorf("after a restart the bindings are %v, want %v", again.Devices.Bindings, chosen)
	}
}

func TestPausingOnTheConfirmButtonLocksNobodyOut(t *testing.T) {
	r := newMenuRig(t, &store.Memory{})
	r.open(newPadControls(r.App))
	r.list().Focus(int(input.Pause))
	r.buttons(input.PadSouth, input.PadSouth)
	r.playLevel("canyon-1")
	r.buttons(input.PadSouth, input.PadRight, input.PadSouth)
	if _, ok := r.top().(*assist); !ok {
		t.Errorf("the pad reached %T, want the assist menu", r.top())
	}
}
