package store

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
)

type object = map[string]json.RawMessage

// rewrite changes a file's value, and gives its new text. Only what change altered differs, so keys that T does
// not know and values that it could not read survive; it reports having replaced one of the latter.
func rewrite[T any](file *parsed[T], version int, change func(*T)) (text []byte, replacedUnread bool, err error) {
	before, err := json.Marshal(&file.value)
	if err != nil {
		return nil, false, err
	}
	change(&file.value)
	after, err := json.Marshal(&file.value)
	if err != nil {
		return nil, false, err
	}
	// The usual file holds nothing that T does not. Patching costs more than all the rest, and in the
	// browser a save shares its thread with the game.
	if file.text == nil || bytes.Equal(file.text, layOut(before, version)) {
		return layOut(after, version), false, nil
	}
	var p patcher
	fields := p.objects(asObject(file.text), asObject(before), asObject(after))
	delete(fields, versionKey)
	return layOut(encode(fields), version), p.replacedUnread, nil
}

// withUnknownKeys adds to a file's text whatever another file holds beyond T, in the parts that both have.
func withUnknownKeys[T any](text []byte, other parsed[T], version int) []byte {
	known, _ := json.Marshal(&other.value) // rewrite has just written a T
	var p patcher
	fields := p.objects(asObject(other.text), asObject(known), asObject(text))
	delete(fields, versionKey)
	if grown := layOut(encode(fields), version); !sameJSON(grown, text) {
		return grown
	}
	return text
}

// sameJSON ignores spacing and the order of keys.
func sameJSON(a, b []byte) bool {
	var first, second any
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}

// layOut turns a compact object into a file's text, with the version at the top.
func layOut(fields []byte, version int) []byte {
	compact := fmt.Appendf(nil, "{%q:%d}", versionKey, version)
	if rest, hasFields := bytes.CutPrefix(fields, []byte(`{"`)); hasFields {
		compact = slices.Concat(compact[:len(compact)-1], []byte(`,"`), rest)
	}
	var text bytes.Buffer
	_ = json.Indent(&text, compact, "", "  ") // fields came from json.Marshal
	return append(text.Bytes(), '\n')
}

// patcher carries the difference between before and after, as T writes them, over to stored.
type patcher struct{ replacedUnread bool }

func (p *patcher) value(stored, before, after json.RawMessage) json.RawMessage {
	switch {
	case stored == nil:
		return after
	case bytes.Equal(before, after):
		return stored
	case stored[0] == '{' && after[0] == '{':
		return encode(p.objects(asObject(stored), asObject(before), asObject(after)))
	case stored[0] == '[' && after[0] == '[':
		return encode(p.lists(asList(stored), asList(before), asList(after)))
	}
	p.replacedUnread = p.replacedUnread || !bytes.Equal(stored, before)
	return after
}

func (p *patcher) objects(stored, before, after object) object {
	for key := range before {
		if after[key] == nil {
			delete(stored, key)
		}
	}
	for key, value := range after {
		stored[key] = p.value(stored[key], before[key], value)
	}
	return stored
}

// lists follows an unchanged item wherever it has moved, and a changed one that kept its place.
func (p *patcher) lists(stored, before, after []json.RawMessage) []json.RawMessage {
	if len(stored) != len(before) {
		return after
	}
	places := map[string][]int{}
	for i, item := range before {
		places[string(item)] = append(places[string(item)], i)
	}
	placed, taken := make([]bool, len(after)), make([]bool, len(before))
	for i, item := range after {
		if from := places[string(item)]; len(from) > 0 {
			places[string(item)] = from[1:]
			after[i], placed[i], taken[from[0]] = stored[from[0]], true, true
		}
	}
	for i := range min(len(before), len(after)) {
		if !placed[i] && !taken[i] {
			after[i] = p.value(stored[i], before[i], after[i])
		}
	}
	return after
}

// asObject takes anything but an object for an empty one.
func asObject(text []byte) (fields object) {
	if json.Unmarshal(text, &fields) != nil || fields == nil {
		return object{}
	}
	return fields
}

func asList(text []byte) (items []json.RawMessage) {
	_ = json.Unmarshal(text, &items) // anything but a list is an empty one
	return items
}

func encode[V object | []json.RawMessage | []string | string](value V) json.RawMessage {
	text, _ := json.Marshal(value) // these types hold nothing but valid JSON
	return text
}
