package e2e_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/coyote/coyote/game/internal/content/pack"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const racersInARoom = 4

// storedScripts gives each level's stored route, by its id.
func storedScripts(b *testing.B) map[string]client.Script {
	scripts := map[string]client.Script{}
	for _, entry := range pack.Campaign().Levels() {
		on, err := course.Find(entry.ID)
		must(b, err)
		levels, err := on.Load()
		must(b, err)
		levels[0].Art = nil // or collecting it would delay the racers
		text, err := os.ReadFile("../campaign/testdata/" + entry.ID + "/standard.txt")
		must(b, err)
		route, err := replay.ReadScript(strings.NewReader(string(text)))
		must(b, err)
		scripts[entry.ID] = client.Script{Levels: levels, Inputs: [][]player.Input{slices.Collect(route.Inputs())}, Finishes: true}
	}
	return scripts
}

// timedRoom notes when each racer sent each tick, so that the others can tell how long it took to reach them.
type timedRoom struct {
	address wire.Address
	id      string
	script  client.Script
	began   time.Time
	sentAt  [racersInARoom][]atomic.Int64
}

func (r *timedRoom) race(b *testing.B) (delays []time.Duration) {
	c := client.Join(r.address, client.Options{Plan: wire.Plan{Course: r.id, Players: racersInARoom}})
	defer c.Leave()
	var seen [racersInARoom]physics.Ticks
	err := c.RunScript(b.Context(), func(course.Course) (client.Script, error) { return r.script, nil }, func() {
		for i := 0; c.Race != nil && i < racersInARoom; i++ {
			// A message's last tick is played as it is sent.
			if ticks, now := c.Race.Tapes[i].Len(), time.Since(r.began); ticks == seen[i] {
				continue
			} else if seen[i] = ticks; i == c.Race.Own {
				r.sentAt[i][ticks].Store(int64(now))
			} else if sent := r.sentAt[i][ticks].Load(); sent != 0 {
				delays = append(delays, now-time.Duration(sent))
			}
		}
	})
	if err != nil || slices.ContainsFunc(c.Race.Standings, func(s wire.Standing) bool {
		return s.Outcome != wire.Finished || int(s.Ticks) != len(r.script.Inputs[0])
	}) {
		b.Errorf("%s: %v", r.id, err)
	}
	return delays
}

// BenchmarkRaceServer has `coyote serve` hold rooms of four, on all the campaign's levels. The racers share its machine.
func BenchmarkRaceServer(b *testing.B) {
	scripts, levels := storedScripts(b), pack.Campaign().Levels()
	for _, rooms := range []int{20, 200} {
		b.Run(fmt.Sprint(rooms, "rooms"), func(b *testing.B) {
			s := startRaceServer(b, "--no-site", "--rooms-per-address", "1000", "--connections-per-address", "1000")
			var mu sync.Mutex
			var delays []time.Duration
			var racers sync.WaitGroup
			racedTicks := 0
			for i := range rooms {
				r := &timedRoom{address: wire.Address{Server: s.url, Code: fmt.Sprint("ROOM", i)}, id: levels[i%len(levels)].ID, began: time.Now()}
				r.script = scripts[r.id]
				for racer := range racersInARoom {
					r.sentAt[racer] = make([]atomic.Int64, len(r.script.Inputs[0])+1)
					racedTicks += len(r.script.Inputs[0])
				}
				for range racersInARoom {
					racers.Go(func() {
						own := r.race(b)
						mu.Lock()
						defer mu.Unlock()
						delays = append(delays, own...)
					})
				}
				time.Sleep(23 * time.Millisecond) // rooms start out of step
			}
			racers.Wait()
			s.stop()
			slices.Sort(delays)
			state := s.process.ProcessState
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(delays[len(delays)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(delays[len(delays)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(float64(state.SysUsage().(*syscall.Rusage).Maxrss)/1024, "server-peak-MB")
			b.ReportMetric((state.UserTime()+state.SystemTime()).Seconds()/(float64(racedTicks)/physics.TicksPerSecond)*float64(rooms*racersInARoom), "server-cores")
		})
	}
}
