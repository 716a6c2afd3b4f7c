package settings

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// profileVersion is the newest profile format. A profile that states no version is version 1.
const profileVersion = 1

// ValueError is a profile's unknown key or unusable value, as opposed to a file that is no profile.
type ValueError struct{ error }

// Profile gives every setting as one JSON object, key to value.
func (v *Values) Profile() []byte {
	text, separator := []byte("{"), ""
	for key := range Keys() {
		text = fmt.Appendf(text, "%s%q:%s", separator, key, v.Text(key))
		separator = ","
	}
	return append(text, "}\n"...)
}

// ApplyProfile stores the settings that a profile holds, which may be any part of what Profile
// gives. On an error it changes nothing.
func (v *Values) ApplyProfile(data []byte) error {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return err
	}
	var fields map[string]json.RawMessage
	err = json.Unmarshal(data, &fields)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fmt.Errorf("line %d: not JSON: %w", 1+bytes.Count(data[:max(0, syntax.Offset-1)], []byte("\n")), err)
	}
	if err != nil || fields == nil {
		return errors.New(`a profile is one JSON object, such as {"coyote_ms": 100}`)
	}
	if stated, ok := fields["version"]; ok {
		var version float64
		if json.Unmarshal(bytes.Trim(stated, `"`), &version) != nil || version != profileVersion {
			return fmt.Errorf("profile version %q is not one that this game reads (%d); update the game", stated, profileVersion)
		}
		delete(fields, "version")
	}
	next := *v
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if err := next.Parse(name, string(bytes.Trim(fields[name], `"`))); err != nil {
			return ValueError{err}
		}
	}
	*v = next
	return nil
}
