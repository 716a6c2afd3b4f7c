//go:build !js

package socket

import (
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/coder/websocket"
)

// flushWithin is how long Close waits for what has been sent to leave, which matters when the program then ends.
const flushWithin = 200 * time.Millisecond

type system struct {
	outgoing [][]byte // under mu, as is closing
	closing  bool
	queued   chan struct{}
	done     chan struct{}
	abort    context.CancelFunc
}

func (s *Socket) open(address string, maxBytes int) {
	ctx, abort := context.WithCancel(context.Background())
	s.system = system{queued: make(chan struct{}, 1), done: make(chan struct{}), abort: abort}
	go func() {
		defer close(s.done)
		connection, response, err := websocket.Dial(ctx, address, nil)
		if err != nil {
			s.arrive(nil, explain(response, err))
			return
		}
		connection.SetReadLimit(int64(maxBytes))
		// Closing stops reads and writes, so they need no context, which would cost each a timer.
		context.AfterFunc(ctx, func() { _ = connection.CloseNow() })
		go func() {
			for err := error(nil); err == nil; {
				var message []byte
				_, message, err = connection.Read(context.Background())
				s.arrive(message, err)
			}
		}()
		s.write(connection)
	}()
}

func explain(response *http.Response, err error) error {
	if response != nil {
		return fmt.Errorf("it answered %d %s", response.StatusCode, http.StatusText(response.StatusCode))
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return failure.Err
	}
	return err
}

// write leaves a failure for the reader to report, after whatever the server said last.
func (s *Socket) write(connection *websocket.Conn) {
	for range s.queued {
		s.mu.Lock()
		messages, closing := s.outgoing, s.closing
		s.outgoing = nil
		s.mu.Unlock()
		for _, message := range messages {
			if connection.Write(context.Background(), websocket.MessageBinary, message) != nil {
				return
			}
		}
		if closing {
			return
		}
	}
}

// Send queues a message. It never waits.
func (s *Socket) Send(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.outgoing = append(s.outgoing, message)
	signal(s.queued)
}

// Close ends the connection. With flush, it first waits a moment for what has been sent to leave.
func (s *Socket) Close(flush bool) {
	s.mu.Lock()
	s.closing = true
	s.mu.Unlock()
	if signal(s.queued); flush {
		select {
		case <-s.done:
		case <-time.After(flushWithin):
		}
	}
	s.abort()
}
