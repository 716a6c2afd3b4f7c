package replay

import (
	"iter"
	"slices"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Conditions is what bears on a run's class and is no part of its simulation, so that nothing can check it.
// A file of format 1 has none.
type Conditions struct {
	// SlowestPercent is the lowest game speed, or 0 if the game was never slowed.
	SlowestPercent int
	// AimPause says that time stopped to aim a dash, and Touch that a touch screen widened the windows.
	AimPause, Touch bool
	// Class is what the game counted the run as: "strict", "standard" or "assisted". A script's run has none.
	Class string
}

var classNames = [...]string{"", "strict", "standard", "assisted"}

const (
	aimPauseBit = 1 << iota
	touchBit
	classUnit
)

func (c *Conditions) note(values *settings.Values) {
	if speed := int(values.Get(settings.GameSpeed)); speed < 100 && (c.SlowestPercent == 0 || speed < c.SlowestPercent) {
		c.SlowestPercent = speed
	}
	c.AimPause = c.AimPause || values.On(settings.DashAimPause)
}

// Classify notes the run's class so far, and whether the latest tick had the touch leniency.
func (r *Recorder) Classify(class string, touch bool) {
	c := &r.run.Conditions
	c.Class, c.Touch = class, c.Touch || touch
}

func (c *Conditions) appendTo(b []byte) []byte {
	bits := max(0, slices.Index(classNames[:], c.Class)) * classUnit
	if c.AimPause {
		bits |= aimPauseBit
	}
	if c.Touch {
		bits |= touchBit
	}
	return appendNumber(appendNumber(b, c.SlowestPercent), bits)
}

func (d *reader) conditions() Conditions {
	slowest, bits := d.number(99, "game speed"), d.number(uint64(len(classNames)*classUnit-1), "set of conditions")
	return Conditions{SlowestPercent: int(slowest), AimPause: bits&aimPauseBit != 0, Touch: bits&touchBit != 0, Class: classNames[bits/classUnit]}
}

// FromSpawn is false for a run that was started at some other point of its level.
func (r *Replay) FromSpawn() bool { return r.start == nil }

// Settings yields the simulation's settings at tick 1, and at each later tick that changed any. The others
// are at their defaults.
func (r *Replay) Settings() iter.Seq2[physics.Ticks, settings.Values] {
	return func(yield func(physics.Ticks, settings.Values) bool) {
		at := r.tape.rewound()
		for tick := physics.Ticks(1); ; tick = r.tape.changes[at.applied].tick {
			if at.advance(&r.tape, tick); !yield(tick, at.values) || at.applied == len(r.tape.changes) {
				return
			}
		}
	}
}
