package progress

import (
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestARecordedRunIsJudgedAgainstItsLevelsStandard(t *testing.T) {
	with := func(values settings.Values, key settings.Key, value float64) settings.Values {
		values.Set(key, value)
		return values
	}
	usual, strict := settings.Defaults(), settings.Defaults()
	_ = strict.ApplyPreset(settings.Strict)
	moon := with(with(with(usual, settings.JumpHeight, 90), settings.ExtraDashes, 1), settings.DashBufferMs, 100)
	for name, c := range map[string]struct {
		standard *settings.Values
		ticks    []settings.Values
		stated   string
		touch    bool
		want     string
	}{
		"the defaults":              {&usual, []settings.Values{usual}, "", false, "standard"},
		"strict":                    {&usual, []settings.Values{strict}, "", false, "strict"},
		"strict but for a tick":     {&usual, []settings.Values{strict, usual, strict}, "strict", false, "standard"},
		"by touch":                  {&usual, []settings.Values{usual.ForTouch(), usual}, "standard", true, "standard"},
		"touch's windows with keys": {&usual, []settings.Values{usual.ForTouch()}, "", false, "assisted (wider timing)"},
		"slowed":                    {&usual, []settings.Values{usual, with(usual, settings.GameSpeed, 70)}, "", false, "assisted (game speed 70%)"},
		"a false claim":             {&usual, []settings.Values{with(usual, settings.Invincible, 1)}, "strict", false, "assisted (invincible)"},
		"a pack's profile":          {&moon, []settings.Values{moon}, "", false, "standard"},
		"strict on that":            {&moon, []settings.Values{Over(moon, strict)}, "strict", false, "strict"},
		"an assist on that":         {&moon, []settings.Values{with(moon, settings.ExtraDashes, 2)}, "", false, "assisted (extra dashes)"},
		"that, with no map":         {nil, []settings.Values{moon}, "standard", false, "standard"},
		"faster":                    {nil, []settings.Values{with(usual, settings.RunSpeed, 300)}, "", false, "assisted (changed movement)"},
	} {
		w := world.New(room.Draw(".P.\n###").Level())
		recorder := replay.NewRecorder(w, replay.Origin{}, &usual)
		for _, values := range c.ticks {
			recorder.Tick(player.Input{}, w.Step(player.Input{}, new(w.Tune(&values))), &values)
		}
		recorder.Classify(c.stated, c.touch)
		if got := Judge(recorder.Replay(), c.standard).String(); got != c.want {
			t.Errorf("%s is %s, want %s", name, got, c.want)
		}
	}
}
