package store

import (
	"github.com/coyote/coyote/settings"
)

// Settings is what the player has chosen, with the command line's overrides on top.
// Its methods belong to one goroutine, and never wait for storage.
type Settings struct {
	document        *Document[object, settingsChange]
	saved           settings.Values
	overridden      settings.Values // what the overrides last made of saved
	effective       settings.Values
	reclaimed       map[settings.Key]bool // changed by the player since it was overridden
	unusable        map[settings.Key]bool // the file has a bad value, which even choosing the default must replace
	bindings        Bindings
	defaultBindings Bindings
	revision        uint64
}

// OpenSettings reads settings.json.
func OpenSettings(s *Store) *Settings {
	chosen := &Settings{document: OpenDocument(s, settingsFormat()), reclaimed: map[settings.Key]bool{}, revision: 1}
	chosen.read()
	chosen.overridden, chosen.effective = chosen.saved, chosen.saved
	chosen.document.onArrival = chosen.reread
	return chosen
}

// reread takes in another copy's choices, or imported ones, where this copy has no override.
func (s *Settings) reread() {
	saved, bindings, next := s.saved, s.bindings, s.effective
	s.read()
	for key := range settings.Keys() {
		// Each window fills the display or not by itself.
		if key != settings.Fullscreen && next.Get(key) == saved.Get(key) {
			next.Set(key, s.saved.Get(key))
		}
	}
	if s.adopt(next); !bindings.equal(s.bindings) {
		s.revision++
	}
}

// Values gives the values in effect now.
func (s *Settings) Values() settings.Values { return s.effective }

// Get gives one value in effect now.
func (s *Settings) Get(key settings.Key) float64 { return s.effective.Get(key) }

// Revision is never 0, and grows whenever Values or Bindings change.
func (s *Settings) Revision() uint64 { return s.revision }

// Arrivals grows whenever another copy's choices, or imported ones, have been taken in.
func (s *Settings) Arrivals() uint64 { return s.document.Arrivals() }

// Set saves the player's choice, or the nearest value in range, and ends any override of the key.
func (s *Settings) Set(key settings.Key, value float64) {
	chosen := s.effective
	chosen.Set(key, value)
	s.SetKeys(chosen, key)
}

// SetKeys is Set for several keys, which are saved together, with their values in chosen.
func (s *Settings) SetKeys(chosen settings.Values, keys ...settings.Key) {
	next := s.effective
	var change settingsChange
	for _, key := range keys {
		value := chosen.Get(key)
		next.Set(key, value)
		s.reclaimed[key] = true
		if s.saved.Get(key) != value || s.unusable[key] {
			delete(s.unusable, key)
			s.saved.Set(key, value)
			change = append(change, valueEdit(&chosen, key))
		}
	}
	if change != nil {
		s.document.Change(change)
	}
	s.adopt(next)
}

// ApplyPreset chooses every leniency setting.
func (s *Settings) ApplyPreset(preset settings.Preset) error {
	chosen := s.effective
	if err := chosen.ApplyPreset(preset); err != nil {
		return err
	}
	s.SetKeys(chosen, keysOf(settings.Leniency)...)
	return nil
}

func keysOf(group settings.Group) (keys []settings.Key) {
	for key := range settings.Keys() {
		if key.Info().Group == group {
			keys = append(keys, key)
		}
	}
	return keys
}

// Override replaces the overrides with whatever apply does to the saved values; they are never saved.
// A key that the player has changed stays theirs until its override takes a new value.
// If apply fails, nothing changes.
func (s *Settings) Override(apply func(*settings.Values) error) error {
	overridden := s.saved
	if err := apply(&overridden); err != nil {
		return err
	}
	next := overridden
	for key := range s.reclaimed {
		if overridden.Get(key) == s.overridden.Get(key) {
			next.Set(key, s.saved.Get(key))
		} else {
			delete(s.reclaimed, key)
		}
	}
	s.overridden = overridden
	s.adopt(next)
	return nil
}

func (s *Settings) adopt(next settings.Values) {
	if next != s.effective {
		s.effective = next
		s.revision++
	}
}
