package look

import (
	"github.com/coyote/coyote/game/internal/platform/sound"
	"github.com/coyote/coyote/game/internal/render/paint"
)

func init() {
	looks["secret"] = look{aim: aimSecret, effects: map[string]Effect{"secret": {Sound: sound.Secret, Rumble: 0.15, Show: sparkle}}}
}

func aimSecret(s *Scene, m *shownThing) (amount, seconds float64) {
	return float64(oneIf(s.world.Player().Box().Overlaps(m.Thing.Box))), 0.25
}

// Opening is an area in which the front layers are seen through.
type Opening struct {
	Area    paint.Rect
	Opacity float64
}

// AppendOpenings adds the secrets that the player is in, or has just left.
func (s *Scene) AppendOpenings(openings []Opening) []Opening {
	const clearest = 0.15
	for _, m := range s.byClass["secret"] {
		if m.amount > 0 {
			openings = append(openings, Opening{paint.RectOf(m.Thing.Box), 1 - (1-clearest)*m.amount})
		}
	}
	return openings
}

// Reveal half opens every secret, for a picture of the whole level.
func (s *Scene) Reveal() {
	for _, m := range s.byClass["secret"] {
		m.amount = 0.6
	}
}

// PaintZones marks the secrets and the cameras, which play never shows, in a picture of the whole level.
func (s *Scene) PaintZones(b paint.Brush) {
	for _, m := range s.byClass["secret"] {
		dashes(b, paint.RectOf(m.Thing.Box), paint.Gold)
	}
	for _, m := range s.byClass["camera"] {
		corners(b, paint.RectOf(m.Thing.Box), 12, paint.Cream)
	}
}
