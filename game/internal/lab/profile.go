package lab

import "github.com/coyote/coyote/settings"

// inProfile reports whether a setting is part of the feel, and not of the player's devices or comfort.
func inProfile(key settings.Key) bool {
	group := key.Info().Group
	return group.Simulated() || group == settings.Effects
}

// profiles are the two sets of values that the lab flips between. They are copies: nothing saves them.
type profiles struct {
	of    [2]settings.Values
	inUse int
	// players is the player's own settings, as last seen.
	players settings.Values
}

// newProfiles makes A the player's settings, and B the same with no leniency.
func newProfiles(players *settings.Values) profiles {
	return profiles{of: [2]settings.Values{*players, withoutLeniency(*players)}, players: *players}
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
func (p *profiles) name() string             { return "AB"[p.inUse : p.inUse+1] }

func (p *profiles) get(key settings.Key) float64 { return p.active().Get(key) }

func (p *profiles) set(key settings.Key, value float64) {
	if p.active().Set(key, value); !inProfile(key) {
		p.other().Set(key, value)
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
