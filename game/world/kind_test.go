package world

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func TestEveryBehaviourIsOfAClassInTheTable(t *testing.T) {
	for class := range kinds {
		if !slices.ContainsFunc(level.Kinds(), func(k level.Kind) bool { return k.Class == class }) {
			t.Errorf("no map can hold a %s", class)
		}
	}
}

func firstEvents(r *room.Room) (*World, []Event) {
	w, values := New(r.Level()), settings.Defaults()
	tuning := w.Tune(&values)
	w.Step(player.Input{Held: player.Jump, Pressed: player.Jump}, &tuning)
	return w, w.AppendEvents(nil)
}

func TestAnEventSaysWhichThingAndWhere(t *testing.T) {
	stone := room.Box(4, 4, 8, 8)
	w, events := firstEvents(room.Draw(`P.o ###`).Add("collectible", stone))
	want := []Event{{"jump", nil, w.Player().Box().Feet()}, {"collect", &w.things[1], stone.Center()}}
	if !slices.Equal(events, want) {
		t.Errorf("got %v, want %v", events, want)
	}
}

func TestACrowdOfOneEventLeavesRoomForOthers(t *testing.T) {
	r := room.Draw(`P ##`).Add("checkpoint", room.Box(0, 0, 16, 16))
	for range 2 * maxEvents {
		r.Add("collectible", room.Box(4, 4, 8, 8))
	}
	w, events := firstEvents(r)
	if names := w.EventNames(); !slices.Equal(names, []string{"jump", "checkpoint", "collect"}) || len(events) != 2+maxAlike || w.CollectedCount() != 2*maxEvents {
		t.Errorf("%d events, %v, and %d collected", len(events), names, w.CollectedCount())
	}
}
