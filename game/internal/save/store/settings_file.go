package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/coyote/coyote/settings"
)

const (
	settingsName = "settings.json"
	keysTable    = "keys"
	padTable     = "pad"
)

// settingsEdit stores one setting, where a nil value removes it, or else changes an action's bindings.
type settingsEdit struct {
	name      string
	value     json.RawMessage
	rebinding *rebinding
}

type settingsChange []settingsEdit

// The settings lie at the top level, as in a profile, so that a profile pasted in just works.
func settingsFormat() Format[object, settingsChange] {
	return Format[object, settingsChange]{Name: settingsName, Version: 1, Apply: editSettings, Merge: mergeSettings}
}

func editSettings(file *object, change settingsChange) {
	if *file == nil {
		*file = object{}
	}
	for _, edit := range change {
		if edit.rebinding == nil {
			setField(*file, edit.name, edit.value)
			continue
		}
		table := asObject((*file)[edit.rebinding.table])
		setField(table, edit.name, edit.rebinding.onto(table[edit.name]))
		(*file)[edit.rebinding.table] = encode(table)
	}
}

// mergeSettings takes the imported choices that the player has not made here.
func mergeSettings(into, from *object, _ RenamedBlobs) {
	if *into == nil {
		*into = object{}
	}
	chosen := slices.Collect(maps.Keys(*into))
	for name, value := range *from {
		switch {
		case spells(name, versionKey):
		case !slices.ContainsFunc(chosen, func(spelling string) bool { return spells(spelling, strings.TrimSpace(name)) }):
			(*into)[name] = value
		case name == keysTable || name == padTable:
			(*into)[name] = encode(mergeBindings(asObject((*into)[name]), asObject(value)))
		}
	}
}

func spells(spelling, name string) bool { return strings.EqualFold(strings.TrimSpace(spelling), name) }

func setField(fields object, name string, value json.RawMessage) {
	maps.DeleteFunc(fields, func(spelling string, _ json.RawMessage) bool { return spells(spelling, name) })
	if value != nil {
		fields[name] = value
	}
}

// valueEdit leaves a default out of the file, so that a better default reaches the player.
func valueEdit(values *settings.Values, key settings.Key) settingsEdit {
	if values.Get(key) == key.Info().Default {
		return settingsEdit{name: key.String()}
	}
	return settingsEdit{name: key.String(), value: json.RawMessage(values.Text(key))}
}

// read takes all that it can use from the file, and says what it could not.
func (s *Settings) read() {
	file := *s.document.Value()
	s.saved, s.unusable = settings.Defaults(), map[settings.Key]bool{}
	var problems []string
	for _, name := range slices.Sorted(maps.Keys(file)) {
		key, known := settings.Lookup(strings.TrimSpace(name))
		if known && s.saved.Parse(name, string(bytes.Trim(file[name], `"`))) != nil {
			s.unusable[key] = true
			problems = append(problems, fmt.Sprintf("%s must be %s", key, key.Range()))
		}
	}
	s.bindings.Keys, problems = readBindings(file, keysTable, problems)
	s.bindings.Pad, problems = readBindings(file, padTable, problems)
	if problems != nil {
		s.document.store.notices.post(settingsName+" value", problemsNotice(problems))
	}
}

func problemsNotice(problems []string) string {
	if len(problems) == 1 {
		return fmt.Sprintf("%s: %s. Using its default.", settingsName, problems[0])
	}
	return fmt.Sprintf("%s: %s (and %d more). Using their defaults.", settingsName, problems[0], len(problems)-1)
}

func readBindings(file object, table string, problems []string) (map[string][]string, []string) {
	bound := map[string][]string{}
	var actions object
	if file[table] != nil && json.Unmarshal(file[table], &actions) != nil {
		return bound, append(problems, table+" must be an object")
	}
	for _, action := range slices.Sorted(maps.Keys(actions)) {
		var names []string
		if json.Unmarshal(actions[action], &names) != nil {
			problems = append(problems, fmt.Sprintf("%s.%.20s must be a list of names", table, action))
		} else if names != nil {
			bound[action] = names
		}
	}
	return bound, problems
}
