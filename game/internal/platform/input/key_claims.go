package input

import "github.com/hajimehoshi/ebiten/v2"

// KeyClaims tells the game's keys from a browser's shortcuts. Its zero value leaves every shortcut to the browser.
type KeyClaims struct {
	bound keySet
	// tab and anyKey are set while a screen uses Tab, and while a key is being chosen.
	tab, anyKey bool
}

// modifiers says which are held. Shift makes no shortcut by itself.
type modifiers struct{ control, alt, meta bool }

// Claims gives the keys that the game has a use for, as of the latest update.
func (d *Devices) Claims() KeyClaims { return d.claims }

func (d *Devices) claimKeys(config *Config) KeyClaims {
	claims := KeyClaims{tab: config.UsesTab, anyKey: d.captureLeft > 0 && d.captureDevice == Keyboard}
	for action := range ActionCount {
		for _, control := range d.Bindings.Of(action, Keyboard) {
			claims.bound.add(ebiten.Key(control.code))
		}
	}
	return claims
}

// has reports whether a press is the game's. What the player has bound comes first.
func (c *KeyClaims) has(key ebiten.Key, held modifiers) bool {
	free := func(left, right ebiten.Key) bool { return !c.bound.has(left) && !c.bound.has(right) }
	switch key {
	case ebiten.KeyControlLeft, ebiten.KeyControlRight, ebiten.KeyAltLeft, ebiten.KeyAltRight, ebiten.KeyMetaLeft, ebiten.KeyMetaRight:
		return true
	case ebiten.KeyEnter, ebiten.KeyNumpadEnter:
		held.alt = false // it fills the display
	default:
	}
	switch {
	case held.control && free(ebiten.KeyControlLeft, ebiten.KeyControlRight),
		held.alt && free(ebiten.KeyAltLeft, ebiten.KeyAltRight),
		held.meta && free(ebiten.KeyMetaLeft, ebiten.KeyMetaRight):
		return false
	case c.bound.has(key), c.anyKey:
		return true
	case held != modifiers{}:
		return false
	case key == ebiten.KeyTab:
		return c.tab
	}
	return key < ebiten.KeyF1 || key > ebiten.KeyF24 || key == ebiten.KeyF3 || key == ebiten.KeyF11
}
