package room

import (
	"context"
	"errors"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/physics"
)

// Link is one connection of a member. It has no queue: it notes how much of the room it has been sent, so a client
// that does not read costs no memory, and misses nothing.
type Link struct {
	// Wake is signalled when there may be news.
	Wake chan struct{}
	// Life is done once the link has only its last news to give.
	Life context.Context

	room   *Room
	member *member

	welcome  *wire.Welcome
	revision int
	race     int
	sent     [wire.MaxRacers]physics.Ticks // of each entrant's inputs in that race
	pongMs   *int64
	notice   string
	cancel   context.CancelFunc
	ended    bool
	refusal  string
}

func (r *Room) newLink(m *member, hello *wire.Hello) *Link {
	l := &Link{Wake: make(chan struct{}, 1), room: r, member: m, welcome: &wire.Welcome{Member: m.id, Token: m.token}}
	if l.Life, l.cancel = context.WithCancel(context.Background()); r.race == nil {
		return l
	}
	if i := r.race.entrantOf(m); i >= 0 {
		l.welcome.Race, l.welcome.Received = r.race.start.Race, r.race.runs[i].tape.Len()
	}
	if hello.Race == r.race.start.Race && len(hello.Have) == len(r.race.runs) {
		l.race = hello.Race
		for i, have := range hello.Have {
			l.sent[i] = max(0, min(have, r.race.runs[i].tape.Len()))
		}
	}
	return l
}

func (l *Link) wake() {
	select {
	case l.Wake <- struct{}{}:
	default:
	}
}

func (l *Link) end(refusal string) {
	l.ended, l.refusal = true, refusal
	l.cancel()
	l.wake()
}

// Take acts on a request.
func (l *Link) Take(request wire.Request) {
	r := l.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if l.ended {
		return
	}
	if l.member.heard = r.clock(); l.member.away {
		l.member.away = false
		r.changed()
	}
	before := r.revision
	if err := l.take(request); err != nil {
		l.refuse(err)
	}
	if r.revision != before {
		r.settle()
	}
}

func (l *Link) take(request wire.Request) error {
	r, m := l.room, l.member
	switch {
	case len(request.Inputs) > 0:
		return l.takeInputs(request.Inputs[0])
	case request.Hello != nil:
		return errors.New("a connection has one hello")
	case request.Leave:
		r.remove(m, "")
		return nil
	}
	if request.PingMs != nil {
		l.pongMs = request.PingMs
		l.wake()
	}
	if request.Plan != nil && r.host() == m.id {
		if err := r.setPlan(*request.Plan); err != nil {
			l.notice = "on the server, " + err.Error()
			l.wake()
		}
	}
	if request.Wish != nil {
		return r.grant(m, request.Wish)
	}
	return nil
}

func (l *Link) takeInputs(s wire.Inputs) error {
	r := l.room
	own := r.runOf(l.member)
	if own == nil || s.Race != r.race.start.Race { // they have yet to hear that it is over
		return nil
	}
	advanced, err := own.take(s, r.clock()-r.race.at)
	if l.sent[r.race.entrantOf(l.member)] = own.tape.Len(); advanced {
		r.changed()
	}
	r.wakeAll(l.member)
	return err
}

// Refuse turns the member out, and tells them why.
func (l *Link) Refuse(cause error) {
	l.room.mu.Lock()
	defer l.room.mu.Unlock()
	if !l.ended {
		l.refuse(cause)
		l.room.settle()
	}
}

func (l *Link) refuse(cause error) {
	l.room.log.Warn("refused", "name", l.member.name, "cause", cause.Error())
	l.room.remove(l.member, cause.Error())
}

// Drop says that the connection is lost. The member keeps their place for a while.
func (l *Link) Drop() {
	r := l.room
	r.mu.Lock()
	defer r.mu.Unlock()
	if !l.ended {
		l.end("")
		l.member.link, l.member.heard, l.member.away = nil, r.clock(), true
		r.changed()
		r.settle()
	}
}

// Next gives the next message for the client, or nil if it has had all. After the last that there will be, more is false.
// The standings follow the inputs that they come from.
func (l *Link) Next() (message []byte, more bool) {
	r := l.room
	r.mu.Lock()
	defer r.mu.Unlock()
	news := wire.News{ClockMs: r.clock().Milliseconds()}
	switch {
	case l.welcome != nil:
		news.Welcome, l.welcome = l.welcome, nil
	case r.race != nil && l.race != r.race.start.Race:
		news.Start, l.race, l.sent = &r.race.start, r.race.start.Race, [wire.MaxRacers]physics.Ticks{}
	case l.takeUnsent(&news):
	case l.revision != r.revision && (!l.ended || r.stopping):
		news.Room, l.revision = r.state(), r.revision
	case l.ended && l.refusal == "":
		return nil, false
	case l.ended:
		return wire.News{Refusal: l.refusal}.Bytes(), false
	case l.pongMs != nil || l.notice != "":
		news.PongMs, news.Notice, l.pongMs, l.notice = l.pongMs, l.notice, nil, ""
	default:
		return nil, true
	}
	return news.Bytes(), true
}

func (l *Link) takeUnsent(news *wire.News) bool {
	if l.room.race == nil {
		return false
	}
	for i, each := range l.room.race.runs {
		if s := each.tape.After(l.sent[i]); len(s.Ticks) > 0 {
			s.Race, s.Entrant = l.race, i
			news.Inputs, l.sent[i] = append(news.Inputs, s), s.From+physics.Ticks(len(s.Ticks))
		}
	}
	return len(news.Inputs) > 0
}
