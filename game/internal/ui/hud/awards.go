package hud

import (
	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/journey"
)

// StonePitch is the distance between sun-stones in a row, in px.
const StonePitch = 12

// PaintMedal paints a medal, or its empty place, about the middle of its disc.
func PaintMedal(b paint.Brush, award journey.Award, x, y float64) {
	b.Sprite(assets.Sprite("medal").Frames[award.Medal], x, y)
	if award.Assisted && award.Medal != journey.NoMedal {
		b.Icon("medal-assisted", x+5, y+4)
	}
}

// PaintStone paints a sun-stone, or its empty place, about its middle.
func PaintStone(b paint.Brush, found bool, x, y float64) {
	if found {
		b.Icon("icon-collectible", x, y)
	} else {
		b.Icon("icon-collectible-empty", x, y)
	}
}

// MedalName names a medal at the start of a line.
func MedalName(medal journey.Medal) string {
	return [...]string{"No medal", "Bronze", "Silver", "Gold"}[medal]
}

// NextMedal says what time the medal after this one asks for.
func NextMedal(held journey.Medal, times pack.Medals) string {
	switch held {
	case journey.Gold:
		return "You beat the jackrabbit's " + TimeText(int(times.GoldTicks))
	case journey.Silver:
		return "Gold: beat the jackrabbit's " + TimeText(int(times.GoldTicks))
	default:
		return MedalName(held+1) + " at " + TimeText(int((held + 1).Ticks(times)))
	}
}
