package play_test

import (
	"slices"
	"testing"

	"github.com/coyote/coyote/game/internal/play"
	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

func sessionIn(drawing string) *play.Session {
	values := settings.Defaults()
	return play.New(room.Draw(drawing).Level(), &values, play.Quiet{})
}

func TestEachCheckpointCountsOnceTowardTheMusic(t *testing.T) {
	s := sessionIn(`
		#..................#
		#.P..C...C...C..#.C#
		####################`)
	var shares []float64
	for _, way := range []player.Buttons{player.Right, player.Left, player.Right} {
		for range 180 {
			shares = append(shares, s.CheckpointShare())
			s.Step(player.Input{Held: way})
		}
	}
	if got, want := slices.Compact(shares), []float64{0, 0.25, 0.5, 0.75}; !slices.Equal(got, want) {
		t.Errorf("the share went %v, want %v", got, want)
	}
}

func TestALevelWithNoCheckpointHasAllOfItsMusic(t *testing.T) {
	s := sessionIn(`
		.P.
		###`)
	s.World.Level.Theme = "mine"
	if s.CheckpointShare() != 1 || play.MusicOf(s.World.Level) != "mine" {
		t.Errorf("%v of %q", s.CheckpointShare(), play.MusicOf(s.World.Level))
	}
	if s.World.Level.Music = "cart"; play.MusicOf(s.World.Level) != "cart" {
		t.Errorf("the map asks for cart, and gets %q", play.MusicOf(s.World.Level))
	}
}
