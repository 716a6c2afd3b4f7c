package store

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
)

// salvage reads a file without the values that T refuses, and gives the offset of the first of them.
func salvage[T any](text []byte) (value T, offset int, err error) {
	accepts := func(file json.RawMessage) bool { return json.Unmarshal(file, new(T)) == nil }
	usable, offset := usablePart(text, accepts)
	err = json.Unmarshal(usable, &value)
	return value, offset, err
}

// usablePart narrows a refusal down to a field, an item or a word. Accepts tries a value in this one's place.
func usablePart(value json.RawMessage, accepts func(json.RawMessage) bool) (usable json.RawMessage, offset int) {
	offset = len(value)
	mend := func(part json.RawMessage, alone func(json.RawMessage) json.RawMessage) json.RawMessage {
		if accepts(alone(part)) {
			return part
		}
		mended, within := usablePart(part, func(other json.RawMessage) bool { return accepts(alone(other)) })
		offset = min(offset, bytes.Index(value, part)+within)
		return mended
	}
	var text string
	switch first := bytes.TrimSpace(value)[0]; {
	case first == '{' && accepts([]byte("{}")):
		fields := asObject(value)
		for name, field := range fields {
			fields[name] = mend(field, func(field json.RawMessage) json.RawMessage { return encode(object{name: field}) })
		}
		return encode(fields), offset
	case first == '[' && accepts([]byte("[]")):
		items := asList(value)
		for i, item := range items {
			items[i] = mend(item, func(item json.RawMessage) json.RawMessage { return encode([]json.RawMessage{item}) })
		}
		return encode(items), offset
	case first == '"' && accepts([]byte(`""`)) && json.Unmarshal(value, &text) == nil:
		words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !accepts(encode(word)) })
		return encode(strings.Join(words, " ")), 0
	}
	return []byte("null"), 0
}
