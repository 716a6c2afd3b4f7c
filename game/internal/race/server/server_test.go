package server

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"github.com/coyote/coyote/game/internal/race/client"
	"github.com/coyote/coyote/game/internal/race/wire"
)

func health(s testServer) (status int, body string) {
	answer := httptest.NewRecorder()
	s.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/healthz", nil))
	return answer.Code, answer.Body.String()
}

const idle = `{"ok":true,"protocol":1,"rules":2,"rooms":0,"connections":0}` + "\n"

func TestNoGoroutineOutlivesItsRoom(t *testing.T) {
	s := serve(t, nil)
	before := goleak.IgnoreCurrent()
	race(t, entrant{s.url, "a", toTheGoal, nil}, entrant{s.url, "b", "set invincible=true\n30\n" + toTheGoal, nil})
	eventually(t, "the room's end", func() bool { _, body := health(s); return body == idle })
	goleak.VerifyNone(t, before)
}

func TestPagesOfOtherOriginsAreRefusedUnlessAllowed(t *testing.T) {
	t.Parallel()
	s := serve(t, func(c *Config) { c.Origins = []string{"https://*.friends.example"} })
	for origin, allowed := range map[string]bool{
		s.url[:len(s.url)-1]: true, "https://a.friends.example": true,
		"http://a.friends.example": false, "https://other.example": false, "null": false, "http://127.0.0.1:1": false,
	} {
		if _, err := dial(t, s.url, "ABCD", http.Header{"Origin": {origin}}); (err == nil) != allowed {
			t.Errorf("%s: %v", origin, err)
		}
	}
}

func TestRoomsAndConnectionsAreLimitedByAddress(t *testing.T) {
	t.Parallel()
	s := serve(t, func(c *Config) {
		c.MaxRooms, c.RoomsPerAddress, c.ConnectionsPerAddress, c.AddressHeader = 3, 2, 4, "X-Forwarded-For"
	})
	enter := func(code, address string) (bare, wire.News) {
		b, news := greet(t, s.url, code, http.Header{"X-Forwarded-For": {address}}, wire.Wish{})
		if news.Refusal != "" {
			_ = b.CloseNow()
		}
		return b, news
	}
	first, _ := enter("AAAA", "2001:db8::1")
	enter("BBBB", "2001:db8::2")
	_, news := enter("CCCC", "192.0.2.9, 2001:db8::3")
	wantRefusal(t, news, "your address is at the server's limit of 2 rooms")
	enter("CCCC", "192.0.2.1")
	_, news = enter("DDDD", "192.0.2.2")
	wantRefusal(t, news, "the server is at its limit of 3 rooms")
	for range 3 {
		enter("CCCC", "192.0.2.1")
	}
	_, news = enter("CCCC", "192.0.2.1")
	wantRefusal(t, news, "limit of 4 connections")

	first.say(wire.Request{Leave: true}.Bytes())
	eventually(t, "a new room in place of the one that was left", func() bool { _, news := enter("DDDD", "2001:db8::1"); return news.Welcome != nil })
}

func TestAMessageOver4KBOrOutOfPlaceIsRefusedByName(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	ping := wire.Request{PingMs: new(int64(7))}.Bytes()
	b, _ := greet(t, s.url, "ABCD", nil, wire.Wish{})
	b.hear()
	padded := fmt.Appendf(nil, "%-*s", wire.MaxRequestBytes, ping)
	if b.say(padded); b.hear().PongMs == nil {
		t.Error("a message of just 4 KB was not taken")
	}
	b.say(append(padded, ' '))
	wantRefusal(t, b.hear(), "limit of 4 KB")

	b, err := dial(t, s.url, "ABCD", nil)
	must(t, err)
	b.say(ping)
	wantRefusal(t, b.hear(), "must start with a hello")
	for code, want := range map[string]string{"abcd": "capitals", "ABC": "4 to 32 letters"} {
		_, news := greet(t, s.url, code, nil, wire.Wish{})
		wantRefusal(t, news, want)
	}
}

func TestTheServerGivesCodesThatCannotBeGuessed(t *testing.T) {
	t.Parallel()
	s, seen := serve(t, nil), map[string]bool{}
	for range 20 {
		c := client.Join(wire.Address{Server: s.url}, client.Options{})
		eventually(t, "an answer", func() bool { c.Update(); return c.Address.Code != "" || c.Err != nil })
		if code := c.Address.Code; len(code) != 16 || seen[code[:8]] {
			t.Fatalf("got %q, %v", code, c.Err)
		}
		seen[c.Address.Code[:8]] = true
	}
}

// stuckListener's first connection stops taking writes once it is told to, as a client with full buffers does.
type stuckListener struct {
	net.Listener
	first          sync.Once
	stick, blocked chan struct{}
}

type stuckConn struct {
	net.Conn
	listener *stuckListener
	closed   chan struct{}
	close    func()
}

func (l *stuckListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	l.first.Do(func() {
		closed := make(chan struct{})
		conn = &stuckConn{conn, l, closed, sync.OnceFunc(func() { close(closed) })}
	})
	return conn, err
}

func (c *stuckConn) Write(b []byte) (int, error) {
	select {
	case <-c.listener.stick:
		c.listener.blocked <- struct{}{}
		<-c.closed
		return 0, net.ErrClosed
	default:
		return c.Conn.Write(b)
	}
}

func (c *stuckConn) Close() error {
	c.close()
	return c.Conn.Close()
}

func TestAClientThatStopsReadingCostsTheOthersNothing(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	web := httptest.NewUnstartedServer(s)
	stuck := &stuckListener{Listener: web.Listener, stick: make(chan struct{}), blocked: make(chan struct{}, 8)}
	web.Listener = stuck
	web.Start()
	t.Cleanup(web.Close)
	greet(t, web.URL+"/", "ABCD", nil, wire.Wish{Watch: true})
	close(stuck.stick)
	live := 0
	race(t, entrant{s.url, "a", toTheGoal, func(c *client.Client) {
		if c.Race != nil && !c.Race.Over && c.Race.Tapes[1-c.Race.Own].Len() > 0 {
			live++
		}
	}}, entrant{s.url, "b", "60\n" + toTheGoal, nil})
	if len(stuck.blocked) == 0 || live == 0 {
		t.Errorf("%d writes blocked, and the other's inputs were there in %d updates of the race", len(stuck.blocked), live)
	}
}

func TestStoppingLetsARaceEndAndRefusesNewRooms(t *testing.T) {
	t.Parallel()
	s := serve(t, nil)
	waiting, _ := greet(t, s.url, "WAIT", nil, wire.Wish{})
	waiting.hear()
	stopped := make(chan struct{})
	stop := sync.OnceFunc(func() {
		go func() {
			s.Stop()
			close(stopped)
		}()
		for status, _ := health(s); status != http.StatusServiceUnavailable; status, _ = health(s) {
			time.Sleep(time.Millisecond)
		}
	})
	race(t, entrant{s.url, "a", toTheGoal, func(c *client.Client) {
		if c.Race != nil {
			stop()
		}
	}}, entrant{s.url, "b", "20\n" + toTheGoal, nil})
	waiting.hear()
	wantRefusal(t, waiting.hear(), "shutting down")
	late, news := greet(t, s.url, "LATE", nil, wire.Wish{})
	wantRefusal(t, news, "shutting down")
	_, _ = waiting.CloseNow(), late.CloseNow()
	select {
	case <-stopped:
	case <-deadline(t).Done():
		t.Error("the server never stopped")
	}
}
