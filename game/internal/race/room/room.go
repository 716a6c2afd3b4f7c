// Package room is the rules of a race room. It has no goroutine and no network, and is told the time.
package room

import (
	"cmp"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/coyote/coyote/game/internal/race/course"
	"github.com/coyote/coyote/game/internal/race/wire"
)

const (
	countdown = 3 * time.Second
	// intermission is the least time for which a race's results stand.
	intermission = 5 * time.Second
	// lastCall is how long those who are ready wait for those who are not.
	lastCall = 30 * time.Second
	// awayAfter is how long a member may send nothing, as a hidden tab does, and still be waited for.
	awayAfter = 10 * time.Second
	// keepPlace is how long a dropped member can resume. A phone drops one who goes to send the link.
	keepPlace = 2 * time.Minute

	usualPlayers = 2
)

// Room is safe for many goroutines.
type Room struct {
	clock  func() time.Duration
	starts *Starts
	log    *slog.Logger

	mu         sync.Mutex
	course     *loadedCourse
	players    int
	members    []*member // in the order that they came
	lastMember int
	race       *race // the latest, or nil
	lastCallAt time.Duration
	revision   int // of what state gives
	stopping   bool
	closed     bool
}

// New gives a room with nobody in it. The clock gives its age.
func New(starts *Starts, clock func() time.Duration, log *slog.Logger) *Room {
	return &Room{clock: clock, starts: starts, log: log}
}

// Advance applies what the passing of time does. It reports false when the room has closed, which is for good.
func (r *Room) Advance() (open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := r.clock()
	if r.racing() && r.race.expire(now) {
		r.changed()
	}
	for _, m := range slices.Clone(r.members) {
		if away := m.link == nil || now-m.heard >= awayAfter; away != m.away {
			m.away = away
			r.changed()
		}
		if m.link == nil && now-m.heard >= keepPlace {
			r.remove(m, "")
		}
	}
	r.settle()
	// A new room is empty until its maker has joined.
	r.closed = r.closed || len(r.members) == 0 && (r.stopping || now >= time.Second)
	return !r.closed
}

// Stop lets a race that has begun end, and then closes the room.
func (r *Room) Stop() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stopping = true
	r.settle()
}

func (r *Room) racing() bool { return r.race != nil && !r.race.over }

func (r *Room) nextRace() int {
	if r.race == nil {
		return 1
	}
	return r.race.start.Race + 1
}

// changed has everyone sent the room's state.
func (r *Room) changed() {
	r.revision++
	r.wakeAll(nil)
}

func (r *Room) wakeAll(except *member) {
	for _, m := range r.members {
		if m.link != nil && m != except {
			m.link.wake()
		}
	}
}

// settle ends a race that nobody is left in, and starts one that is due.
func (r *Room) settle() {
	if r.racing() && !r.race.anyRunning() {
		r.race.over, r.race.overAt = true, r.clock()
		r.players = min(r.players, usualPlayers) // so that one who leaves does not stop the rematch
		for _, s := range r.race.standings() {
			entrant := r.race.runs[s.Entrant]
			r.log.Info("result", "race", r.race.start.Race, "place", s.Place, "name", entrant.Name, "outcome", s.Outcome, "ticks", s.Ticks, "class", course.Class(entrant.Assists).String())
		}
		r.changed()
	}
	switch {
	case r.racing():
	case r.stopping:
		for len(r.members) > 0 {
			r.remove(r.members[0], ErrStopping.Error())
		}
	case r.race == nil || r.clock() >= r.race.overAt+intermission:
		r.startIfDue()
	}
}

func (r *Room) startIfDue() {
	var entrants []wire.Entrant
	awaited := false
	for _, m := range r.members {
		if m.entry != nil && !m.away {
			entrants = append(entrants, wire.Entrant{Member: m.id, Name: m.name, Assists: m.entry.Assists})
		} else if !m.watches && !m.away {
			awaited = true
		}
	}
	now := r.clock()
	switch {
	case len(entrants) == 0 || len(entrants) < r.players:
		r.setLastCall(0)
	case awaited && (r.lastCallAt == 0 || now < r.lastCallAt):
		r.setLastCall(cmp.Or(r.lastCallAt, now+lastCall))
	default:
		r.race, r.lastCallAt = newRace(r.nextRace(), now+countdown, r.course, entrants), 0
		r.unreadyAll()
		r.log.Info("race", "race", r.race.start.Race, "course", r.course.ID, "racers", len(entrants))
	}
}

func (r *Room) setLastCall(at time.Duration) {
	if at != r.lastCallAt {
		r.lastCallAt = at
		r.changed()
	}
}

func (r *Room) unreadyAll() {
	for _, m := range r.members {
		m.entry = nil
	}
	r.changed()
}

func (r *Room) setPlan(plan wire.Plan) error {
	c, err := r.starts.load(plan.Course)
	if err != nil {
		return err
	}
	if r.course == nil || c.ID != r.course.ID {
		r.unreadyAll()
	}
	r.course, r.players = c, cmp.Or(plan.Players, usualPlayers)
	r.changed()
	return nil
}

// host is the racer who came first and is not away, or else such a watcher, or else whoever came first.
func (r *Room) host() int {
	for _, fits := range [...]func(*member) bool{
		func(m *member) bool { return !m.away && !m.watches }, func(m *member) bool { return !m.away }, func(*member) bool { return true },
	} {
		if i := slices.IndexFunc(r.members, fits); i >= 0 {
			return r.members[i].id
		}
	}
	return 0
}

func (r *Room) state() *wire.Room {
	state := &wire.Room{Plan: wire.Plan{Course: r.course.ID, Players: r.players}, Host: r.host(), LastCallMs: r.lastCallAt.Milliseconds(), Racing: r.racing()}
	for _, m := range r.members {
		if m.watches {
			state.Watchers++
			continue
		}
		racer := wire.Racer{Member: m.id, Name: m.name, Away: m.away}
		if m.entry != nil {
			racer.Ready, racer.Class, racer.Slowed = true, course.Class(m.entry.Assists).String(), m.entry.Assists.Slowed()
		}
		state.Racers = append(state.Racers, racer)
	}
	if r.race != nil {
		state.Standings = r.race.standings()
	}
	return state
}
