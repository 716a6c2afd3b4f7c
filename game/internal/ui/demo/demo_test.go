package demo

import (
	"math"
	"testing"

	"github.com/coyote/coyote/game/internal/render/paint"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func frames(count float64) float64 { return math.Round(count * 1000 / 60) }

// take is how a lesson ends, as watched in real time.
type take struct {
	died     bool
	furthest float64
}

func watch(d *Demo) (seen take) {
	for d.Update(); d.still < stillUpdates; d.Update() {
		seen.died = seen.died || d.observation.events.Has(player.Died)
		seen.furthest = max(seen.furthest, d.feet().X-d.left())
	}
	return seen
}

func TestEachLessonTurnsAtItsThreshold(t *testing.T) {
	thresholds := map[settings.Key]struct {
		short, enough float64
		fatal         bool
	}{
		settings.CoyoteMs:         {frames(7), frames(8), true},
		settings.JumpBufferMs:     {frames(9), frames(10), true},
		settings.WallCoyoteMs:     {frames(6), frames(7), true},
		settings.WallBufferMs:     {frames(6), frames(7), true},
		settings.DashBufferMs:     {frames(3), frames(4), false},
		settings.AttackBufferMs:   {frames(3), frames(4), false},
		settings.CornerCorrection: {4, 5, false},
		settings.LiftGraceMs:      {frames(5), frames(6), false},
		settings.HowlBufferMs:     {frames(7), frames(8), false},
		settings.SlideGraceMs:     {frames(5), frames(6), false},
		settings.ExtraHowls:       {0, 1, false},
		settings.GameSpeed:        {100, 95, false},
		settings.Invincible:       {0, 1, true},
		settings.ExtraAirJumps:    {0, 1, true},
		settings.ExtraDashes:      {0, 1, true},
		settings.AlwaysFullJump:   {0, 1, true},
		settings.DropButton:       {0, 1, false},
		settings.DashAimPause:     {0, 1, false},
		settings.RepressGuardMs:   {frames(3), frames(4), false},
	}
	d := New()
	for key := range settings.Keys() {
		if group := key.Info().Group; group != settings.Leniency && group != settings.Assists && group != settings.InputAssists {
			continue
		}
		want := thresholds[key]
		far := key.Info().Max
		near := key.Info().Min
		if want.enough < want.short {
			near, far = far, near
		}
		for value, works := range map[float64]bool{near: false, want.short: false, want.enough: true, far: true} {
			values := generous()
			values.Set(key, value)
			if d.Show(key, &values); d.lesson.key != key {
				t.Fatalf("%s has no lesson", key)
			}
			seen := watch(d)
			if d.worked != works || seen.died != (want.fatal && !works) || seen.furthest > Width-6 {
				t.Errorf("%s at %g: worked is %t, want %t; the take was %+v", key, value, d.worked, works, seen)
			}
		}
	}
}

// generous has everything on that could hide what another setting does.
func generous() settings.Values {
	values := settings.Defaults()
	for key := range settings.Keys() {
		if key.Info().Group <= settings.InputAssists {
			values.Set(key, key.Info().Max)
		}
	}
	return values
}

func TestCaptionsFitUnderThePicture(t *testing.T) {
	for _, l := range lessons() {
		for _, line := range []string{l.what, l.with, l.without} {
			if paint.Width(line) > Width-2 {
				t.Errorf("%q is %g px wide", line, paint.Width(line))
			}
		}
	}
}
