package play_test

import (
	"math"
	"testing"

	"github.com/coyote/coyote/settings"
)

func TestARideFollowsTheSettingsThatCalmThePicture(t *testing.T) {
	for _, c := range []struct {
		key            settings.Key
		value, seconds float64
		jolts          bool
	}{
		{settings.Juice, 1, 2, true},
		{settings.Juice, 0, 0, false},
		{settings.PassingScenery, 25, 0.5, true},
		{settings.ScreenShake, 0, 2, false},
	} {
		s, values := sessionIn(".P.\n###"), settings.Defaults()
		s.World.Level.RumblePx = 2
		values.Set(c.key, c.value)
		s.Apply(&values)
		rest, jolted := s.Moment(1).Camera, false
		for range 120 {
			s.Animate()
			jolted = jolted || math.Abs(s.Moment(1).Camera.Y-rest.Y) > 1
		}
		if got := s.Moment(1).ScrollSeconds; math.Abs(got-c.seconds) > 1e-9 || jolted != c.jolts {
			t.Errorf("with %s at %v, the scenery went by for %v s, and the view jolted: %t", c.key.Info().Label, c.value, got, jolted)
		}
	}
}
