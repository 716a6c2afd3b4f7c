package server

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"github.com/coyote/coyote/game/internal/race/room"
	"github.com/coyote/coyote/game/internal/race/wire"
)

const (
	helloWithin = 10 * time.Second
	// A browser answers these pings even from a hidden tab. They also keep a proxy from closing a quiet connection.
	pingEvery, pongWithin = 15 * time.Second, 30 * time.Second
	// lastWordsWithin is how long a client has to take a refusal.
	lastWordsWithin = 5 * time.Second
	// gatherFor lets several racers' inputs go out as one message, since writes are most of a server's work.
	gatherFor = 16 * time.Millisecond

	// A racer sends 21 messages a second. The burst is what piles up behind the longest stall that a race survives.
	requestsPerSecond, requestBurst = 60, 1000
	// codeLetters of base 32 are 80 random bits.
	codeLetters = 16
)

// connection is one client's WebSocket.
type connection struct {
	socket *websocket.Conn
	pace   *rate.Limiter
}

// errGone stands for any failure of the network, which has nobody to be told to.
var errGone = errors.New("the connection is lost")

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	address, code := s.addressOf(r), r.PathValue("code")
	socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{OriginPatterns: s.config.Origins})
	if err != nil {
		s.config.Log.Warn("refused", "address", address, "cause", err.Error())
		return
	}
	defer func() { _ = socket.CloseNow() }()
	c := connection{socket, rate.NewLimiter(requestsPerSecond, requestBurst)}
	// The refusals come over the socket, since a page cannot read an HTTP error's text.
	if err = s.connect(address); err == nil {
		defer s.disconnect(address)
		err = s.converse(c, code, address)
	}
	if err != nil && !errors.Is(err, errGone) {
		s.config.Log.Warn("refused", "address", address, "room", logName(code), "cause", err.Error())
		c.endWith(wire.News{Refusal: err.Error()})
	}
}

func (s *Server) converse(c connection, code string, address netip.Addr) error {
	greeting, cancel := context.WithTimeout(context.Background(), helloWithin)
	defer cancel()
	request, err := c.read(greeting)
	switch clean, badCode := wire.CleanCode(code); {
	case err != nil:
		return err
	case request.Hello == nil:
		return errors.New("a connection must start with a hello")
	case code == "":
		c.endWith(wire.News{Code: rand.Text()[:codeLetters]})
		return nil
	case badCode != nil:
		return badCode
	case clean != code:
		return errors.New("a room's code is in capitals in its path")
	}
	link, err := s.join(code, address, request.Hello)
	if err == nil {
		c.relay(link)
	}
	return err
}

func (c connection) read(ctx context.Context) (wire.Request, error) {
	if c.pace.Wait(ctx) != nil {
		return wire.Request{}, errGone
	}
	_, reader, err := c.socket.Reader(ctx)
	var message []byte
	if err == nil {
		message, err = io.ReadAll(io.LimitReader(reader, wire.MaxRequestBytes+1))
	}
	if err != nil {
		return wire.Request{}, errGone
	}
	return wire.ReadRequest(message)
}

func (c connection) endWith(news wire.News) {
	ctx, cancel := context.WithTimeout(context.Background(), lastWordsWithin)
	defer cancel()
	if c.socket.Write(ctx, websocket.MessageBinary, news.Bytes()) == nil {
		_ = c.socket.Close(websocket.StatusNormalClosure, "")
	}
}

// relay carries requests and news until the link or the socket ends. Closing the socket is what stops its reads and writes.
func (c connection) relay(link *room.Link) {
	ctx, hangUp := context.WithCancel(context.Background())
	context.AfterFunc(link.Life, func() { time.AfterFunc(lastWordsWithin, hangUp) })
	var helpers sync.WaitGroup
	helpers.Go(func() {
		c.keepAlive(ctx)
		_ = c.socket.CloseNow()
	})
	helpers.Go(func() {
		for {
			request, err := c.read(context.Background())
			if errors.Is(err, errGone) {
				link.Drop()
				hangUp()
				return
			} else if err != nil {
				link.Refuse(err)
				return
			}
			link.Take(request)
		}
	})
	c.writeNews(link)
	link.Drop()
	hangUp()
	helpers.Wait()
}

func (c connection) writeNews(link *room.Link) {
	for range link.Wake {
		time.Sleep(gatherFor)
		for {
			message, more := link.Next()
			if message != nil && c.socket.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return
			}
			if !more {
				_ = c.socket.Close(websocket.StatusNormalClosure, "")
				return
			}
			if message == nil {
				break
			}
		}
	}
}

// keepAlive returns when the client fails to answer a ping, as one that has stopped reading does.
func (c connection) keepAlive(ctx context.Context) {
	for ticks := time.Tick(pingEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
		waiting, cancel := context.WithTimeout(ctx, pongWithin)
		err := c.socket.Ping(waiting)
		if cancel(); err != nil {
			return
		}
	}
}
