package store

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const versionKey = "version"

// parsed is a usable file. The zero parsed stands for no file.
type parsed[T any] struct {
	value   T
	text    []byte
	badLine int // of the first value that T cannot hold, or 0
}

// damage is the error of a file that is not a document at all. Its line is 0 when unknown.
type damage struct{ line int }

func (d damage) Error() string {
	if d.line == 0 {
		return "damaged"
	}
	return fmt.Sprintf("damaged at line %d", d.line)
}

func parse[T any](data []byte, newestVersion int) (parsed[T], error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return parsed[T]{}, damage{}
	}
	hasLines := bytes.Contains(text, []byte("\n"))
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:max(0, offset-1)], []byte("\n")) }

	var header *struct{ Version json.Number }
	err = json.Unmarshal(text, &header)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && hasLines {
		return parsed[T]{}, damage{lineAt(syntax.Offset)}
	}
	if err != nil || header == nil {
		return parsed[T]{}, damage{}
	}
	if version, _ := header.Version.Float64(); version > float64(newestVersion) {
		return parsed[T]{}, errNewer
	}

	file := parsed[T]{text: text}
	err = json.Unmarshal(text, &file.value) // it passes over a value of the wrong kind and reads on
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case err == nil:
	case ok && mismatch.Type.Kind() == reflect.Map && !strings.Contains(mismatch.Field, "."):
		return parsed[T]{}, damage{} // not one value: a whole table is gone
	case ok:
		file.badLine = lineAt(mismatch.Offset)
	default: // a type that reads itself has refused a value, which stops the reading
		var offset int
		if file.value, offset, err = salvage[T](text); err != nil {
			return parsed[T]{}, damage{}
		}
		file.badLine = lineAt(int64(offset + 1))
	}
	return file, nil
}
