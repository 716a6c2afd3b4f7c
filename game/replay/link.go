package replay

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/coyote/coyote/game/world"
	"github.com/coyote/coyote/level"
	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

const (
	maxLinkBytes = 64 << 10 // unpacked
	// A few bytes can stand still for a day, and whoever opens the link must run every tick.
	maxLinkTicks = 60 * 60 * physics.TicksPerSecond
)

var (
	errLinkTooLarge = errors.New("the run is over a link's limit of 64 KB unpacked; share its replay file instead")
	errLinkTooLong  = errors.New("the run is over a link's limit of one hour; share its replay file instead")
)

// Link is a run as an address holds it: its inputs, its settings and its last hash. The level gives back the rest.
type Link struct {
	run     Replay // with no path, splits or hashes
	endHash uint64
}

// Link gives the end of an address that holds the run, from LinkMark on.
func (r *Replay) Link() (string, error) {
	if r.foreign != nil {
		return "", r.foreign
	}
	link := Link{run: *r}
	if link.run.Splits = nil; len(r.hashes) > 0 {
		link.endHash = r.hashes[len(r.hashes)-1]
	}
	body := link.body()
	switch {
	case len(body) > maxLinkBytes:
		return "", errLinkTooLarge
	case r.Ticks() > maxLinkTicks:
		return "", errLinkTooLong
	}
	return sealLink(body), nil
}

func sealLink(body []byte) string {
	var packed bytes.Buffer
	// The level is valid and a buffer takes every write, so none of this can fail.
	deflater, _ := flate.NewWriterDict(&packed, flate.BestCompression, []byte(dictionary))
	_, _ = deflater.Write(body)
	_ = deflater.Close()
	return spellLink(packed.Bytes())
}

func (l *Link) body() []byte {
	b := l.run.appendLevel(appendNumber(nil, l.run.Ticks()))
	b = binary.LittleEndian.AppendUint64(l.run.tape.appendSettings(b), l.endHash)
	return appendStretches(b, l.run.tape.inputs)
}

// appendStretches writes the ticks from each press or release to the next as one entry, column by column.
func appendStretches(b []byte, inputs []player.Input) []byte {
	var lengths, holds, presses []byte
	var held player.Buttons
	for len(inputs) > 0 {
		in, length := inputs[0], 1
		for length < len(inputs) && inputs[length] == (player.Input{Held: in.Held}) {
			length++
		}
		lengths = appendNumber(lengths, length-1)
		holds, presses = appendNumber(holds, in.Held^held), appendNumber(presses, in.Pressed^in.Held&^held)
		held, inputs = in.Held, inputs[length:]
	}
	return append(append(append(b, lengths...), holds...), presses...)
}

func (d *reader) stretches(ticks physics.Ticks) []player.Input {
	var starts []int
	for at := 0; at < int(ticks) && d.err == nil; at += 1 + int(d.number(uint64(int(ticks)-at-1), "stretch's length")) {
		starts = append(starts, at)
	}
	inputs := make([]player.Input, ticks)
	var held player.Buttons
	for at, next := 0, 0; at < len(inputs); at++ {
		if next < len(starts) && starts[next] == at {
			held, next = held^player.Buttons(d.number(math.MaxUint16, "set of buttons")), next+1
		}
		inputs[at].Held = held
	}
	held = 0
	for _, at := range starts {
		in := &inputs[at]
		in.Pressed, held = player.Buttons(d.number(math.MaxUint16, "set of buttons"))^in.Held&^held, in.Held
	}
	return inputs
}

// ParseLink reads the run in an address, or in its end alone. An error is one line that gives the cause.
func ParseLink(address string) (*Link, error) {
	packed, err := unspellLink(address)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(bytes.NewReader(packed), []byte(dictionary)), maxLinkBytes+1))
	switch {
	case len(body) > maxLinkBytes:
		return nil, errLinkTooLarge
	case err != nil:
		return nil, errors.New("the link was edited or damaged: its run cannot be unpacked")
	}
	return readLinkBody(body)
}

func readLinkBody(body []byte) (*Link, error) {
	d, l := &reader{source: bufio.NewReader(bytes.NewReader(body)), kind: "link"}, &Link{}
	count := d.number(math.MaxUint64, "length")
	if count > maxLinkTicks {
		return nil, errLinkTooLong
	}
	ticks := physics.Ticks(count)
	d.level(&l.run, ticks)
	d.settings(&l.run, ticks)
	l.endHash = d.word()
	l.run.tape.inputs = d.stretches(ticks)
	if d.end(); d.err != nil {
		return nil, d.err
	}
	return l, nil
}

// Heading gives a replay of no ticks that names the link's level, to find and load that by.
func (l *Link) Heading() *Replay {
	heading := l.run
	heading.tape, heading.path, heading.Finished = tape{first: l.run.tape.first, last: l.run.tape.first}, make([]step, 1), false
	return &heading
}

// Scenario is Replay.Scenario, and needs no level either.
func (l *Link) Scenario(standard settings.Values) *Scenario { return l.run.Scenario(standard) }

// Replay plays the link's inputs on its level, and gives the whole recording. It fails if the run ends otherwise than it did.
func (l *Link) Replay(lv *level.Level) (*Replay, error) {
	from := &l.run
	outdated := from.Outdated(lv)
	if errors.Is(outdated, errRulesChanged) {
		return nil, errors.New("the link was made under newer rules than this Coyote has; update the game")
	}
	w := world.New(lv)
	history := from.Play(w)
	recorder := NewRecorder(w, Origin{LevelID: from.LevelID, Solid: from.Solid, As: from.As, Start: from.start}, &from.tape.first)
	for w.Tick() < from.Ticks() && !w.Finished() {
		in, events := history.step()
		recorder.Tick(in, events, &history.head.values)
	}
	switch {
	case w.Tick() == from.Ticks() && w.Finished() == from.Finished && (w.Tick() == 0 || w.Hash() == l.endHash):
	case outdated != nil:
		return nil, fmt.Errorf("the link was made on another version of %.80q, and its run does not play out on this one", lv.Name)
	default:
		return nil, errors.New("the link was edited or damaged: its inputs do not lead to the end that it states")
	}
	run := recorder.Replay()
	run.LevelName, run.LevelHash, run.Conditions = from.LevelName, from.LevelHash, from.Conditions
	return run, nil
}
