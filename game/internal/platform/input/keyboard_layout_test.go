package input

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

func TestPromptsFollowWhatKeysTypeWhereTheLayoutIsNotTold(t *testing.T) {
	for name, c := range map[string]struct {
		typed []TypedKey
		want  string
	}{
		"nothing yet":               {nil, "Z"},
		"the key itself":            {[]TypedKey{{ebiten.KeyZ, 'y'}}, "Y"},
		"the Z of a German board":   {[]TypedKey{{ebiten.KeySemicolon, 'ö'}, {ebiten.KeyY, 'z'}}, "Y"},
		"the Z of a French board":   {[]TypedKey{{ebiten.KeyW, 'z'}}, "W"},
		"a French M with Caps Lock": {[]TypedKey{{ebiten.KeySemicolon, 'M'}}, "W"},
		"Dvorak's home row":         {[]TypedKey{{ebiten.KeyD, 'e'}}, ";"},
		"a switch back":             {[]TypedKey{{ebiten.KeyZ, 'w'}, {ebiten.KeyA, 'q'}, {ebiten.KeyA, 'a'}}, "Z"},
		"another script":            {[]TypedKey{{ebiten.KeyZ, 'я'}}, "Z"},
	} {
		r := newRig(t)
		r.Expand("{attack}")
		r.raw.KeysTyped = c.typed
		if r.update(); r.Expand("{attack}") != "["+c.want+"]" {
			t.Errorf("%s: attack is %s, want %s", name, r.Expand("{attack}"), c.want)
		}
	}
}

func TestALayoutThatIsToldOutranksWhatKeysType(t *testing.T) {
	r := newRig(t)
	r.raw.KeyName, r.raw.KeysTyped = func(ebiten.Key) string { return "à" }, []TypedKey{{ebiten.KeyW, 'z'}}
	r.update()
	r.check("the told name shows", r.Prompt(Attack) == "À")
}
