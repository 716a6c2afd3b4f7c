package options_test

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/game/internal/save/progress"
	"github.com/coyote/coyote/game/internal/save/store"
	"github.com/coyote/coyote/game/internal/testing/uitest"
	"github.com/coyote/coyote/game/internal/ui/dialog"
	"github.com/coyote/coyote/game/internal/ui/options"
	"github.com/coyote/coyote/settings"
)

func TestResetKeepsToItsPageAndCanBeUndone(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	for key, value := range map[settings.Key]float64{
		settings.CoyoteMs: 200, settings.Invincible: 1, settings.GameSpeed: 50, settings.MusicVolume: 5, settings.Juice: 0, settings.Telemetry: 0,
	} {
		r.Settings.Set(key, value)
	}
	chosen := *r.Values()
	r.Open(r.Screens.Assist(r.App, nil))
	r.Press("Reset everything here")
	if v := r.Values(); progress.Classify(*v) != progress.Standard || v.Get(settings.MusicVolume) != 5 {
		t.Errorf("the assists' reset left %v", v)
	}
	if r.Press("Undo the reset"); *r.Values() != chosen {
		t.Errorf("undoing gave %v, want %v", r.Values(), chosen)
	}
	r.Press("Reset everything here")
	r.Open(r.Screens.Options(r.App))
	want := settings.Defaults()
	want.Set(settings.Telemetry, 0) // a reset is no consent
	if r.Press("Reset these options"); *r.Values() != want {
		t.Errorf("both resets left %v", r.Values())
	}
}

func TestAssistFollowsItsSliders(t *testing.T) {
	r := uitest.New(t, &store.Memory{})
	r.Open(r.Screens.Assist(r.App, nil))
	a := r.Top().(*options.Assist)
	if a.DemoWorked() || a.Records() != "Records: standard" {
		t.Errorf("at first the late jump worked: %t, and the note is %q", a.DemoWorked(), a.Records())
	}
	r.Keys(ebiten.KeyArrowRight)
	if preset, _ := r.Values().Preset(); preset != "adventure" || !a.DemoWorked() || a.Records() != "Records: assisted" {
		t.Errorf("with preset %q the late jump worked: %t, and the note is %q", preset, a.DemoWorked(), a.Records())
	}
	for _, key := range dialog.KeysOf(settings.Leniency, settings.Assists, settings.InputAssists) {
		r.FocusSetting(key)
		toward, away := ebiten.KeyArrowRight, ebiten.KeyArrowLeft
		if key == settings.GameSpeed {
			toward, away = away, toward
		}
		for _, way := range []ebiten.Key{away, toward} {
			for range 11 {
				r.Keys(way)
			}
			if a.DemoWorked() != (way == toward) {
				t.Errorf("%s at %g: the demonstration worked: %t", key, r.Values().Get(key), a.DemoWorked())
			}
			r.Update(55)
			r.Keep("lesson-" + key.String() + "-" + way.String())
		}
	}
}
