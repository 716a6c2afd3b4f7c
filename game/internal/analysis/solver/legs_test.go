package solver

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/settings"
)

func TestLegsTakeEachStopOnTheWayAndJoinIntoOneRoute(t *testing.T) {
	r := onFoot(strings.Repeat(strings.Repeat(".", 64)+" ", 5) + ".P" + strings.Repeat(".", 60) + "G. " + strings.Repeat("#########...####", 4))
	for _, x := range [...]float64{46, 14, 30} {
		r.Add("checkpoint", tiles(x, 0, 1, 6)).Add("collectible", tiles(x+5, 2, 1, 1))
	}
	lv, values := r.Level(), preset(t, settings.Standard)
	start := world.New(lv)
	j := &solving{searchSetup: newSearchSetup(start, values, 1), start: start, effort: defaultEffort}
	whole, err := j.errandOf(&Options{Collect: []int{0, 1, 2}})
	if err != nil {
		t.Fatal(err)
	}
	for _, careful := range [...]bool{false, true} {
		route := j.rescue(nil, whole, careful)
		record(t, lv, values, route.script())
		if end := j.after(start, route); end.CollectedCount() != 3 {
			t.Errorf("careful %v: it takes %d of the 3", careful, end.CollectedCount())
		}
	}
}
