package settings

import (
	"fmt"
	"math"
	"strings"
)

// Preset names a set of values for the Leniency group.
type Preset string

// The presets that other rules refer to.
const (
	Strict   Preset = "strict"
	Standard Preset = "standard"
)

var presets = [...]struct {
	name               Preset
	coyoteMs, bufferMs float64
}{
	{Strict, 0, 0},
	{"fighter", 33, 83},
	{"precision", 83, 100},
	{Standard, 100, 120},
	{"adventure", 130, 170},
	{"assist", 183, 233},
}

// touchLeniencyMs makes up for a button that the thumb cannot feel.
const touchLeniencyMs = 33

// Presets lists the presets from the least forgiving to the most.
func Presets() []Preset {
	names := make([]Preset, len(presets))
	for i, preset := range presets {
		names[i] = preset.name
	}
	return names
}

// ApplyPreset sets every leniency setting, and no other.
func (v *Values) ApplyPreset(name Preset) error {
	var known []string
	for _, preset := range presets {
		if !strings.EqualFold(string(preset.name), string(name)) {
			known = append(known, string(preset.name))
			continue
		}
		for key := range Keys() {
			if table[key].Group != Leniency {
				continue
			}
			if v.of[key] = table[key].Default; preset.name == Strict {
				v.of[key] = 0
			}
		}
		v.of[CoyoteMs], v.of[JumpBufferMs] = preset.coyoteMs, preset.bufferMs
		return nil
	}
	return fmt.Errorf("unknown preset %q; the presets are %s", name, strings.Join(known, ", "))
}

// Preset gives the preset that the leniency settings amount to, comparing durations in whole ticks.
func (v *Values) Preset() (Preset, bool) {
	for _, preset := range presets {
		candidate := *v
		if candidate.ApplyPreset(preset.name) == nil && candidate.Matches(v, Leniency) {
			return preset.name, true
		}
	}
	return "", false
}

// Matches reports whether a group's settings act alike in both: durations count in whole ticks.
func (v *Values) Matches(other *Values, group Group) bool {
	for key := range Keys() {
		a, b := v.of[key], other.of[key]
		if table[key].Unit == Milliseconds {
			a, b = math.Round(a*60/1000), math.Round(b*60/1000)
		}
		if table[key].Group == group && a != b {
			return false
		}
	}
	return true
}

// ForTouch gives the values to play with on a touch screen: wider windows, except under Strict.
func (v *Values) ForTouch() Values {
	touch := *v
	if preset, _ := v.Preset(); preset != Strict {
		touch.Set(CoyoteMs, v.of[CoyoteMs]+touchLeniencyMs)
		touch.Set(JumpBufferMs, v.of[JumpBufferMs]+touchLeniencyMs)
	}
	return touch
}
