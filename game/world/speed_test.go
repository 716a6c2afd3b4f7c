package world_test

import (
	"strings"
	"testing"

	"github.com/coyote/coyote/game/internal/testing/room"
	"github.com/coyote/coyote/game/internal/testing/steady"
	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/player"
)

// screens repeats one closed 40 × 23 screen of ledges, walls and slopes, that many times each way.
func screens(count int) *room.Room {
	screen := strings.Fields(`
		########################################
		#......................................#
		#......................................#
		#......................................#
		#.....####..........-----.......###....#
		#......................................#
		#......................................#
		#............###...........##..........#
		#..........................##..........#
		#..----....................##.....---..#
		#..................####....##..........#
		#......................................#
		#........#####.........................#
		#..............................####....#
		#......................................#
		####............-----..................#
		#........................###...........#
		#......................................#
		#.......---..........................###
		#..............#.......................#
		#..............#........./##\..........#
		#.....##.......#......../####\.........#
		########################################`)
	var picture strings.Builder
	for _, row := range screen {
		picture.WriteString(strings.Repeat(row, count) + "\n")
	}
	middle := float64(count / 2)
	return room.Draw(strings.Repeat(picture.String(), count)).Spawn((middle*40+20)*room.Tile, (middle*23+22)*room.Tile)
}

// busyScreen has 35 things of the first rules within the player's reach.
func busyScreen() *room.Room {
	r := screens(1).Wind(room.Box(400, 100, 200, 250), -60, 0)
	for i := range 8 {
		x := float64(40 + 70*i)
		r.Platform(room.Box(x, 310, 32, 8), oneWay, room.Shuttle(20, -120, 60, 200)).Crumble(room.Box(x+36, 270, 16, 16), 500, 2000).
			Vulture(room.Box(x, 220, 16, 12), room.Shuttle(60, 20, 50, 0)).Beetle(room.Box(x, 160, 14, 10), 40)
	}
	return r.Spring(room.Box(180, 344, 16, 8), 96).Cactus(room.Box(560, 336, 16, 16))
}

// reactingScreen has 35 things, with those of the second rules among them.
func reactingScreen() *room.Room {
	r := screens(1).WithHowlAndSlide().Add("water", room.Box(16, 300, 120, 52), "x=30").Add("ladder", room.Box(352, 272, 16, 80)).
		Add("solid", room.Box(250, 351, 64, 8), "belt=60").Add("secret", room.Box(500, 300, 64, 52)).Add("checkpoint", room.Box(312, 320, 16, 32)).
		Spring(room.Box(180, 344, 16, 8), 96).Add("collectible", room.Box(300, 290, 12, 12), "carry=true").Wind(room.Box(400, 100, 200, 250), -60, 0)
	for i := range 3 {
		x, channel := float64(150+140*i), f("channel=%d", i)
		r.Add("switch", room.Box(x, 320, 16, 16), channel, "hold_ms=2000").Add("gate", room.Box(x+40, 304, 8, 48), channel).
			Add("echo", room.Box(x+10, 290, 32, 8)).Add("key", room.Box(x+20, 260, 12, 12)).Add("door", room.Box(x+90, 304, 8, 48)).
			Add("breakable", room.Box(x+60, 336, 16, 16)).Add("refill", room.Box(x+70, 280, 16, 16)).
			AddMoving("platform", room.Box(x, 250, 32, 8), room.Shuttle(20, -120, 60, 200), "start=channel", channel).
			AddMoving("hazard", room.Box(x, 200, 16, 16), room.Shuttle(60, 20, 50, 0))
	}
	return r
}

// playing gives a function that runs one tick of endless random play.
func playing(t testing.TB, r *room.Room) (*world.World, func()) {
	w := world.New(r.Level())
	tuning, inputs, next := w.Tune(valuesWith(t)), [4096]player.Input(randomInputs(seeded(1), 4096)), 0
	for i := 0; i < len(inputs) && w.Level.Abilities.Howl; i += 50 {
		inputs[i].Pressed |= player.Howl
	}
	return w, func() {
		w.Step(inputs[next%len(inputs)], &tuning)
		next++
	}
}

func TestStepsSnapshotsRestoresAndHashesAllocateNothing(t *testing.T) {
	rooms := []*room.Room{screens(1), busyScreen(), reactingScreen()}
	for seed := range uint64(40) {
		tr := trial{twins: randomRooms(seeded(seed))}
		tr.grantAndFurnish(int(seed / 2))
		rooms = append(rooms, tr.room)
	}
	// Go caches an assertion to an interface once for good, on a random one of its first few thousand runs.
	_, warmUp := playing(t, rooms[0])
	for range 30_000 {
		warmUp()
	}
	for i, r := range rooms {
		w, step := playing(t, r)
		var snapshot world.State
		// One long run, since an average over many is rounded down and would hide a rare allocation.
		allocations := steady.Allocations(1, func() {
			for range 1000 {
				step()
				w.Snapshot(&snapshot)
				step()
				w.Restore(&snapshot)
			}
			w.Hash()
		})
		if allocations > 0 {
			t.Errorf("room %d: %g allocations", i, allocations)
		}
	}
}

func BenchmarkStep(b *testing.B) {
	for _, c := range []struct {
		name string
		room *room.Room
	}{{"40x23", screens(1)}, {"400x230", screens(10)}, {"busy", busyScreen()}, {"reacting", reactingScreen()}} {
		b.Run(c.name, func(b *testing.B) {
			_, step := playing(b, c.room)
			b.ReportAllocs()
			for b.Loop() {
				step()
			}
		})
	}
}

// BenchmarkRollback goes back 8 ticks and plays them again, keeping a snapshot of each.
func BenchmarkRollback(b *testing.B) {
	w, step := playing(b, busyScreen())
	var history [8]world.State
	w.Snapshot(&history[0])
	b.ReportAllocs()
	for b.Loop() {
		w.Restore(&history[0])
		for i := range history {
			step()
			w.Snapshot(&history[i])
		}
	}
}

func BenchmarkHash(b *testing.B) {
	w, _ := playing(b, busyScreen())
	for b.Loop() {
		w.Hash()
	}
}
