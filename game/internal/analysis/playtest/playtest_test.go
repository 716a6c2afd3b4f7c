package playtest

import (
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

// crossGap measures a jump over a gap of seven tiles, made in coyote time.
func crossGap(t *testing.T, values *settings.Values, crowd Crowd) *Report {
	t.Helper()
	lv := room.Draw(".P...............G. ######.......######").Grant(level.Abilities{}).Level()
	report, err := Run(lv, values, replay.Script{}.Append(player.Right, 31).Append(player.Right|player.Jump, 90), crowd)
	if err != nil || len(report.Jumps) != 1 {
		t.Fatalf("got %+v, %v", report, err)
	}
	return report
}

func TestPlayersSucceedAsTheNormalCurveSays(t *testing.T) {
	values := settings.Defaults()
	report := crossGap(t, &values, Crowd{Players: 20_000, SpreadMs: 50})
	strict := report.Jumps[0].Under["strict"]
	aim := float64(strict.First+strict.Last) / 2
	below := func(tick float64) float64 { return (1 + math.Erf((tick-aim)/3/math.Sqrt2)) / 2 }
	for _, result := range report.Results {
		window := report.Jumps[0].Under[result.Settings]
		early, late := below(float64(window.First)-0.5), 1-below(float64(window.Last)+0.5)
		for _, pair := range [][2]float64{
			{result.PressSuccess, 1 - early - late}, {float64(result.Early) / 20_000, early}, {float64(result.Late) / 20_000, late},
		} {
			if math.Abs(pair[0]-pair[1]) > 0.01 {
				t.Errorf("%+v: a share is %.3f, want %.3f", result, pair[0], pair[1])
			}
		}
	}
	if want := math.Pow(12/float64(report.Jumps[0].Ticks), 2); math.Abs(report.Difficulty-want) > 0.051 {
		t.Errorf("difficulty is %v, want %v", report.Difficulty, want)
	}
}

func TestTheSeedAloneDecidesTheErrors(t *testing.T) {
	values := settings.Defaults()
	results := func(seed int64) []Result {
		return crossGap(t, &values, Crowd{Players: 500, SpreadMs: 50, Seed: seed}).Results
	}
	if first := results(1); !cmp.Equal(first, results(1)) || cmp.Equal(first, results(2)) {
		t.Error("the same seed must give the same results, and another seed others")
	}
}

func TestARouteIsMeasuredUnderSettingsThatItFailsUnder(t *testing.T) {
	values := settings.Defaults()
	if err := values.ApplyPreset(settings.Strict); err != nil {
		t.Fatal(err)
	}
	values.Set(settings.CoyoteMs, 17)
	report := crossGap(t, &values, Crowd{Players: 1})
	jump := report.Jumps[0]
	if report.Settings != custom || report.RouteUnder != "standard" || jump.Last >= jump.Tick || jump.Ticks != jump.Under["strict"].Ticks+1 {
		t.Errorf("got %+v", report)
	}
}
