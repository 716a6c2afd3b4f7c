package progress

import "github.com/coyote/coyote/settings"

// Class says how much help a run had. A greater Class had more.
type Class uint8

// The classes, each with records of its own.
const (
	Strict Class = iota
	Standard
	Assisted
)

// String is the class's name, as stored.
func (c Class) String() string { return [...]string{"strict", "standard", "assisted"}[c] }

// Classify takes the values as the player chose them, before any touch leniency is added.
func Classify(values settings.Values) Class {
	standard := settings.Defaults()
	capped := values
	for key := range settings.Keys() {
		if key.Info().Group == settings.Leniency {
			capped.Set(key, min(values.Get(key), standard.Get(key)))
		}
	}
	if !values.Matches(&capped, settings.Leniency) ||
		!values.Matches(&standard, settings.Assists) ||
		!values.Matches(&standard, settings.Movement) ||
		values.Get(settings.GameSpeed) < standard.Get(settings.GameSpeed) ||
		values.On(settings.DashAimPause) {
		return Assisted
	}
	if preset, _ := values.Preset(); preset == settings.Strict {
		return Strict
	}
	return Standard
}

// With gives the class of a run that was c and goes on under values: the more assisted of the two.
func (c Class) With(values settings.Values) Class { return max(c, Classify(values)) }

// Classes lists the classes of record, the strictest first.
func Classes() [3]Class { return [...]Class{Strict, Standard, Assisted} }

// Over gives the settings that a level is played with: the player's choices on top of the level's standard.
// An assist adds to the standard's, and a leniency that was made wider or narrower is never made less so.
func Over(standard, chosen settings.Values) settings.Values {
	for key := range settings.Keys() {
		own, base, usual := chosen.Get(key), standard.Get(key), key.Info().Default
		switch group := key.Info().Group; {
		case base == usual:
		case own == usual:
			chosen.Set(key, base)
		case group == settings.Assists:
			chosen.Set(key, base+own-usual)
		case group == settings.Leniency && own > usual:
			chosen.Set(key, max(own, base))
		case group == settings.Leniency:
			chosen.Set(key, min(own, base))
		}
	}
	return chosen
}
