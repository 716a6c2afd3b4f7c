// Package socket is a WebSocket that a game loop polls. In a browser it is the browser's own, since net/http would add 1.7 MB.
package socket

import "sync"

// Socket opens in the background. What is sent before then waits.
type Socket struct {
	// Arrived is signalled when there may be something to receive.
	Arrived chan struct{}

	mu       sync.Mutex
	incoming [][]byte
	err      error
	system
}

// Dial starts to connect. A message over maxBytes ends the connection.
func Dial(address string, maxBytes int) *Socket {
	s := &Socket{Arrived: make(chan struct{}, 1)}
	s.open(address, maxBytes)
	return s
}

// Receive gives the next message, or nil. After the last, it says why the connection has ended.
func (s *Socket) Receive() ([]byte, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.incoming) == 0 {
		return nil, s.err
	}
	message := s.incoming[0]
	s.incoming = s.incoming[1:]
	return message, nil
}

func (s *Socket) arrive(message []byte, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.err == nil && err == nil {
		s.incoming = append(s.incoming, message)
	} else if s.err == nil {
		s.err = err
	}
	signal(s.Arrived)
}

func signal(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
