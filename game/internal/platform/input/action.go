package input

import (
	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/player"
)

// Action is something that keys and buttons are bound to. Range over ActionCount for all of them.
type Action uint8

// The actions.
const (
	Left Action = iota
	Right
	Up
	Down
	Jump
	Dash
	Attack
	Howl
	ShortHop
	Retry
	Pause
	ActionCount
)

var actionTable = [ActionCount]struct {
	name, label, touchLabel string
	move                    player.Buttons
	keys                    []ebiten.Key
	button                  PadButton
}{
	Left:     {"left", "Left", "←", player.Left, []ebiten.Key{ebiten.KeyArrowLeft, ebiten.KeyA}, PadLeft},
	Right:    {"right", "Right", "→", player.Right, []ebiten.Key{ebiten.KeyArrowRight, ebiten.KeyD}, PadRight},
	Up:       {"up", "Up", "↑", player.Up, []ebiten.Key{ebiten.KeyArrowUp, ebiten.KeyW}, PadUp},
	Down:     {"down", "Down", "↓", player.Down, []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyS}, PadDown},
	Jump:     {"jump", "Jump", "Jump", player.Jump, []ebiten.Key{ebiten.KeySpace, ebiten.KeyC}, PadSouth},
	Dash:     {"dash", "Dash", "Dash", player.Dash, []ebiten.Key{ebiten.KeyX, ebiten.KeyShiftLeft, ebiten.KeyShiftRight}, PadWest},
	Attack:   {"attack", "Attack", "Attack", player.Attack, []ebiten.Key{ebiten.KeyZ, ebiten.KeyJ}, PadEast},
	Howl:     {"howl", "Howl", "Howl", player.Howl, []ebiten.Key{ebiten.KeyF, ebiten.KeyI}, PadRightShoulder},
	ShortHop: {"short_hop", "Short hop", "Hop", 0, []ebiten.Key{ebiten.KeyV}, PadNorth},
	Retry:    {"retry", "Retry", "Retry", player.Retry, []ebiten.Key{ebiten.KeyR}, PadBack},
	Pause:    {"pause", "Pause", "Pause", 0, []ebiten.Key{ebiten.KeyEscape}, PadStart},
}

// String is the action's name in files and in a sign's placeholders.
func (a Action) String() string { return actionTable[a].name }

// Label is the action's name in menus.
func (a Action) Label() string { return actionTable[a].label }

// actions is a set of actions, and of the meanings that only menus have.
type actions uint16

const (
	goLeft     actions = 1 << Left
	goRight    actions = 1 << Right
	goUp       actions = 1 << Up
	goDown     actions = 1 << Down
	directions         = goLeft | goRight | goUp | goDown
	moves              = directions | 1<<Jump | 1<<Dash | 1<<Attack | 1<<ShortHop

	menuConfirm actions = 1 << ActionCount
	menuBack            = menuConfirm << 1
	menuReset           = menuConfirm << 2
)

func (a Action) set() actions       { return 1 << a }
func (s actions) has(a Action) bool { return s&a.set() != 0 }

func (s actions) buttons() (buttons player.Buttons) {
	for action := range ActionCount {
		if s.has(action) {
			buttons |= actionTable[action].move
		}
	}
	return buttons
}

// menuMeaning is what a control does in menus. A fixed meaning wins over the bound one, so that no
// set of bindings can shut the player out.
func menuMeaning(control Control, bound actions) actions {
	switch control {
	case Key(ebiten.KeyArrowLeft), Button(PadLeft):
		return goLeft
	case Key(ebiten.KeyArrowRight), Button(PadRight):
		return goRight
	case Key(ebiten.KeyArrowUp), Button(PadUp):
		return goUp
	case Key(ebiten.KeyArrowDown), Button(PadDown):
		return goDown
	case Key(ebiten.KeyEnter), Key(ebiten.KeyNumpadEnter), Button(PadSouth):
		return menuConfirm
	case Key(ebiten.KeyEscape), Button(PadEast):
		return menuBack
	case Key(ebiten.KeyBackspace), Key(ebiten.KeyDelete), Button(PadNorth):
		return menuReset
	}
	if bound.has(Jump) {
		return menuConfirm
	}
	return bound & directions
}
