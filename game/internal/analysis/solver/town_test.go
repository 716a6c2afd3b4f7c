package solver

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/settings"
)

// town is a long street of pits, walls, hills and enemies, with every move. It starts in the middle. The
// first key is at the left end, the second is behind the first door, and a timed gate guards the goal.
func town() *level.Level {
	const blocks, blockWidth = 32, 40
	block := strings.Fields(`
		########################################
		........................................
		........................................
		........................................
		........................................
		........................v...............
		........................................
		........---....##.........../##\........
		...............##........../####\.......
		...............##....b..../######\......
		########^^^^#########################..#
		#####################################..#`)
	var picture strings.Builder
	for _, row := range block {
		picture.WriteString(strings.Repeat(row, blocks) + " ")
	}
	at := func(block float64) float64 { return block*blockWidth + 3 }
	r := room.Draw(picture.String()).WithHowlAndSlide().Spawn(at(14)*room.Tile, 10*room.Tile).
		Add("key", tiles(at(0), 5, 1, 1), "channel=brass").Add("door", tiles(at(20), 1, 1, 9), "channel=brass").
		Add("key", tiles(at(31), 5, 1, 1), "channel=iron").Add("door", tiles(at(5), 1, 1, 3), "channel=iron").
		Block(tiles(at(5), 4, 40, 1), physics.Solid).Block(tiles(at(6)-1, 1, 1, 3), physics.Solid).
		Add("switch", tiles(at(4), 9, 1, 1), "channel=gate", "hold_ms=5000").Add("gate", tiles(at(5)+30, 1, 1, 3), "channel=gate").
		Add("goal", tiles(at(5)+35, 2, 1, 2))
	for block := 1.0; block < blocks; block += 2 {
		r.Add("checkpoint", tiles(at(block)+2, 5, 1, 5), "again=true")
	}
	return r.Level()
}

func BenchmarkTown(b *testing.B) {
	lv, values := town(), settings.Defaults()
	for _, search := range []struct {
		name    string
		options Options
	}{{"quick", Options{}}, {"careful", Options{Careful: true}}, {"each checkpoint", Options{EachCheckpoint: true}}} {
		b.Run(search.name, func(b *testing.B) {
			for b.Loop() {
				result, err := Solve(lv, &values, search.options)
				if err != nil || result.Careful != search.options.Careful {
					b.Fatal(err, result.Careful)
				}
				recording, err := Record(lv, &values, result.Route)
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(result.Effort), "simulated-ticks")
				b.ReportMetric(float64(recording.Ticks())/60, "route-s")
			}
		})
	}
}
