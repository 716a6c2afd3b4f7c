package input

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// MaxBindings is how many controls of one device an action takes.
const MaxBindings = 4

// Bindings says which controls do what. Every action has a key and a pad button, and no control has
// two actions. Start from DefaultBindings; values can be copied and compared.
type Bindings struct{ of [Pad + 1][ActionCount]slots }

type slots struct {
	controls [MaxBindings]Control
	count    int
}

func (s *slots) list() []Control { return s.controls[:s.count] }

func (s *slots) add(control Control) {
	if s.count < MaxBindings {
		s.controls[s.count] = control
		s.count++
	}
}

func (s *slots) remove(control Control) {
	s.count = len(slices.DeleteFunc(s.list(), func(c Control) bool { return c == control }))
}

// DefaultBindings gives the controls of a new player.
func DefaultBindings() (b Bindings) {
	for action := range ActionCount {
		for _, key := range actionTable[action].keys {
			b.of[Keyboard][action].add(Key(key))
		}
		b.of[Pad][action].add(Button(actionTable[action].button))
	}
	return b
}

// Of lists an action's controls on Keyboard or Pad. The list is valid until the bindings change.
func (b *Bindings) Of(action Action, device Device) []Control { return b.of[device][action].list() }

// ActionOf gives the action that a control is bound to.
func (b *Bindings) ActionOf(control Control) (Action, bool) {
	for action := range ActionCount {
		if slices.Contains(b.Of(action, control.device), control) {
			return action, true
		}
	}
	return 0, false
}

// Outcome says how a change of bindings went.
type Outcome uint8

// The outcomes of Bind.
const (
	// Bound means that no other action was touched.
	Bound Outcome = iota
	// Taken means that the other action lost the control, and has more.
	Taken
	// Swapped means that the other action lost its only control, and was given one in exchange.
	Swapped
	// Refused means that nothing changed: the control is reserved, or there was none to exchange.
	Refused
)

// Conflict reports what Bind did to another action.
type Conflict struct {
	Outcome Outcome
	Other   Action
	// Given is what Other received in a swap.
	Given Control
}

// Bind puts a control in one of an action's places, counted as in Of. A place past the last adds the
// control, and an action that is full then loses its last.
func (b *Bindings) Bind(action Action, place int, control Control) Conflict {
	other, inUse := b.ActionOf(control)
	switch {
	case inUse && other == action:
		return Conflict{}
	case control.reserved():
		return Conflict{Outcome: Refused, Other: other}
	}
	mine, theirs := &b.of[control.device][action], &b.of[control.device][other]
	if action == Pause && control.device == Keyboard {
		place = max(place, 1) // Esc keeps the first place
	}
	place = max(0, min(place, mine.count, MaxBindings-1))
	var conflict Conflict
	switch {
	case inUse && theirs.count > 1:
		theirs.remove(control)
		conflict = Conflict{Outcome: Taken, Other: other}
	case inUse:
		place = min(place, mine.count-1)
		given := mine.controls[place]
		if given.reserved() {
			return Conflict{Outcome: Refused, Other: other}
		}
		theirs.controls[0] = given
		conflict = Conflict{Swapped, other, given}
	}
	mine.controls[place], mine.count = control, max(mine.count, place+1)
	return conflict
}

// Unbind frees a control, unless it is reserved or the last that its action has.
func (b *Bindings) Unbind(control Control) bool {
	action, inUse := b.ActionOf(control)
	bound := &b.of[control.device][action]
	if !inUse || bound.count == 1 || control.reserved() {
		return false
	}
	bound.remove(control)
	return true
}

// Reset restores the defaults of Keyboard or Pad.
func (b *Bindings) Reset(device Device) { b.of[device] = DefaultBindings().of[device] }

// Names gives the bindings as plain data, from an action's name to its controls' names.
func (b *Bindings) Names() (keys, buttons map[string][]string) {
	names := [...]map[string][]string{Keyboard: {}, Pad: {}}
	for device, named := range names {
		for action := range ActionCount {
			for _, control := range b.of[device][action].list() {
				named[action.String()] = append(named[action.String()], control.String())
			}
		}
	}
	return names[Keyboard], names[Pad]
}

// BindingsFrom reads what Names gave, or any part of it. Unknown names are passed over, and an action
// that is left with nothing gets its defaults, or failing those a free control.
func BindingsFrom(keys, buttons map[string][]string) (b Bindings) {
	b.of[Keyboard][Pause].add(Key(ebiten.KeyEscape))
	b.read(Keyboard, keys)
	b.read(Pad, buttons)
	return b
}

func (b *Bindings) read(device Device, names map[string][]string) {
	for action := range ActionCount {
		for _, name := range names[action.String()] {
			if control, ok := parseControl(device, name); ok {
				b.addIfFree(action, control)
			}
		}
	}
	defaults := DefaultBindings()
	for action := range ActionCount {
		if b.of[device][action].count == 0 {
			for _, control := range defaults.Of(action, device) {
				b.addIfFree(action, control)
			}
		}
	}
	for action := range ActionCount {
		for code := 0; b.of[device][action].count == 0; code++ {
			if device == Pad && code == padButtonCount {
				b.Reset(device)
				return
			}
			b.addIfFree(action, Control{device, code})
		}
	}
}

func (b *Bindings) addIfFree(action Action, control Control) {
	if _, inUse := b.ActionOf(control); !inUse && !control.reserved() {
		b.of[control.device][action].add(control)
	}
}
