package input

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"
)

// letterRows are the keys that common layouts put letters on, in reading order.
var letterRows = [...]ebiten.Key{
	ebiten.KeyQ, ebiten.KeyW, ebiten.KeyE, ebiten.KeyR, ebiten.KeyT, ebiten.KeyY, ebiten.KeyU, ebiten.KeyI, ebiten.KeyO, ebiten.KeyP,
	ebiten.KeyA, ebiten.KeyS, ebiten.KeyD, ebiten.KeyF, ebiten.KeyG, ebiten.KeyH, ebiten.KeyJ, ebiten.KeyK, ebiten.KeyL, ebiten.KeySemicolon,
	ebiten.KeyZ, ebiten.KeyX, ebiten.KeyC, ebiten.KeyV, ebiten.KeyB, ebiten.KeyN, ebiten.KeyM, ebiten.KeyComma, ebiten.KeyPeriod, ebiten.KeySlash,
}

// commonLayouts say what is on letterRows, the most used first. A space is a key that differs by country.
var commonLayouts = [...]string{
	"qwertyuiop" + "asdfghjkl " + "zxcvbnm   ",
	"qwertzuiop" + "asdfghjkl " + "yxcvbnm   ",
	"azertyuiop" + "qsdfghjklm" + "wxcvbn,;: ",
	"',.pyfgcrl" + "aoeuidhtns" + ";qjkxbmwvz", // Dvorak
	"qwfpgjluy;" + "arstdhneio" + "zxcvbkm,./", // Colemak
}

// learntLayout works out the keyboard's layout from what its keys type, for browsers that do not
// tell it: Firefox, Safari, and any on a page without HTTPS or in another site's frame.
type learntLayout struct{ typed [ebiten.KeyMax + 1]rune }

// learn reports whether the key typed something that was not known.
func (l *learntLayout) learn(key TypedKey) bool {
	known, character := l.typed[key.Key], unicode.ToLower(key.Character)
	if known == character {
		return false
	}
	if known != 0 {
		*l = learntLayout{} // the player has switched layouts
	}
	l.typed[key.Key] = character
	return true
}

// name is what a key has typed, or else what it has in the first layout that fits, or else "".
func (l *learntLayout) name(key ebiten.Key) string {
	if l.typed[key] != 0 {
		return string(l.typed[key])
	}
	for _, layout := range commonLayouts {
		if !l.fits(layout) {
			continue
		}
		for i, each := range letterRows {
			if each == key {
				return strings.TrimSpace(layout[i : i+1])
			}
		}
	}
	return ""
}

func (l *learntLayout) fits(layout string) bool {
	for i, key := range letterRows {
		typed, has := l.typed[key], rune(layout[i])
		if typed != 0 && typed != has && (has != ' ' || 'a' <= typed && typed <= 'z') {
			return false
		}
	}
	return true
}
