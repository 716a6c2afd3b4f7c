package stage

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/settings"
)

func TestTheBackdropPassesATravellingMapUnlessThePlayerStopsIt(t *testing.T) {
	picture := func(travel, setting float64) quads {
		s, values := start(hall(), true), settings.Defaults()
		s.World.Level.Theme, s.World.Level.TravelPxPerSecond = "canyon", travel
		values.Set(settings.PassingScenery, setting)
		s.Apply(&values)
		got := s.hold(30, 0).paint()
		for i := range got {
			got[i].Image = nil // each stage decodes its own
		}
		return got
	}
	if still := picture(0, 100); slices.Equal(picture(400, 100), still) || !slices.Equal(picture(400, 0), still) {
		t.Error("want the picture to differ from a still map's only while Passing scenery is on")
	}
}
