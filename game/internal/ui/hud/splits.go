package hud

import (
	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/game/internal/save/speedrun"
	"github.com/coyote/coyote/physics"
)

// AppendLead adds how far behind a run is, with its sign: as seconds, and from a minute on as a time.
func AppendLead(text []byte, behind physics.Ticks) []byte {
	sign := "+"
	if behind < 0 {
		sign = "−"
	}
	var room [16]byte
	digits := AppendTime(room[:0], max(behind, -behind))
	for len(digits) > len("0.00") && (digits[0] == '0' || digits[0] == ':') {
		digits = digits[1:]
	}
	return append(append(text, sign...), digits...)
}

// SplitColor is gold for a best segment, and else tells ahead from behind.
func SplitColor(split speedrun.Split) paint.Color {
	switch {
	case split.Gold:
		return paint.Gold
	case !split.Compared || split.Behind == 0:
		return paint.Cream
	case split.Behind < 0:
		return paint.Lime
	}
	return paint.Coral
}
