package progress

import (
	"testing"

	"github.com/coyote/coyote/settings"
)

func chosen(t *testing.T, preset settings.Preset, profile string) settings.Values {
	t.Helper()
	values := settings.Defaults()
	must(t, values.ApplyPreset(preset))
	must(t, values.ApplyProfile([]byte("{"+profile+"}")))
	return values
}

func TestClassify(t *testing.T) {
	for _, c := range []struct {
		preset  settings.Preset
		profile string
		want    Class
	}{
		{"strict", ``, Strict},
		{"strict", `"coyote_ms":5`, Strict}, // no whole tick
		{"strict", `"corner_correction":1`, Standard},
		{"strict", `"dash_buffer_ms":17`, Assisted},
		{"fighter", ``, Standard},
		{"precision", ``, Standard},
		{"standard", ``, Standard},
		{"standard", `"coyote_ms":105`, Standard}, // still six ticks
		{"standard", `"coyote_ms":117,"jump_buffer_ms":0`, Assisted},
		{"adventure", ``, Assisted},
		{"assist", ``, Assisted},
	} {
		if got := Classify(chosen(t, c.preset, c.profile)); got != c.want {
			t.Errorf("%s with {%s} is %s, want %s", c.preset, c.profile, got, c.want)
		}
	}
}

func TestEachSettingCountsByItsGroup(t *testing.T) {
	for key := range settings.Keys() {
		info := key.Info()
		for _, value := range []float64{info.Min, info.Max} {
			counts := value != info.Default && (info.Group.Simulated() || key == settings.GameSpeed || key == settings.DashAimPause)
			if info.Group == settings.Leniency {
				counts = value > info.Default
			}
			values := settings.Defaults()
			values.Set(key, value)
			if got := Classify(values); (got == Assisted) != counts {
				t.Errorf("%s at %g is %s", key, value, got)
			}
		}
	}
}

func TestRunKeepsTheMostAssistedClassItHad(t *testing.T) {
	strict := chosen(t, "strict", "")
	same(t, Strict.With(strict), Strict)
	same(t, Strict.With(settings.Defaults()).With(strict), Standard)
	same(t, Strict.With(chosen(t, "strict", `"game_speed":90`)).With(strict), Assisted)
}
