package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestABrowserKeepsItsShortcutsUnlessThePlayerHasBoundThem(t *testing.T) {
	plain, control, alt, meta := modifiers{}, modifiers{control: true}, modifiers{alt: true}, modifiers{meta: true}
	bind := func(key ebiten.Key) func(*rig) { return func(r *rig) { r.Bindings.Bind(Dash, 0, Key(key)) } }
	capture := func(r *rig) { r.Capture(Keyboard) }
	for i, c := range []struct {
		after func(*rig)
		key   ebiten.Key
		held  modifiers
		games bool
	}{
		{nil, ebiten.KeyR, plain, true}, {nil, ebiten.KeyPageDown, plain, true}, {nil, ebiten.KeyF3, plain, true}, {nil, ebiten.KeyF11, plain, true},
		{nil, ebiten.KeyEnter, alt, true}, {nil, ebiten.KeyControlLeft, control, true},
		{nil, ebiten.KeyR, control, false}, {nil, ebiten.KeyR, meta, false}, {nil, ebiten.KeyEqual, control, false}, {nil, ebiten.KeyD, alt, false},
		{nil, ebiten.KeyF5, plain, false}, {nil, ebiten.KeyF12, plain, false}, {nil, ebiten.KeyTab, plain, false},
		{bind(ebiten.KeyTab), ebiten.KeyTab, plain, true}, {bind(ebiten.KeyTab), ebiten.KeyTab, control, false},
		{bind(ebiten.KeyControlLeft), ebiten.KeyD, control, true}, {bind(ebiten.KeyControlLeft), ebiten.KeyEqual, control, false},
		{capture, ebiten.KeyF5, plain, true}, {capture, ebiten.KeyR, control, false},
		{func(r *rig) { r.config.UsesTab = true }, ebiten.KeyTab, plain, true},
	} {
		r := newRig(t)
		if c.after != nil {
			c.after(r)
		}
		r.update()
		if claims := r.Claims(); claims.has(c.key, c.held) != c.games {
			t.Errorf("%d: %v with %+v is the game's: %t", i, c.key, c.held, !c.games)
		}
	}
}
