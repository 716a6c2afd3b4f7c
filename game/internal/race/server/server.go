// Package server holds race rooms behind WebSockets.
package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/coyote/coyote/game/internal/race/room"
	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/physics"
)

// advanceEvery is how closely a room keeps its deadlines. No race's time depends on it.
const advanceEvery = 250 * time.Millisecond

// Config is what a host chooses.
type Config struct {
	// Site serves all but the rooms and the health route. It may be nil.
	Site http.Handler
	// Origins are the other pages that may join, as websocket.AcceptOptions takes them.
	Origins []string
	// AddressHeader, if set, is where a proxy puts the client's address.
	AddressHeader string

	MaxRooms, RoomsPerAddress, ConnectionsPerAddress int

	Log *slog.Logger
}

// Server is an http.Handler.
type Server struct {
	*http.ServeMux
	config Config
	starts room.Starts
	// busy counts the goroutines of rooms and connections.
	busy sync.WaitGroup

	mu          sync.Mutex
	rooms       map[string]*room.Room
	roomsBy     tally
	connections tally
	stopping    bool
	finished    bool // the last room has gone, so nobody is left to resume
}

// tally counts what each address holds.
type tally map[netip.Addr]int

func (t tally) release(address netip.Addr) {
	if t[address]--; t[address] == 0 {
		delete(t, address)
	}
}

// New gives a server with no rooms.
func New(config Config) *Server {
	s := &Server{ServeMux: http.NewServeMux(), config: config, rooms: map[string]*room.Room{}, roomsBy: tally{}, connections: tally{}}
	s.HandleFunc("GET /healthz", s.serveHealth)
	s.HandleFunc("GET /"+wire.RoomsPath+"{code...}", s.serveSocket)
	if config.Site != nil {
		s.Handle("GET /", config.Site)
	}
	return s
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	health := struct {
		OK          bool          `json:"ok"`
		Protocol    int           `json:"protocol"`
		Rules       physics.Rules `json:"rules"`
		Rooms       int           `json:"rooms"`
		Connections int           `json:"connections"`
	}{Protocol: wire.Version, Rules: physics.NewestRules}
	s.mu.Lock()
	health.OK, health.Rooms = !s.stopping, len(s.rooms)
	for _, count := range s.connections {
		health.Connections += count
	}
	s.mu.Unlock()
	w.Header().Set("Content-Type", "application/json")
	if w.Header().Set("Cache-Control", "no-store"); !health.OK {
		w.WriteHeader(http.StatusServiceUnavailable)
	}
	_ = json.NewEncoder(w).Encode(health) // a client that has gone needs no answer
}

// addressOf gives the address that limits count by. For IPv6 that is a network, since one home has all of it.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // any that cannot be read count as one
	address := peer.Addr()
	// A proxy adds to the end of a list. What comes before is the client's own word.
	listed := strings.Join(r.Header.Values(s.config.AddressHeader), ",")
	if told, err := netip.ParseAddr(strings.TrimSpace(listed[strings.LastIndex(listed, ",")+1:])); err == nil {
		address = told
	}
	if address = address.Unmap(); address.Is6() {
		network, _ := address.Prefix(64)
		return network.Addr()
	}
	return address
}

// connect counts a connection, which disconnect must then be called for.
func (s *Server) connect(address netip.Addr) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.finished:
		return room.ErrStopping
	case s.connections[address] >= s.config.ConnectionsPerAddress:
		return fmt.Errorf("your address is at the server's limit of %d connections", s.config.ConnectionsPerAddress)
	}
	s.connections[address]++
	s.busy.Add(1)
	return nil
}

func (s *Server) disconnect(address netip.Addr) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.connections.release(address)
	s.busy.Done()
}

// join enters the room with a code, which it makes if there is none.
func (s *Server) join(code string, address netip.Addr, hello *wire.Hello) (*room.Link, error) {
	var closed *room.Room
	for {
		r, err := s.roomFor(code, address, closed)
		if err != nil {
			return nil, err
		}
		if link, err := r.Join(hello); !errors.Is(err, room.ErrClosed) {
			return link, err
		}
		closed = r
	}
}

func (s *Server) roomFor(code string, address netip.Addr, closed *room.Room) (*room.Room, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch r := s.rooms[code]; {
	case r != nil && r != closed:
		return r, nil
	case s.stopping:
		return nil, room.ErrStopping
	case r != nil: // it takes the closed one's place
	case len(s.rooms) >= s.config.MaxRooms:
		return nil, fmt.Errorf("the server is at its limit of %d rooms", s.config.MaxRooms)
	case s.roomsBy[address] >= s.config.RoomsPerAddress:
		return nil, fmt.Errorf("your address is at the server's limit of %d rooms", s.config.RoomsPerAddress)
	}
	made, log := time.Now(), s.config.Log.With("room", logName(code))
	r := room.New(&s.starts, func() time.Duration { return time.Since(made) }, log)
	s.rooms[code] = r
	s.roomsBy[address]++
	s.busy.Go(func() {
		log.Info("room opened", "address", address)
		for ticks := time.Tick(advanceEvery); r.Advance(); {
			<-ticks
		}
		s.forget(code, address, r)
		log.Info("room closed")
	})
	return r, nil
}

// logName is the start of a code, so that a log lets nobody into a room whose code the game made.
func logName(code string) string { return code[:min(len(code), 6)] }

func (s *Server) forget(code string, address netip.Addr, r *room.Room) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.roomsBy.release(address); s.rooms[code] == r {
		delete(s.rooms, code)
	}
	s.finished = s.stopping && len(s.rooms) == 0
}

// Stop refuses newcomers and new races, and waits until those under way have ended and their results are sent.
// Keep serving meanwhile, so that a racer who drops can resume.
func (s *Server) Stop() {
	s.mu.Lock()
	s.stopping, s.finished = true, len(s.rooms) == 0
	s.config.Log.Info("stopping", "rooms", len(s.rooms))
	for _, r := range s.rooms {
		r.Stop()
	}
	s.mu.Unlock()
	s.busy.Wait()
}
