package wire

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/coyote/coyote/physics"
)

// ErrTooLong refuses a request over MaxRequestBytes.
var ErrTooLong = errors.New("a message is over the limit of 4 KB")

// Bytes is the request as it is sent.
func (r Request) Bytes() []byte { return encode(r, r.Inputs) }

// Bytes is the news as it is sent.
func (n News) Bytes() []byte { return encode(n, n.Inputs) }

func encode[M Request | News](message M, inputs []Inputs) []byte {
	if len(inputs) > 0 {
		return appendInputs(make([]byte, 0, 64), inputs)
	}
	text, _ := json.Marshal(message) // every field is plain, and no setting is NaN
	return text
}

func holdsInputs(message []byte) bool { return len(message) > 0 && message[0] == inputsMark }

// ReadRequest parses a client's message, and checks all that can be checked without its room.
func ReadRequest(message []byte) (r Request, err error) {
	if len(message) > MaxRequestBytes {
		return r, ErrTooLong
	}
	if holdsInputs(message) {
		r.Inputs, err = readInputs(message, 1)
		return r, err
	}
	// Another version's hello may have other types, and is still read as far as it can be.
	if err = json.Unmarshal(message, &r); r.Hello != nil && r.Hello.Protocol != Version {
		return r, versionError("race protocol", r.Hello.Protocol, Version)
	} else if err != nil {
		return r, errors.New("a message is not of Coyote's race protocol")
	}
	if r.Hello != nil {
		return r, r.Hello.check()
	}
	return r, errors.Join(r.Wish.check(), r.Plan.Check())
}

func versionError(what string, theirs, ours int) error {
	advice := "the server needs updating"
	if theirs < ours {
		advice = "update your game, which in a browser takes a reload"
	}
	return fmt.Errorf("your game has version %d of the %s, and the server has version %d; %s", theirs, what, ours, advice)
}

func (h *Hello) check() error {
	if h.Rules != physics.NewestRules {
		return versionError("rules", int(h.Rules), int(physics.NewestRules))
	}
	if err := h.Wish.check(); err != nil {
		return err
	}
	return h.Plan.Check()
}

func (w *Wish) check() (err error) {
	if w == nil {
		return nil
	}
	if w.Name, err = CleanName(w.Name); err != nil || w.Ready == nil {
		return err
	}
	return w.Ready.Assists.check()
}

// Check holds a plan to the limit. With no players, the room chooses.
func (p *Plan) Check() error {
	if p != nil && (p.Players < 0 || p.Players > MaxRacers) {
		return fmt.Errorf("a room holds 1 to %d racers, and not %d", MaxRacers, p.Players)
	}
	return nil
}

// ReadNews parses a server's message. Its names are safe to print.
func ReadNews(message []byte) (n News, err error) {
	if holdsInputs(message) {
		n.Inputs, err = readInputs(message, MaxRacers)
		return n, err
	}
	if json.Unmarshal(message, &n) != nil || !n.sound() {
		return News{}, errors.New("the server does not speak this version of Coyote's race protocol")
	}
	return n, nil
}

func (n *News) sound() bool {
	var names []string
	if n.Start != nil {
		for _, e := range n.Start.Entrants {
			if names = append(names, e.Name); e.Assists.check() != nil {
				return false
			}
		}
		if len(names) == 0 || len(names) > MaxRacers {
			return false
		}
	}
	if n.Room != nil {
		for _, racer := range n.Room.Racers {
			names = append(names, racer.Name)
		}
	}
	for _, name := range names {
		if _, err := CleanName(name); err != nil {
			return false
		}
	}
	n.Notice, n.Refusal = printable(n.Notice), printable(n.Refusal)
	return n.Room == nil || len(n.Room.Racers) <= MaxRacers && len(n.Room.Standings) <= MaxRacers
}
