package room

import (
	"cmp"
	"crypto/rand"
	"crypto/subtle"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
)

// member is a place in the room, which outlasts its connections.
type member struct {
	id      int
	token   string
	name    string
	watches bool
	entry   *wire.Entry // nil unless ready
	link    *Link       // nil while dropped
	heard   time.Duration
	away    bool
}

// ErrClosed is Join's error for a room that has just closed. Its code is free for a new one.
var ErrClosed = errors.New("the room has closed")

// ErrStopping refuses a newcomer, and ends a member's place, after Stop.
var ErrStopping = errors.New("the server is shutting down")

var (
	errRacers   = fmt.Errorf("the room is at its limit of %d racers", wire.MaxRacers)
	errWatchers = fmt.Errorf("the room is at its limit of %d watchers", wire.MaxWatchers)
	errUnderWay = errors.New("a race is under way in this room; join when it is over, or watch it")
)

// Join lets in a newcomer, or gives a member their place back.
func (r *Room) Join(hello *wire.Hello) (*Link, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.closed {
		return nil, ErrClosed
	}
	i := slices.IndexFunc(r.members, func(m *member) bool { return subtle.ConstantTimeCompare([]byte(m.token), []byte(hello.Token)) == 1 })
	if i < 0 {
		if err := r.admit(hello); err != nil {
			r.closed = len(r.members) == 0
			return nil, err
		}
		i, hello.Race = len(r.members)-1, 0
	}
	m := r.members[i]
	if m.link != nil {
		m.link.end("your place was resumed in another window")
	}
	m.link, m.heard, m.away = r.newLink(m, hello), r.clock(), false
	if err := r.grant(m, &hello.Wish); err != nil {
		r.remove(m, "")
		return nil, err
	}
	r.changed()
	r.settle()
	return m.link, nil
}

func (r *Room) admit(hello *wire.Hello) error {
	deserted := !r.racing() && !slices.ContainsFunc(r.members, func(m *member) bool { return m.link != nil })
	switch {
	case r.stopping:
		return ErrStopping
	case r.course == nil, deserted && hello.Plan.Course != "":
		if err := r.setPlan(hello.Plan); err != nil {
			return err
		}
	}
	watches := hello.Wish.Watch || !r.makeRoom(false)
	switch {
	case hello.RaceOnly && watches:
		return errRacers
	case hello.RaceOnly && r.racing():
		return errUnderWay
	case watches && !r.makeRoom(true):
		return errWatchers
	}
	r.lastMember++
	r.members = append(r.members, &member{id: r.lastMember, token: rand.Text(), watches: watches})
	return nil
}

// makeRoom reports whether there is a place for one more racer or watcher. One who has dropped, and is in no race, gives theirs up.
func (r *Room) makeRoom(watches bool) bool {
	peers := slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return m.watches != watches })
	if watches && len(peers) < wire.MaxWatchers || len(peers) < wire.MaxRacers {
		return true
	}
	for _, m := range peers {
		if m.link == nil && r.runOf(m) == nil {
			r.members = slices.DeleteFunc(r.members, func(each *member) bool { return each == m })
			return true
		}
	}
	return false
}

// runOf gives a member's run, if it is still going.
func (r *Room) runOf(m *member) *run {
	if r.race == nil {
		return nil
	}
	if i := r.race.entrantOf(m); i >= 0 && r.race.runs[i].outcome == wire.Running {
		return r.race.runs[i]
	}
	return nil
}

// grant meets a wish as far as it can be. An error is a reason to turn the member out.
func (r *Room) grant(m *member, wish *wire.Wish) error {
	m.name, m.entry = r.freeName(m, cmp.Or(wish.Name, fmt.Sprint("Coyote ", m.id))), nil
	if own := r.runOf(m); own != nil && wish.GiveUp == r.race.start.Race {
		own.end(wire.GaveUp)
	}
	switch {
	case wish.Watch == m.watches:
	case r.makeRoom(wish.Watch):
		m.watches = wish.Watch
	case wish.Watch:
		m.link.notice = errWatchers.Error()
	default:
		m.link.notice = errRacers.Error() + ", so you are watching"
	}
	r.changed()
	// An entry for another race or course has crossed the news of that on its way.
	if entry := wish.Ready; entry != nil && !m.watches && entry.Race == r.nextRace() && entry.Course == r.course.ID {
		if err := r.course.Compare(entry.LevelHashes, r.course.hashes); err != nil {
			return err
		}
		m.entry = entry
	}
	return nil
}

// freeName numbers a name that another member has, unless they have dropped and are in no race.
func (r *Room) freeName(m *member, wanted string) string {
	name, letters := wanted, []rune(wanted)
	taken := func(other *member) bool {
		return other != m && other.name == name && (other.link != nil || r.runOf(other) != nil)
	}
	for number := 2; slices.ContainsFunc(r.members, taken); number++ {
		suffix := fmt.Sprint(" ", number)
		name = string(letters[:min(len(letters), wire.MaxNameRunes-len(suffix))]) + suffix
	}
	return name
}

// remove ends a member's place and their run. They are told the reason, if there is one.
func (r *Room) remove(m *member, reason string) {
	if own := r.runOf(m); own != nil {
		own.end(wire.GaveUp)
	}
	if m.link != nil {
		m.link.end(reason)
	}
	r.members = slices.DeleteFunc(r.members, func(each *member) bool { return each == m })
	r.closed = len(r.members) == 0
	r.changed()
}
