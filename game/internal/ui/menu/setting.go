package menu

import (
	"fmt"
	"math"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// Setting makes the switch or the slider for a setting. The methods of settings.Values fit get and set.
func Setting(key settings.Key, get func(settings.Key) float64, set func(settings.Key, float64)) Row {
	info := key.Info()
	if info.Unit == settings.Switch {
		return &Switch{
			Label: info.Label, Help: info.Help, Default: info.Default > 0,
			Get: func() bool { return get(key) > 0 },
			Set: func(on bool) {
				if on {
					set(key, 1)
				} else {
					set(key, 0)
				}
			},
		}
	}
	return &Slider{
		Label: info.Label, Help: info.Help, Min: info.Min, Max: info.Max, Default: info.Default, Step: stepOf(info.Unit),
		Get: func() float64 { return get(key) },
		Set: func(value float64) {
			if info.Unit == settings.Milliseconds {
				value = math.Round(value)
			}
			set(key, value)
		},
		Format: func(value float64) string { return describe(key, value) },
	}
}

func stepOf(unit settings.Unit) float64 {
	switch unit {
	case settings.Milliseconds:
		return 1000.0 / physics.TicksPerSecond
	case settings.Speed:
		return 10
	case settings.Acceleration:
		return 100
	case settings.Factor:
		return 0.05
	case settings.Percent:
		return 5
	}
	return 1
}

// describe words a number as a setting's slider does. A duration is also given in frames, and both
// durations and leniencies with their difference from Standard.
func describe(key settings.Key, value float64) string {
	switch info := key.Info(); {
	case info.Unit == settings.Milliseconds:
		ticks, frames := physics.ToTicks(value), "frames"
		if ticks == 1 {
			frames = "frame"
		}
		return fmt.Sprintf("%.0f ms · %d %s%s", value, ticks, frames, difference(float64(ticks-physics.ToTicks(info.Default))))
	case info.Group == settings.Leniency:
		return number(value) + " " + string(info.Unit) + difference(value-info.Default)
	case info.Unit == settings.Count:
		return number(value)
	case info.Unit == settings.Percent, info.Unit == settings.Factor:
		return number(value) + string(info.Unit)
	default:
		return number(value) + " " + string(info.Unit)
	}
}

func difference(by float64) string {
	switch {
	case by > 0:
		return " · +" + number(by)
	case by < 0:
		return " · −" + number(-by)
	}
	return ""
}
