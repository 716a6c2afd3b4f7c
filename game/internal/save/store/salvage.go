package store

import (
	"bytes"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// salvage reads a file in which T refuses some values. It gives the offset of one that is
// lost, which is nothingLost if they were only spelled another way.
func salvage[T any](text []byte) (value T, lostAt int, err error) {
	accepts := func(file json.RawMessage) bool { return json.Unmarshal(file, new(T)) == nil }
	usable, lostAt := usablePart(text, accepts)
	err = json.Unmarshal(usable, &value)
	return value, lostAt, err
}

const nothingLost = -1

// usablePart narrows a refusal down to a field, an item or a word. Accepts tries a value in this one's place.
func usablePart(value json.RawMessage, accepts func(json.RawMessage) bool) (usable json.RawMessage, lostAt int) {
	lostAt = nothingLost
	mend := func(part json.RawMessage, alone func(json.RawMessage) json.RawMessage) json.RawMessage {
		if accepts(alone(part)) {
			return part
		}
		mended, within := usablePart(part, func(other json.RawMessage) bool { return accepts(alone(other)) })
		if within != nothingLost && lostAt == nothingLost {
			lostAt = bytes.Index(value, part) + within
		}
		return mended
	}
	switch first := bytes.TrimSpace(value)[0]; {
	case first == '{' && accepts([]byte("{}")):
		fields := asObject(value)
		for _, name := range slices.Sorted(maps.Keys(fields)) {
			fields[name] = mend(fields[name], func(field json.RawMessage) json.RawMessage { return encode(object{name: field}) })
		}
		return encode(fields), lostAt
	case first == '[' && accepts([]byte("[]")):
		items := asList(value)
		for i, item := range items {
			items[i] = mend(item, func(item json.RawMessage) json.RawMessage { return encode([]json.RawMessage{item}) })
		}
		return encode(items), lostAt
	}
	if plain := plainSpelling(value); plain != nil && accepts(plain) {
		return plain, nothingLost
	}
	var text string
	if accepts([]byte(`""`)) && json.Unmarshal(value, &text) == nil {
		words := slices.DeleteFunc(strings.Fields(text), func(word string) bool { return !accepts(encode(word)) })
		return encode(strings.Join(words, " ")), 0
	}
	return []byte("null"), 0
}

// plainSpelling gives 3 for "3" or 3.0, and true for "true", as other programs write them. Anything else gives nil.
func plainSpelling(value json.RawMessage) json.RawMessage {
	text := string(bytes.Trim(value, `"`))
	if text == "true" || text == "false" {
		return []byte(text)
	}
	if number, err := strconv.ParseFloat(text, 64); err == nil && json.Valid([]byte(text)) {
		return strconv.AppendFloat(nil, number, 'f', -1, 64)
	}
	return nil
}
