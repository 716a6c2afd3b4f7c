package wire

import (
	"encoding/binary"
	"errors"
	"slices"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	// inputsMark starts a message of inputs. Any other is JSON.
	inputsMark = 1
	// maxStretchTicks keeps a stretch under MaxRequestBytes, whatever is pressed.
	maxStretchTicks = 600
	// MaxLeadTicks bounds how far anyone is predicted.
	MaxLeadTicks = 24
	// MaxLevels bounds a course.
	MaxLevels = 16

	allButtons = player.Howl<<1 - 1
)

// Inputs is a stretch of one entrant's run, within one level.
type Inputs struct {
	Race, Entrant, Level int
	// From counts the ticks before it, in all levels.
	From physics.Ticks
	// LeadTicks is how old the racer reckons it will be when the others get it.
	LeadTicks physics.Ticks
	Ticks     []player.Input
}

// appendInputs writes unsigned varints: the heading, and then the length and buttons of each run of equal ticks.
func appendInputs(b []byte, stretches []Inputs) []byte {
	b = append(b, inputsMark)
	put := func(numbers ...int) {
		for _, n := range numbers {
			b = binary.AppendUvarint(b, uint64(n))
		}
	}
	for _, s := range stretches {
		put(s.Race, s.Entrant, s.Level, int(s.From), int(s.LeadTicks), len(s.Ticks))
		for rest := s.Ticks; len(rest) > 0; {
			same := 1
			for same < len(rest) && rest[same] == rest[0] {
				same++
			}
			put(same, int(rest[0].Held), int(rest[0].Pressed))
			rest = rest[same:]
		}
	}
	return b
}

var errBadInputs = errors.New("a message of inputs is cut short, or holds a number out of range")

// numbers reads varints until one is bad, and then gives the least that is allowed.
type numbers struct {
	rest []byte
	bad  bool
}

func (n *numbers) next(least, most int) int {
	value, size := binary.Uvarint(n.rest)
	if n.bad = n.bad || size <= 0 || value < uint64(least) || value > uint64(most); n.bad {
		return least
	}
	n.rest = n.rest[size:]
	return int(value)
}

func readInputs(message []byte, mostStretches int) (stretches []Inputs, err error) {
	const mostRaces = 1 << 30
	n := numbers{rest: message[1:]}
	for len(n.rest) > 0 && !n.bad && len(stretches) < mostStretches {
		s := Inputs{
			Race: n.next(1, mostRaces), Entrant: n.next(0, MaxRacers-1), Level: n.next(0, MaxLevels-1),
			From: physics.Ticks(n.next(0, int(TicksIn(MaxRace+MaxAhead)))), LeadTicks: physics.Ticks(n.next(0, MaxLeadTicks)),
		}
		s.Ticks = make([]player.Input, n.next(1, maxStretchTicks))
		for rest := s.Ticks; len(rest) > 0 && !n.bad; {
			same := n.next(1, len(rest))
			in := player.Input{Held: player.Buttons(n.next(0, int(allButtons))), Pressed: player.Buttons(n.next(0, int(allButtons)))}
			for i := range same {
				rest[i] = in
			}
			rest = rest[same:]
		}
		stretches = append(stretches, s)
	}
	if n.bad || len(n.rest) > 0 || len(stretches) == 0 {
		return nil, errBadInputs
	}
	return stretches, nil
}

// Tape is the inputs of one entrant's run so far. The zero Tape is empty.
type Tape struct {
	// LeadTicks is that of the latest stretch.
	LeadTicks physics.Ticks

	ticks  []player.Input
	starts []physics.Ticks // of each level after the first
}

// Len counts the ticks of all levels.
func (t *Tape) Len() physics.Ticks { return physics.Ticks(len(t.ticks)) }

// LatestLevel is that of the last tick, counted from 0.
func (t *Tape) LatestLevel() int { return len(t.starts) }

// Level gives the inputs of one level. Callers only read them.
func (t *Tape) Level(level int) []player.Input {
	from, to := t.bounds(level)
	return t.ticks[from:to]
}

func (t *Tape) bounds(level int) (from, to physics.Ticks) {
	if from, to = 0, t.Len(); level > len(t.starts) {
		return to, to
	}
	if level > 0 {
		from = t.starts[level-1]
	}
	if level < len(t.starts) {
		to = t.starts[level]
	}
	return from, to
}

// Add appends a tick of the latest level, or of the next.
func (t *Tape) Add(level int, in player.Input) {
	if level > t.LatestLevel() {
		t.starts = append(t.starts, t.Len())
	}
	t.ticks = append(t.ticks, in)
}

// Continues reports whether a stretch comes next.
func (t *Tape) Continues(s Inputs) bool {
	return s.From == t.Len() && (s.Level == t.LatestLevel() || s.Level == t.LatestLevel()+1 && t.Len() > 0)
}

// After gives the stretch that follows so many ticks. It has no ticks at the tape's end.
func (t *Tape) After(ticks physics.Ticks) Inputs {
	level, _ := slices.BinarySearch(t.starts, ticks+1)
	_, end := t.bounds(level)
	return Inputs{Level: level, From: ticks, LeadTicks: t.LeadTicks, Ticks: t.ticks[ticks:min(end, ticks+maxStretchTicks)]}
}
