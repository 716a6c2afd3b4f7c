package store

import (
	"encoding/json"
	"maps"
	"slices"
)

// Bindings gives, by the action's name, the names of physical keys and of pad buttons.
type Bindings struct{ Keys, Pad map[string][]string }

func (b Bindings) clone() Bindings { return Bindings{cloneTable(b.Keys), cloneTable(b.Pad)} }

func (b Bindings) equal(other Bindings) bool {
	return maps.EqualFunc(b.Keys, other.Keys, slices.Equal) && maps.EqualFunc(b.Pad, other.Pad, slices.Equal)
}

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
		if !isSaved {
			old = usual
		}
		isUsual := hasDefault && slices.Equal(usual, names)
		if isUsual && !isSaved || !isUsual && isSaved && slices.Equal(old, names) {
			continue
		}
		names = append([]string{}, names...)
		if saved[action] = names; isUsual {
			delete(saved, action)
		}
		change = append(change, settingsEdit{name: action, rebinding: &rebinding{table, old, names, usual, hasDefault}})
	}
	return change
}

// rebinding is a change of one action's controls, which means the same on top of another copy's.
type rebinding struct {
	table           string
	from, to, usual []string
	hasDefault      bool
}

// onto gives what to store in place of stored, where nil stands for the default controls.
func (r *rebinding) onto(stored json.RawMessage) json.RawMessage {
	current := controlsIn(stored)
	if current == nil {
		current = r.usual
	}
	next := slices.Concat(without(r.to, without(r.from, current)), without(current, r.from, r.to))
	if len(next) == 0 {
		next = r.to // the two copies took one each of the last two
	}
	if r.hasDefault && slices.Equal(next, r.usual) {
		return nil
	}
	return encode(next)
}

// mergeBindings adds to one table the controls of another that it has no use for yet.
func mergeBindings(into, from object) object {
	var taken []string
	for _, names := range into {
		taken = append(taken, controlsIn(names)...)
	}
	for action, names := range from {
		if free := without(controlsIn(names), taken); len(free) > 0 {
			into[action] = encode(append(controlsIn(into[action]), free...))
		}
	}
	return into
}

func controlsIn(list json.RawMessage) (names []string) {
	if json.Unmarshal(list, &names) != nil {
		return nil
	}
	return names
}

func without(names []string, unwanted ...[]string) []string {
	all := slices.Concat(unwanted...)
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(all, name) })
}
