// Package settings describes every setting once: its key, unit, range, default and help. Menus,
// flags and files are all driven from that table.
package settings

import (
	"fmt"
	"iter"
	"math"
	"strconv"
	"strings"
)

// Keys yields every setting in order.
func Keys() iter.Seq[Key] {
	return func(yield func(Key) bool) {
		for key := range keyCount {
			if !yield(key) {
				return
			}
		}
	}
}

// Lookup finds a setting by name, in any letter case.
func Lookup(name string) (Key, bool) {
	for key := range Keys() {
		if strings.EqualFold(table[key].name, name) {
			return key, true
		}
	}
	return 0, false
}

// Info describes the setting.
func (k Key) Info() Info { return table[k] }

// String is the setting's name.
func (k Key) String() string { return table[k].name }

// Range says in words which values the setting takes.
func (k Key) Range() string {
	switch info := table[k]; info.Unit {
	case Switch:
		return "true or false"
	case Count, Factor:
		return fmt.Sprintf("%g to %g", info.Min, info.Max)
	default:
		return fmt.Sprintf("%g to %g %s", info.Min, info.Max, info.Unit)
	}
}

// Values holds a value in range for every setting. The zero Values is not valid: start from Defaults.
type Values struct{ of [keyCount]float64 }

// Defaults gives every setting its default.
func Defaults() Values {
	var values Values
	for key := range Keys() {
		values.of[key] = table[key].Default
	}
	return values
}

// Get gives a setting's number; a switch is 0 or 1.
func (v *Values) Get(key Key) float64 { return v.of[key] }

// On reports whether a setting is above zero.
func (v *Values) On(key Key) bool { return v.of[key] > 0 }

// Set stores the value, or the nearest one that the setting takes.
func (v *Values) Set(key Key, value float64) {
	info := &table[key]
	if info.Unit == Count || info.Unit == Switch {
		value = math.Round(value)
	}
	if !math.IsNaN(value) {
		v.of[key] = max(info.Min, min(info.Max, value))
	}
}

// Text gives a setting's value as Parse reads it, which is also its JSON.
func (v *Values) Text(key Key) string {
	if table[key].Unit == Switch {
		return strconv.FormatBool(v.On(key))
	}
	return strconv.FormatFloat(v.of[key], 'f', -1, 64)
}

// Parse stores a value given as text. An error names the key and changes nothing.
func (v *Values) Parse(name, text string) error {
	name, text = strings.TrimSpace(name), strings.TrimSpace(text)
	key, ok := Lookup(name)
	if !ok {
		return fmt.Errorf("unknown setting %q; `coyote settings` lists them", name)
	}
	info := &table[key]
	if info.Unit == Switch {
		switch strings.ToLower(text) {
		case "true", "on", "yes", "1":
			v.of[key] = 1
		case "false", "off", "no", "0":
			v.of[key] = 0
		default:
			return fmt.Errorf("%s is true or false, not %q", key, text)
		}
		return nil
	}
	value, err := strconv.ParseFloat(text, 64)
	switch {
	case err != nil || math.IsNaN(value):
		return fmt.Errorf("%s takes a number, %s, not %q; write it like %g", key, key.Range(), text, info.Default)
	case value < info.Min || value > info.Max:
		return fmt.Errorf("%s is %s, which is outside %s", key, text, key.Range())
	case info.Unit == Count && value != math.Trunc(value):
		return fmt.Errorf("%s takes a whole number, not %s", key, text)
	}
	v.Set(key, value)
	return nil
}
