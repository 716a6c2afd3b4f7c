package game

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/coyote/coyote/assets"
	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/server"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/internal/scene"
	"github.com/coyote/coyote/game/internal/ui/races"
	"github.com/coyote/coyote/player"
)

func newRaceServer() *server.Server {
	return server.New(server.Config{MaxRooms: 99, RoomsPerAddress: 99, ConnectionsPerAddress: 99, Log: slog.New(slog.DiscardHandler)})
}

// serveRaces gives the monkey a server, and keeps it from any other address that it may type.
func (m monkey) serveRaces() {
	m.rooms.Store(newRaceServer())
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { m.rooms.Load().ServeHTTP(w, r) }))
	usual := http.DefaultClient.Transport
	http.DefaultClient.Transport = &http.Transport{DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
		if address != web.Listener.Addr().String() {
			return nil, errors.New("not the test's server")
		}
		return new(net.Dialer).DialContext(ctx, network, address)
	}}
	m.tb.Cleanup(func() {
		web.Close()
		http.DefaultClient.Transport = usual
	})
	m.app.LinkPage = web.URL + "/"
}

// race has the monkey race three simulated players who press at random for six seconds. A race keeps real time.
func (m monkey) race(step func()) {
	const racers, botTicks, updates = 4, 360, 660
	levels := assets.Levels()
	address := wire.Address{Page: m.app.LinkPage, Server: m.app.LinkPage, Code: fmt.Sprint("SOAK", m.Uint32())}
	options := client.Options{Plan: wire.Plan{Course: levels[m.IntN(len(levels))].ID, Players: racers}}
	ctx, cancel := context.WithCancel(m.tb.Context())
	var bots sync.WaitGroup
	defer bots.Wait()
	defer cancel()
	for range racers - 1 {
		var inputs []player.Input
		for len(inputs) < botTicks {
			held := player.Buttons(m.IntN(int(player.Retry))) | player.Howl*player.Buttons(m.IntN(2))
			inputs = append(append(inputs, player.Input{Held: held, Pressed: held}), slices.Repeat([]player.Input{{Held: held}}, m.IntN(20))...)
		}
		bots.Go(func() {
			c := client.Join(address, options)
			defer c.Leave()
			// It is cut off if the monkey is still running.
			_ = c.RunScript(ctx, func(on course.Course) (client.Script, error) {
				levels, err := on.Load()
				return client.Script{Levels: levels, Inputs: [][]player.Input{inputs}}, err
			}, nil)
		})
	}
	room := races.NewRoom(m.app, address, options)
	m.stack.apply(scene.Go(room))
	m.stack.wipe, m.stack.pending, m.raw.Unfocused = wipe{}, scene.Transition{}, false
	for deadline := time.Now().Add(time.Minute); m.stack.top() == room && time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		m.flick(ebiten.KeyEnter) // Ready, or not ready if it was
		m.wait(30)
	}
	for range updates {
		step()
		time.Sleep(time.Second / 60)
	}
}
