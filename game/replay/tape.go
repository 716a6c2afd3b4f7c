package replay

import (
	"slices"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	// roomTicks is how long a run goes before its storage first has to grow.
	roomTicks   = 15 * 60 * physics.TicksPerSecond
	roomChanges = 1024
	maxChanges  = 1 << 20
)

// tape is all that goes into a run: the inputs, and the settings that each met.
type tape struct {
	inputs  []player.Input // of tick 1 onward
	first   settings.Values
	changes []change // in order of tick
	last    settings.Values
}

// change gives a setting another value from a tick on.
type change struct {
	tick  physics.Ticks
	key   settings.Key
	value float64
}

func newTape(values *settings.Values) tape {
	t := tape{inputs: make([]player.Input, 0, roomTicks), changes: make([]change, 0, roomChanges), first: settings.Defaults()}
	copySimulated(&t.first, values)
	t.last = t.first
	return t
}

// simulatedKeys is a list, since an iterator would allocate on every tick in the browser's build.
var simulatedKeys = slices.DeleteFunc(slices.Collect(settings.Keys()), func(key settings.Key) bool { return !key.Info().Group.Simulated() })

func copySimulated(to, from *settings.Values) (changed bool) {
	for _, key := range simulatedKeys {
		changed = changed || to.Get(key) != from.Get(key)
		to.Set(key, from.Get(key))
	}
	return changed
}

func (t *tape) ticks() physics.Ticks { return physics.Ticks(len(t.inputs)) }

// add appends a tick, unless the tape is full.
func (t *tape) add(in player.Input, values *settings.Values) bool {
	const mostInOneTick = 256
	if len(t.inputs) >= MaxTicks || len(t.changes) > maxChanges-mostInOneTick {
		return false
	}
	t.inputs = append(t.inputs, in)
	for _, key := range simulatedKeys {
		if value := values.Get(key); value != t.last.Get(key) {
			t.changes = append(t.changes, change{t.ticks(), key, value})
			t.last.Set(key, value)
		}
	}
	return true
}

// cutAfter drops the ticks that follow one.
func (t *tape) cutAfter(tick physics.Ticks) {
	if tick >= t.ticks() {
		return
	}
	t.inputs = t.inputs[:tick]
	t.changes = slices.DeleteFunc(t.changes, func(c change) bool { return c.tick > tick })
	end := t.rewound()
	end.advance(t, tick)
	t.last = end.values
}

func (t *tape) copyFrom(from *tape) {
	t.first, t.last = from.first, from.last
	t.inputs = append(t.inputs[:0], from.inputs...)
	t.changes = append(t.changes[:0], from.changes...)
}

// head reads a tape's settings, going forward.
type head struct {
	values  settings.Values
	applied int // changes
}

func (t *tape) rewound() head { return head{values: t.first} }

func (h *head) advance(t *tape, tick physics.Ticks) (changed bool) {
	for ; h.applied < len(t.changes) && t.changes[h.applied].tick <= tick; h.applied++ {
		h.values.Set(t.changes[h.applied].key, t.changes[h.applied].value)
		changed = true
	}
	return changed
}
