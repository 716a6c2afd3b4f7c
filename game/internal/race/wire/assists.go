package wire

import (
	"fmt"

	"github.com/coyote/coyote/settings"
)

// Assists is the settings that a racer has for the whole of a race.
type Assists struct {
	// Changed holds those that are off their defaults, by key.
	Changed map[string]float64 `json:"changed,omitempty"`
	// Touch says that a touch screen widens their windows.
	Touch bool `json:"touch,omitempty"`
}

// bearsOnRace holds for what the simulation or a run's class depends on.
func bearsOnRace(key settings.Key) bool {
	return key.Info().Group.Simulated() || key == settings.GameSpeed || key == settings.DashAimPause
}

// AssistsOf takes the values as the player chose them, before any touch leniency is added.
func AssistsOf(values *settings.Values, touch bool) Assists {
	a := Assists{Changed: map[string]float64{}, Touch: touch}
	for key := range settings.Keys() {
		if bearsOnRace(key) && values.Get(key) != key.Info().Default {
			a.Changed[key.String()] = values.Get(key)
		}
	}
	return a
}

// Over gives the values with these in place of all that bears on a race.
func (a Assists) Over(values settings.Values) settings.Values {
	for key := range settings.Keys() {
		if value, changed := a.Changed[key.String()]; changed {
			values.Set(key, value)
		} else if bearsOnRace(key) {
			values.Set(key, key.Info().Default)
		}
	}
	return values
}

// Slowed holds where the racer's game falls behind the clock.
func (a Assists) Slowed() bool {
	values := a.Over(settings.Defaults())
	return values.Get(settings.GameSpeed) < 100 || values.On(settings.DashAimPause)
}

func (a Assists) check() error {
	for name := range a.Changed {
		if key, known := settings.Lookup(name); !known || key.String() != name || !bearsOnRace(key) {
			return fmt.Errorf("%.40q is not a setting of this version's races", name)
		}
	}
	return nil
}
