package journey

import (
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/physics"
)

// Medal is what a time earns. A greater one is better.
type Medal uint8

// The medals.
const (
	NoMedal Medal = iota
	Bronze
	Silver
	Gold
)

// String is empty for NoMedal.
func (m Medal) String() string { return [...]string{"", "bronze", "silver", "gold"}[m] }

// Ticks is the time that a medal is set at. Gold's must be beaten, and the others' only matched.
func (m Medal) Ticks(times pack.Medals) physics.Ticks {
	return [...]physics.Ticks{0, times.BronzeTicks, times.SilverTicks, times.GoldTicks}[m]
}

// MedalFor gives what a finished run earns. Zero times give nothing.
func MedalFor(ticks physics.Ticks, times pack.Medals) Medal {
	switch {
	case ticks < times.GoldTicks:
		return Gold
	case ticks <= times.SilverTicks:
		return Silver
	case ticks <= times.BronzeTicks:
		return Bronze
	}
	return NoMedal
}

// Award is a medal, and whether it took assists.
type Award struct {
	Medal    Medal
	Assisted bool
}

// bestAward gives the best medal of any class on one version of a level, assisted only if no other run matches it.
func bestAward(done progress.Level, levelHash string, times pack.Medals) (best Award) {
	for _, class := range progress.Classes() {
		if record, ok := done.Best(class, levelHash); ok {
			if medal := MedalFor(physics.Ticks(record.Ticks), times); medal > best.Medal {
				best = Award{medal, class == progress.Assisted}
			}
		}
	}
	return best
}
