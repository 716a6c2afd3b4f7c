package world

import "github.com/coyote/coyote/physics"

// channel is the things that share a name.
type channel struct {
	switches []int // the facts that hold the tick on which each goes off
	keys     []int // the facts that say where each is
	trips    []*trip
	longest  physics.Ticks // of its switches' holds
}

func (l *layout) channel(t *Thing) *channel { return l.channelNamed(t.Channel()) }

func (l *layout) channelNamed(name string) *channel {
	if l.channels[name] == nil {
		l.channels[name] = &channel{}
	}
	return l.channels[name]
}

func switchSignal(t *Thing) string      { return switchSignalOf(t.Channel()) }
func switchSignalOf(name string) string { return "switch " + name }
func keySignal(t *Thing) string         { return "key " + t.Channel() }

// onUntil is the first tick on which it is off.
func (c *channel) onUntil(facts []physics.Ticks) (until physics.Ticks) {
	for _, fact := range c.switches {
		until = max(until, facts[fact])
	}
	return until
}
