package input

import (
	"image"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
)

func TestARemappedKeyIsActiveAfterARestartUnderAnyLayout(t *testing.T) {
	r := newRig(t)
	r.Capture(Keyboard)
	r.want("a pad during a capture of keys", r.buttons(PadSouth), 0, 0)
	frame := r.press(ebiten.KeyQ)
	r.check("the key is captured", frame.Captured && frame.Control == Key(ebiten.KeyQ) && r.CaptureSecondsLeft() == 0)
	r.Bindings.Bind(Jump, 0, frame.Control)
	r.want("the captured key, still down", r.update(), 0, 0)

	keys, buttons := r.Bindings.Names()
	r.check("it is stored by its place", slices.Equal(keys["jump"], []string{"Q", "C"}))
	r = newRig(t)
	r.Devices = New(BindingsFrom(keys, buttons))
	r.raw.KeyName = func(key ebiten.Key) string { return map[ebiten.Key]string{ebiten.KeyQ: "a", ebiten.KeyX: "ч"}[key] }
	r.want("after a restart", r.press(ebiten.KeyQ), player.Jump, player.Jump)
	r.check("it is labelled by the layout, where the font can", r.Prompt(Jump) == "A" && r.Prompt(Dash) == "X")
}

func TestEveryDeviceCanLeaveACapture(t *testing.T) {
	r := newRig(t)
	for name, leave := range map[string]func() Frame{
		"Esc":   func() Frame { return r.tap(ebiten.KeyEscape) },
		"east":  func() Frame { return r.buttons(PadEast) },
		"a tap": func() Frame { r.touch(Vec{400, 50}); return r.touch() },
		"waiting": func() Frame {
			for range 299 {
				r.update()
			}
			return r.update()
		},
	} {
		r.Capture(Keyboard)
		frame := leave()
		r.check(name+" ends it quietly", r.CaptureSecondsLeft() == 0 && !frame.Captured && !frame.Back && !frame.Pointer.Tap)
	}
	r.buttons()
	r.Capture(Pad)
	r.check("east can be captured", r.buttons(PadEast).Captured)
}

func TestConflicts(t *testing.T) {
	for _, c := range []struct {
		action  Action
		control Control
		want    Conflict
	}{
		{Jump, Key(ebiten.KeyK), Conflict{}},
		{Jump, Key(ebiten.KeyZ), Conflict{Outcome: Taken, Other: Attack}},
		{Jump, Button(PadEast), Conflict{Swapped, Attack, Button(PadSouth)}},
		{Jump, Key(ebiten.KeyEscape), Conflict{Outcome: Refused, Other: Pause}},
		{Pause, Key(ebiten.KeyR), Conflict{Outcome: Refused, Other: Retry}},
	} {
		b := DefaultBindings()
		if got := b.Bind(c.action, 0, c.control); got != c.want || (b == DefaultBindings()) != (got.Outcome == Refused) {
			t.Errorf("binding %v to %v gives %+v, want %+v", c.control, c.action, got, c.want)
		}
	}
}

func TestNoRemappingLocksThePlayerOut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	r := newRig(t)
	for range 2000 {
		control := Control{Keyboard, random.IntN(int(ebiten.KeyF1))}
		if random.IntN(2) == 0 {
			control = Control{Pad, random.IntN(padButtonCount)}
		}
		if random.IntN(3) == 0 {
			r.Bindings.Unbind(control)
		} else {
			r.Bindings.Bind(Action(random.IntN(int(ActionCount))), random.IntN(6), control)
		}
		checkSound(t, &r.Bindings)
		r.check("bindings survive being stored", BindingsFrom(r.Bindings.Names()) == r.Bindings)
		south, east, up := r.buttons(PadSouth), r.buttons(PadEast), r.buttons(PadUp)
		r.check("the pad works menus", south.Confirm && !south.Back && east.Back && !east.Confirm && up.Step == image.Pt(0, -1))
		enter, esc, left := r.tap(ebiten.KeyEnter), r.tap(ebiten.KeyEscape), r.tap(ebiten.KeyArrowLeft)
		r.check("the keys work menus", enter.Confirm && esc.Back && esc.Pause && left.Step == image.Pt(-1, 0) && !left.Confirm)
	}
}

func checkSound(t *testing.T, b *Bindings) {
	t.Helper()
	seen := map[Control]bool{}
	for action := range ActionCount {
		for _, device := range []Device{Keyboard, Pad} {
			if len(b.Of(action, device)) == 0 {
				t.Fatalf("%v is unbound on device %d", action, device)
			}
			for _, control := range b.Of(action, device) {
				if seen[control] {
					t.Fatalf("%v is bound twice", control)
				}
				seen[control] = true
			}
		}
	}
}

func TestStoredBindingsAreMended(t *testing.T) {
	if BindingsFrom(nil, nil) != DefaultBindings() {
		t.Error("no stored bindings should give the defaults")
	}
	b := BindingsFrom(
		map[string][]string{"jump": {"Hyper", " r ", "R", "Escape"}, "dash": {"R"}, "attack": {}, "fly": {"F"}},
		map[string][]string{"dash": {"SOUTH", "paddle"}},
	)
	checkSound(t, &b)
	if !slices.Equal(b.Of(Jump, Keyboard), []Control{Key(ebiten.KeyR)}) || b.Of(Dash, Pad)[0] != Button(PadSouth) {
		t.Errorf("what could be read was not kept: %+v", b)
	}
}

func TestSignsNameTheControlsInUse(t *testing.T) {
	r := newRig(t)
	expect := func(want string) {
		t.Helper()
		if got := r.Expand("{down}+{ Jump } {fly} {{back}} {"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	expect("[↓]+[Space] {fly} {[Esc]} {")
	r.Bindings.Bind(Jump, 0, Key(ebiten.KeyDigit1))
	expect("[↓]+[1] {fly} {[Esc]} {")
	r.buttons(PadSouth)
	expect("[↓]+[A] {fly} {[B]} {")
	r.touch(Vec{400, 50})
	expect("[↓]+[Jump] {fly} {[Back]} {")
}

func TestBindingsStoredBeforeThereWasAHowlKeepTheirKeys(t *testing.T) {
	b := BindingsFrom(map[string][]string{"jump": {"F", "I"}}, map[string][]string{"dash": {Button(PadRightShoulder).String()}})
	keys, buttons := b.Names()
	if !slices.Equal(keys["jump"], []string{"F", "I"}) || len(keys["howl"]) != 1 || b.Of(Dash, Pad)[0] != Button(PadRightShoulder) || len(buttons["howl"]) != 1 {
		t.Errorf("the keys are %v, and the buttons %v", keys, buttons)
	}
}
