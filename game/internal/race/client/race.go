package client

import (
	"errors"
	"slices"
	"time"

	"github.com/coyote/coyote/game/internal/race/wire"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

// SendEveryTicks is how many inputs go in one message.
const SendEveryTicks = 3

// Race is what a client knows of one race. Callers only read it.
type Race struct {
	wire.Start
	// Own is the client's index among the entrants, or -1.
	Own   int
	Tapes []wire.Tape
	// Standings is in order of place. It is final once the race is Over, and the tapes are then whole.
	Standings []wire.Standing
	Over      bool

	client *Client
	sent   physics.Ticks // of its own inputs
}

var errOutOfStep = errors.New("the server's news of the race does not fit what it sent before")

func newRace(c *Client, start *wire.Start) *Race {
	r := &Race{
		Start: *start, client: c, Tapes: make([]wire.Tape, len(start.Entrants)),
		Own: slices.IndexFunc(start.Entrants, func(e wire.Entrant) bool { return e.Member == c.member }),
	}
	for i := range start.Entrants {
		r.Standings = append(r.Standings, wire.Standing{Entrant: i, Place: 1, Outcome: wire.Running})
	}
	r.resume(&c.welcome)
	return r
}

func (r *Race) resume(welcome *wire.Welcome) {
	if welcome.Race == r.Race {
		r.sent = max(0, welcome.Received)
	}
}

func (r *Race) take(stretches []wire.Inputs) error {
	for _, s := range stretches {
		if r == nil || s.Race != r.Race || s.Entrant >= len(r.Tapes) || s.Level >= len(r.LevelHashes) || !r.Tapes[s.Entrant].Continues(s) {
			return errOutOfStep
		}
		tape := &r.Tapes[s.Entrant]
		tape.LeadTicks = s.LeadTicks
		for _, in := range s.Ticks {
			tape.Add(s.Level, in)
		}
	}
	return nil
}

func (r *Race) takeStandings(room *wire.Room) error {
	stranger := func(s wire.Standing) bool { return s.Entrant < 0 || s.Entrant >= len(r.Entrants) }
	if len(room.Standings) != len(r.Entrants) || slices.ContainsFunc(room.Standings, stranger) {
		return errOutOfStep
	}
	r.Standings, r.Over = room.Standings, !room.Racing
	return nil
}

// StandingOf gives an entrant's line of the standings.
func (r *Race) StandingOf(entrant int) wire.Standing {
	return r.Standings[max(0, slices.IndexFunc(r.Standings, func(s wire.Standing) bool { return s.Entrant == entrant }))]
}

// Clock is the time since the start, and negative in the countdown.
func (r *Race) Clock() time.Duration { return -r.client.Until(r.AtMs) }

// Running reports whether the client has a run that the server still takes inputs of.
func (r *Race) Running() bool {
	return r.Own >= 0 && r.StandingOf(r.Own).Outcome == wire.Running && r.client.hello.Wish.GiveUp != r.Race
}

// Restored is false while a client that has resumed another's place is still being sent its own inputs.
func (r *Race) Restored() bool { return r.Own < 0 || r.Tapes[r.Own].Len() >= r.sent }

// MayPlay reports whether the client's own run may take another tick now.
func (r *Race) MayPlay() bool {
	clock := r.Clock()
	return r.Running() && r.Restored() && clock >= 0 && r.Tapes[r.Own].Len() < wire.TicksIn(clock+wire.MaxAhead/2)
}

// Play adds a tick to the client's own run, on a level of the course.
func (r *Race) Play(level int, in player.Input) { r.Tapes[r.Own].Add(level, in) }

// Send sends the inputs so far, if there are at least that many.
func (r *Race) Send(leastTicks physics.Ticks) {
	if r.Own < 0 || r.client.Race != r || !r.client.welcomed {
		return
	}
	own := &r.Tapes[r.Own]
	own.LeadTicks = min(wire.MaxLeadTicks, wire.TicksIn(r.client.roundTrip)+SendEveryTicks)
	for ; own.Len()-r.sent >= leastTicks; leastTicks = 1 {
		s := own.After(r.sent)
		s.Race, s.Entrant, r.sent = r.Race, r.Own, r.sent+physics.Ticks(len(s.Ticks))
		r.client.send(wire.Request{Inputs: []wire.Inputs{s}})
	}
}

func (c *Client) sendInputs() {
	if c.Race != nil {
		c.Race.Send(1)
	}
}
