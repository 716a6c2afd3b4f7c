package client

import (
	"errors"
	"fmt"
	"time"

	"github.com/coyote/coyote/game/internal/platform/socket"
	"github.com/coyote/coyote/game/internal/race/wire"
)

const (
	pingEvery = time.Second
	// answerWithin is how long a connection may be silent before another is tried, as when a phone changes networks.
	answerWithin = 6 * time.Second
	// openWithin is longer, as opening takes several round trips.
	openWithin  = 15 * time.Second
	redialAfter = 500 * time.Millisecond
	// maxRedials of a connection that fails at once are about 40 s, by when any race is lost.
	maxRedials = 80
)

// connection is the client's latest socket, and what it has learnt of the server's clock.
type connection struct {
	born     time.Time
	socket   *socket.Socket // nil between tries
	welcomed bool
	welcome  wire.Welcome
	done     bool // it has the code that it asked for

	awaiting     bool
	awaitedSince time.Duration
	pingedAt     time.Duration
	redialAt     time.Duration
	redials      int

	roundTrip time.Duration
	// roomAhead is the room's clock less this client's. It errs low by the quickest trip, so that no input is early.
	roomAhead  time.Duration
	clockKnown bool
}

// Connected is false while the client is resuming. Play goes on meanwhile.
func (c *Client) Connected() bool { return c.welcomed }

// Until is the time left to a moment on the room's clock.
func (c *Client) Until(clockMs int64) time.Duration {
	return time.Duration(clockMs)*time.Millisecond - time.Since(c.born) - c.roomAhead
}

// Update takes in the news, and keeps the connection up.
func (c *Client) Update() {
	now := time.Since(c.born)
	if c.socket == nil && c.Err == nil && !c.done && now >= c.redialAt {
		c.dial(now)
	}
	for more := true; more && c.socket != nil; {
		more = c.receive()
	}
	switch {
	case c.socket == nil:
	case c.awaiting && now-c.awaitedSince >= c.patience():
		c.redials += int(c.patience() / redialAfter)
		c.lose(errors.New("it does not answer"), now)
	case c.welcomed && now-c.pingedAt >= pingEvery:
		if c.pingedAt = now; !c.awaiting {
			c.awaiting, c.awaitedSince = true, now
		}
		c.send(wire.Request{PingMs: new(now.Milliseconds())})
	}
}

// patience is short for a connection that was working, and for the first try to replace it.
func (c *Client) patience() time.Duration {
	if c.member != 0 && c.redials <= 1+int(answerWithin/redialAfter) {
		return answerWithin
	}
	return openWithin
}

func (c *Client) receive() (received bool) {
	message, err := c.socket.Receive()
	now := time.Since(c.born) // never before the message came, or the room's clock would seem ahead
	if err != nil {
		c.lose(err, now)
	}
	if message == nil {
		return false
	}
	c.awaiting, c.redials = false, 0
	news, err := wire.ReadNews(message)
	if err == nil {
		err = c.take(news, now)
	}
	if err != nil {
		c.stop(err)
	}
	return true
}

func (c *Client) lose(cause error, now time.Duration) {
	c.hangUp(false)
	switch c.redialAt, c.redials = now+redialAfter, c.redials+1; {
	case c.member == 0:
		c.stop(&UnreachableError{c.Address.Server, cause})
	case c.redials > maxRedials:
		c.stop(fmt.Errorf("the connection to %s was lost, and could not be resumed: %w", c.Address.Server, cause))
	}
}

func (c *Client) hangUp(flush bool) {
	if c.socket != nil {
		c.socket.Close(flush)
	}
	c.socket, c.welcomed = nil, false
}

// send drops a request between connections. All that matters is sent again after the next welcome.
func (c *Client) send(request wire.Request) {
	if c.welcomed {
		c.socket.Send(request.Bytes())
	}
}

func (c *Client) noteClock(news wire.News, now time.Duration) {
	if ahead := time.Duration(news.ClockMs)*time.Millisecond - now; !c.clockKnown || ahead > c.roomAhead {
		c.roomAhead, c.clockKnown = ahead, true
	}
	if news.PongMs != nil {
		// It falls at once and rises slowly, so that one stall does not count as the link's delay.
		trip := max(0, now-time.Duration(*news.PongMs)*time.Millisecond)
		c.roundTrip = min(trip, c.roundTrip+100*time.Millisecond)
	}
}

// Arrived is signalled when Update may have something to take in. It changes with each connection.
func (c *Client) Arrived() <-chan struct{} {
	if c.socket == nil {
		return nil
	}
	return c.socket.Arrived
}

func (c *Client) dial(now time.Duration) {
	hello := c.hello
	hello.Wish.GiveUp = 0 // not before the run's last inputs
	if c.Race != nil {
		hello.Race = c.Race.Race
		for i := range c.Race.Tapes {
			hello.Have = append(hello.Have, c.Race.Tapes[i].Len())
		}
	}
	c.socket, c.awaitedSince, c.awaiting = socket.Dial(c.Address.Socket(), wire.MaxNewsBytes), now, true
	c.socket.Send(wire.Request{Hello: &hello}.Bytes())
}
