package server

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/Shopify/toxiproxy/v2"
	"github.com/rs/zerolog"

	"github.com/coyote/coyote/game/internal/race/client"
)

// badLink is Toxiproxy in front of a server, with 300 ms of delay and 100 ms of jitter each way.
type badLink struct {
	*toxiproxy.Proxy
	t *testing.T
}

func newBadLink(t *testing.T, s testServer) badLink {
	api := toxiproxy.NewServer(toxiproxy.NewMetricsContainer(nil), zerolog.Nop())
	l := badLink{toxiproxy.NewProxy(api, "race", "127.0.0.1:0", strings.Trim(strings.TrimPrefix(s.url, "http:"), "/")), t}
	must(t, l.Start())
	t.Cleanup(l.Stop)
	l.add("latency", `{"latency": 300, "jitter": 100}`)
	return l
}

func (l badLink) url() string { return "http://" + l.Listen + "/" }

func (l badLink) add(kind, attributes string) {
	for _, stream := range []string{"upstream", "downstream"} {
		if _, err := l.Toxics.AddToxicJson(strings.NewReader(fmt.Sprintf(`{"type": %q, "stream": %q, "attributes": %s}`, kind, stream, attributes))); err != nil {
			l.t.Error(err)
		}
	}
}

func (l badLink) setDelay(ms int) {
	for _, name := range []string{"latency_upstream", "latency_downstream"} {
		if _, err := l.Toxics.UpdateToxicJson(name, strings.NewReader(fmt.Sprintf(`{"attributes": {"latency": %d, "jitter": 100}}`, ms))); err != nil {
			l.t.Error(err)
		}
	}
}

// at gives an entrant's hook that does each thing in turn, a second into the race and then every gap.
func at(gap time.Duration, events ...func()) func(*client.Client) {
	next := time.Second
	return func(c *client.Client) {
		if c.Race != nil && len(events) > 0 && c.Race.Clock() >= next {
			events[0]()
			events, next = events[1:], next+gap
		}
	}
}

func TestEveryTimeIsThatOfSimThroughDelayJitterStallsAndCuts(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	slow, stalled, cut, deaf := newBadLink(t, s), newBadLink(t, s), newBadLink(t, s), newBadLink(t, s)
	restart := func(l badLink) func() {
		return func() {
			if err := l.Start(); err != nil {
				t.Error(err)
			}
		}
	}
	// The fidgeting is a press in every tick, so that any input that is lost or doubled shows.
	fidget := strings.Repeat("1 left\n1 right jump\n", 150)
	counting := func(name string, hook func(*client.Client)) func(*client.Client) {
		was, count := false, new(int)
		t.Cleanup(func() {
			if *count == 0 {
				t.Errorf("%s never lost its connection", name)
			}
		})
		return func(c *client.Client) {
			if hook(c); was && !c.Connected() {
				*count++
			}
			was = c.Connected()
		}
	}
	race(t,
		entrant{s.url, "near", fidget + toTheGoal, nil},
		entrant{slow.url(), "slow", fidget + "10\n" + toTheGoal, nil},
		entrant{stalled.url(), "stalled", fidget + "20\n" + toTheGoal, at(2*time.Second,
			func() { stalled.setDelay(2000) }, func() { stalled.setDelay(300) }, func() { stalled.setDelay(2500) }, func() { stalled.setDelay(300) })},
		entrant{cut.url(), "cut", fidget + "30\n" + toTheGoal, counting("cut", at(2*time.Second, cut.Stop, restart(cut), func() {}, cut.Stop, restart(cut)))},
		// Its connection swallows everything, and is closed by nobody for 8 s.
		entrant{deaf.url(), "deaf", fidget + "40\n" + toTheGoal, counting("deaf", at(8*time.Second, func() { deaf.add("timeout", `{"timeout": 0}`) },
			func() { deaf.Toxics.ResetToxics(t.Context()) }))},
	)
}
