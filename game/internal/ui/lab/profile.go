package lab

import (
	"fmt"

	"github.com/coyote/coyote/settings"
)

var profileNames = [...]string{"A", "B"}

// inProfile reports whether a setting is part of the feel, and not of the player's devices or comfort.
func inProfile(key settings.Key) bool {
	group := key.Info().Group
	return group.Simulated() || group == settings.Effects
}

// profiles are the two sets of values that the lab flips between. They are copies: nothing saves them.
type profiles struct {
	// replaced is both profiles as they were before the latest copy, reset or import, or nil.
	replaced *[2]settings.Values
	of       [2]settings.Values
	inUse    int
	// players is the player's own settings, as last seen.
	players settings.Values
}

// newProfiles makes A the player's settings, and B the same with no leniency.
func newProfiles(players *settings.Values) *profiles {
	return &profiles{of: [2]settings.Values{*players, withoutLeniency(*players)}, players: *players}
}

func withoutLeniency(values settings.Values) settings.Values {
	for key := range settings.Keys() {
		if key.Info().Group == settings.Leniency {
			values.Set(key, 0)
		}
	}
	return values
}

func (p *profiles) active() *settings.Values { return &p.of[p.inUse] }
func (p *profiles) other() *settings.Values  { return &p.of[1-p.inUse] }
func (p *profiles) name() string             { return profileNames[p.inUse] }

func (p *profiles) get(key settings.Key) float64 { return p.active().Get(key) }

func (p *profiles) set(key settings.Key, value float64) {
	if p.active().Set(key, value); !inProfile(key) {
		p.other().Set(key, value)
	}
}

// describe names the profile in use, and says how it differs from the other.
func (p *profiles) describe() string {
	var differing []settings.Key
	for key := range settings.Keys() {
		if p.of[0].Get(key) != p.of[1].Get(key) {
			differing = append(differing, key)
		}
	}
	name, otherName := p.name(), profileNames[1-p.inUse]
	switch {
	case len(differing) == 0:
		return fmt.Sprintf("Profile %s is the same as %s.", name, otherName)
	case *p.active() == withoutLeniency(*p.other()):
		return fmt.Sprintf("Profile %s is %s with no leniency.", name, otherName)
	case *p.other() == withoutLeniency(*p.active()):
		return fmt.Sprintf("Profile %s is %s with leniency.", name, otherName)
	}
	key, rest := differing[0], "."
	if len(differing) > 1 {
		rest = fmt.Sprintf(", and %d more.", len(differing)-1)
	}
	return fmt.Sprintf("Profile %s differs from %s in %s (%s, not %s)%s", name, otherName, key.Info().Label, amount(p.active(), key), amount(p.other(), key), rest)
}

func amount(values *settings.Values, key settings.Key) string {
	switch unit := key.Info().Unit; unit {
	case settings.Switch:
		return map[bool]string{true: "on", false: "off"}[values.On(key)]
	case settings.Count:
		return values.Text(key)
	case settings.Percent, settings.Factor:
		return fmt.Sprintf("%.4g%s", values.Get(key), unit)
	default:
		return fmt.Sprintf("%.4g %s", values.Get(key), unit)
	}
}

// take replaces the feel of the profile in use.
func (p *profiles) take(from *settings.Values) {
	for key := range settings.Keys() {
		if inProfile(key) {
			p.set(key, from.Get(key))
		}
	}
}

// follow takes in whatever has changed in the player's settings, as when --profile's file is saved.
func (p *profiles) follow(players *settings.Values) {
	if *players == p.players {
		return
	}
	for key := range settings.Keys() {
		if players.Get(key) != p.players.Get(key) {
			p.set(key, players.Get(key))
		}
	}
	p.players = *players
}

// replace makes a change that overwrites a whole profile, so that it can be undone.
func (p *profiles) replace(change func()) {
	before := p.of
	if change(); p.of != before {
		p.replaced = &before
	}
}

// undo swaps the profiles with those that were replaced, and reports whether there were any.
func (p *profiles) undo() bool {
	if p.replaced != nil {
		p.of, *p.replaced = *p.replaced, p.of
	}
	return p.replaced != nil
}
