//go:build !js

package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/settings"
)

// tuningFlags change settings for one run of the program.
type tuningFlags struct {
	Profile string   `help:"Take settings from this JSON file, as 'coyote settings --json' prints them." placeholder:"FILE"`
	Preset  string   `help:"Then set leniency: strict, fighter, precision, standard, adventure or assist." placeholder:"NAME"`
	Set     []string `help:"Then set one key. May be repeated." sep:"none" placeholder:"KEY=VALUE"`
}

// check finds a mistake in the flags before any map is read.
func (f *tuningFlags) check() error { return f.apply(new(settings.Defaults())) }

// valuesFor gives a level's standard with the flags applied.
func (f *tuningFlags) valuesFor(lv *level.Level) (settings.Values, error) {
	values := lv.Standard()
	err := f.apply(&values)
	return values, err
}

// apply applies the profile, the preset and the single keys, in that order.
func (f *tuningFlags) apply(values *settings.Values) error {
	if f.Profile != "" {
		if err := applyProfile(f.Profile, values); err != nil {
			return err
		}
	}
	if f.Preset != "" {
		if err := values.ApplyPreset(settings.Preset(f.Preset)); err != nil {
			return usageError{fmt.Errorf("--preset: %w", err)}
		}
	}
	for _, assignment := range f.Set {
		key, value, ok := strings.Cut(assignment, "=")
		if !ok {
			return usageError{fmt.Errorf("--set %s: no value; write KEY=VALUE, such as coyote_ms=100", assignment)}
		}
		if err := values.Parse(key, value); err != nil {
			return usageError{fmt.Errorf("--set: %w", err)}
		}
	}
	return nil
}

func applyProfile(path string, values *settings.Values) error {
	data, err := readFile(path, "profile")
	if err != nil {
		return err
	}
	err = values.ApplyProfile(data)
	if _, badValue := errors.AsType[settings.ValueError](err); badValue {
		return usageError{fmt.Errorf("%s: %w", path, err)}
	}
	if err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}
