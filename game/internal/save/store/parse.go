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

// damagedError is the error of a file that is not a document at all. Its line is 0 when unknown.
type damagedError struct {
	line  int
	cause string
}

func (d damagedError) Error() string {
	if d.line == 0 {
		return "damaged: " + d.cause
	}
	return fmt.Sprintf("damaged at line %d: %s", d.line, d.cause)
}

func parse[T any](data []byte, newestVersion int) (parsed[T], error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return parsed[T]{}, damagedError{cause: err.Error()}
	}
	hasLines := bytes.Contains(text, []byte("\n"))
	lineAt := func(offset int64) int { return 1 + bytes.Count(text[:max(0, offset-1)], []byte("\n")) }

	var header *struct{ Version json.Number }
	err = json.Unmarshal(text, &header)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok && hasLines {
		return parsed[T]{}, damagedError{lineAt(syntax.Offset), err.Error()}
	}
	if err != nil || header == nil {
		return parsed[T]{}, damagedError{cause: "it is not a whole JSON object with a number for its version"}
	}
	if version, _ := header.Version.Float64(); version > float64(newestVersion) {
		return parsed[T]{}, errNewer
	}

	file := parsed[T]{text: text}
	if err = json.Unmarshal(text, &file.value); err == nil {
		return file, nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Type.Kind() == reflect.Map && !strings.Contains(mismatch.Field, ".") {
		return parsed[T]{}, damagedError{cause: mismatch.Field + " is not an object"} // not one value: a whole table is gone
	}
	var lostAt int
	if file.value, lostAt, err = salvage[T](text); err != nil {
		return parsed[T]{}, damagedError{cause: err.Error()}
	}
	if lostAt != nothingLost {
		file.badLine = lineAt(int64(lostAt + 1))
	}
	return file, nil
}
