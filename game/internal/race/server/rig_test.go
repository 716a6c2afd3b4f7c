package server

import (
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/coder/websocket"
	"go.uber.org/goleak"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/game/replay"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	patience = 2 * time.Minute
	// toTheGoal finishes the playground, after any wait.
	toTheGoal = "1 retry\n3 right dash\n12 right down jump\n64 right down\n4 right jump dash\n114 right down jump\n"
)

// Toxiproxy leaves goroutines of its own behind a connection that is cut.
func TestMain(m *testing.M) {
	goleak.VerifyTestMain(m, goleak.IgnoreAnyFunction("github.com/Shopify/toxiproxy/v2/toxics.(*ToxicStub).Run"))
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type testServer struct {
	*Server
	url string
}

func serve(t testing.TB, change func(*Config)) testServer {
	config := Config{MaxRooms: 1000, RoomsPerAddress: 1000, ConnectionsPerAddress: 1000, Log: slog.New(slog.DiscardHandler)}
	if change != nil {
		change(&config)
	}
	s := New(config)
	web := httptest.NewServer(s)
	t.Cleanup(func() {
		s.Stop()
		web.Close()
	})
	return testServer{s, web.URL + "/"}
}

func deadline(t testing.TB) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	return ctx
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for end := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(end) {
			t.Fatalf("%s never happened", what)
		}
	}
}

// simulated runs a script as sim does.
func simulated(t testing.TB, id, text string) client.Script {
	t.Helper()
	on, err := course.Find(id)
	must(t, err)
	levels, err := on.Load()
	must(t, err)
	scenario, err := replay.ReadScenario(strings.NewReader(text))
	must(t, err)
	w, values := scenario.World(levels[0]), settings.Defaults()
	var inputs []player.Input
	for in := range scenario.Steps(w, &values) {
		inputs = append(inputs, in)
	}
	return client.Script{Levels: levels, Assists: wire.AssistsOf(&values, false), Inputs: [][]player.Input{inputs}, Finishes: w.Finished()}
}

// entrant is a scripted racer of the playground.
type entrant struct {
	server, name, script string
	// each is called after every update of its client.
	each func(*client.Client)
}

// race runs them in the room ABCD, and holds what each was told to the scripts, which must be in the order of their times.
func race(t *testing.T, entrants ...entrant) {
	t.Helper()
	var scripts []client.Script
	for _, e := range entrants {
		scripts = append(scripts, simulated(t, "playground", e.script))
	}
	ctx := deadline(t)
	var racers sync.WaitGroup
	for i, e := range entrants {
		racers.Go(func() {
			c := client.Join(wire.Address{Server: e.server, Code: "ABCD"}, client.Options{Name: e.name, Plan: wire.Plan{Course: "playground", Players: len(entrants)}})
			defer c.Leave()
			err := c.RunScript(ctx, func(course.Course) (client.Script, error) { return scripts[i], nil }, func() {
				if e.each != nil {
					e.each(c)
				}
			})
			if err != nil {
				t.Errorf("%s: %v", e.name, err)
				return
			}
			for place, script := range scripts {
				at := slices.IndexFunc(c.Race.Entrants, func(each wire.Entrant) bool { return each.Name == entrants[place].name })
				s := c.Race.StandingOf(at)
				if !script.Finishes || !s.Outcome.ReachedGoal() || s.Ticks != physics.Ticks(len(script.Inputs[0])) || !slices.Equal(c.Race.Tapes[at].Level(0), script.Inputs[0]) {
					t.Errorf("%s was told %+v of %s, whose script takes %d ticks", e.name, s, entrants[place].name, len(script.Inputs[0]))
				}
			}
		})
	}
	racers.Wait()
}

// bare is a connection with no client behind it.
type bare struct {
	*websocket.Conn
	t testing.TB
}

func dial(t testing.TB, server, code string, header http.Header) (bare, error) {
	socket, _, err := websocket.Dial(deadline(t), server+wire.RoomsPath+code, &websocket.DialOptions{HTTPHeader: header})
	if err == nil {
		t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return bare{socket, t}, err
}

// greet says hello, and gives the answer.
func greet(t testing.TB, server, code string, header http.Header, wish wire.Wish) (bare, wire.News) {
	t.Helper()
	b, err := dial(t, server, code, header)
	must(t, err)
	b.say(wire.Request{Hello: &wire.Hello{Protocol: wire.Version, Rules: physics.NewestRules, Wish: wish, Plan: wire.Plan{Course: "playground"}}}.Bytes())
	return b, b.hear()
}

func (b bare) say(message []byte) { must(b.t, b.Write(deadline(b.t), websocket.MessageText, message)) }

func (b bare) hear() wire.News {
	b.t.Helper()
	_, message, err := b.Read(deadline(b.t))
	must(b.t, err)
	news, err := wire.ReadNews(message)
	must(b.t, err)
	return news
}

func wantRefusal(t *testing.T, news wire.News, text string) {
	t.Helper()
	if !strings.Contains(news.Refusal, text) {
		t.Errorf("got %+v, want a refusal with %q", news, text)
	}
}
