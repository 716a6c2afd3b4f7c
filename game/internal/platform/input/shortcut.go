package input

import "github.com/hajimehoshi/ebiten/v2"

// Shortcut is the controls of something that only one mode has. Each gives way to an action that is
// bound to it, so that no player has to find room for what they never use.
type Shortcut []Control

// The shortcuts of speedruns and practice.
var (
	Restart            = Shortcut{Key(ebiten.KeyBackspace), Key(ebiten.KeyDelete)}
	SaveState          = Shortcut{Key(ebiten.Key1), Key(ebiten.KeyK), Button(ebiten.StandardGamepadButtonFrontBottomLeft), Button(ebiten.StandardGamepadButtonLeftStick)}
	LoadState          = Shortcut{Key(ebiten.Key2), Key(ebiten.KeyL), Button(ebiten.StandardGamepadButtonFrontBottomRight), Button(ebiten.StandardGamepadButtonRightStick)}
	PreviousCheckpoint = Shortcut{Key(ebiten.Key3), Key(ebiten.KeyPageUp)}
	NextCheckpoint     = Shortcut{Key(ebiten.Key4), Key(ebiten.KeyPageDown)}
)

// Used reports whether one of a shortcut's free controls went down in a frame.
func (d *Devices) Used(shortcut Shortcut, frame *Frame) bool {
	for _, c := range shortcut {
		down := c.device == Keyboard && frame.KeyPressed(ebiten.Key(c.code)) || c.device == Pad && frame.PadPressed(PadButton(c.code))
		if down && d.bound(c) == 0 {
			return true
		}
	}
	return false
}

// ShortcutPrompt names a shortcut's first free control on the device in use, or is empty if there is none.
func (d *Devices) ShortcutPrompt(shortcut Shortcut) string {
	for _, c := range shortcut {
		if (c.device == d.device || c.device == Keyboard && d.device == Mouse) && d.bound(c) == 0 {
			return d.Label(c)
		}
	}
	return ""
}
