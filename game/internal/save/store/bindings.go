package store

import "slices"

// Bindings gives, by the action's name, the names of physical keys and of pad buttons.
type Bindings struct{ Keys, Pad map[string][]string }

func (b Bindings) clone() Bindings { return Bindings{cloneTable(b.Keys), cloneTable(b.Pad)} }

func cloneTable(table map[string][]string) map[string][]string {
	clone := make(map[string][]string, len(table))
	for action, names := range table {
		clone[action] = slices.Clone(names)
	}
	return clone
}

// Bindings gives a copy of the saved bindings. An action that is absent has its default ones.
func (s *Settings) Bindings() Bindings { return s.bindings.clone() }

// UseDefaultBindings lets SetBindings save only the actions that differ from these, so that a
// whole table can be passed to it without freezing the defaults or undoing another copy's change.
func (s *Settings) UseDefaultBindings(defaults Bindings) { s.defaultBindings = defaults.clone() }

// SetBindings saves the actions that it names, and leaves the others as they are.
func (s *Settings) SetBindings(bindings Bindings) {
	change := append(
		rebind(keysTable, s.bindings.Keys, s.defaultBindings.Keys, bindings.Keys),
		rebind(padTable, s.bindings.Pad, s.defaultBindings.Pad, bindings.Pad)...)
	if len(change) > 0 {
		s.document.Change(change)
		s.revision++
	}
}

// rebind brings wanted into saved, and gives the edits that do the same to a table of the file.
func rebind(table string, saved, defaults, wanted map[string][]string) (change settingsChange) {
	for action, names := range wanted {
		old, isSaved := saved[action]
		usual, hasDefault := defaults[action]
		switch {
		case hasDefault && slices.Equal(usual, names):
			if isSaved {
				delete(saved, action)
				change = append(change, settingsEdit{table: table, name: action})
			}
		case !isSaved || !slices.Equal(old, names):
			saved[action] = append([]string{}, names...)
			change = append(change, settingsEdit{table, action, encode(saved[action])})
		}
	}
	return change
}
