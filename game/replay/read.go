package replay

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
	"github.com/coyote/coyote/settings"
)

var errTooLong = errors.New("the replay is over the limit of 5,184,000 ticks (24 hours)")

// reader reads a body. After its first error it gives zeros.
type reader struct {
	source *bufio.Reader
	kind   string // "replay" or "link", for messages
	err    error
}

func readBody(source *bufio.Reader) (*Replay, error) {
	d, r := &reader{source: source, kind: "replay"}, &Replay{}
	count := d.number(math.MaxUint64, "length")
	if count > MaxTicks {
		return nil, errTooLong
	}
	ticks := physics.Ticks(count)
	d.level(r, ticks)
	d.settings(r, ticks)
	for i := 0; i < hashCount(ticks) && d.err == nil; i++ {
		r.hashes = append(r.hashes, d.word())
	}
	r.tape.inputs = d.inputs(ticks)
	r.path = d.path(ticks)
	if d.end(); d.err != nil {
		return nil, d.err
	}
	return r, nil
}

func (d *reader) level(r *Replay, ticks physics.Ticks) {
	r.Rules = physics.Rules(max(1, d.number(math.MaxInt32, "rules version")))
	r.LevelID, r.LevelName, r.LevelHash = d.text(), d.text(), d.word()
	for range d.number(maxNames, "number of solid layers") {
		r.Solid = append(r.Solid, d.text())
	}
	flags := d.number(finishedFlag|startFlag|asFlag|conditionsFlag, "set of flags")
	r.Finished = flags&finishedFlag != 0
	if flags&startFlag != 0 {
		x, y := physics.Px(d.signed()), physics.Px(d.signed())
		if min(x, y) < -furthestStart || max(x, y) > furthestStart {
			d.fail("its start is over the limit of 65,536 tiles from the origin")
		}
		r.start = &physics.Point{X: x, Y: y}
	}
	if flags&asFlag != 0 {
		for range d.number(maxNames, "number of names") {
			r.As = append(r.As, d.text())
		}
	}
	if flags&conditionsFlag != 0 {
		r.Conditions = d.conditions()
	}
	r.Splits = make([]physics.Ticks, d.number(maxSplits, "number of sections"))
	for i := range r.Splits {
		r.Splits[i] = physics.Ticks(d.number(uint64(ticks), "split time"))
	}
}

// settings gives any setting that the file lacks its default, as one that came after the recording.
func (d *reader) settings(r *Replay, ticks physics.Ticks) {
	t := &r.tape
	t.first = settings.Defaults()
	names := make([]settingName, d.number(maxNames, "number of settings"))
	for i := range names {
		names[i] = nameSetting(d.text())
		if value := math.Float64frombits(d.word()); r.accepts(names[i], value) {
			t.first.Set(names[i].key, value)
		}
	}
	t.last = t.first
	tick := physics.Ticks(0)
	for range d.number(maxChanges, "number of changes to settings") {
		tick += physics.Ticks(d.number(uint64(ticks-tick), "tick of a change"))
		index, value := d.number(maxNames, "setting's number"), math.Float64frombits(d.word())
		if int(index) >= len(names) {
			d.fail("it changes a setting that it does not name")
		}
		if d.err != nil {
			return
		}
		if name := names[index]; r.accepts(name, value) {
			t.changes = append(t.changes, change{tick, name.key, value})
			t.last.Set(name.key, value)
		}
	}
}

type settingName struct {
	text  string
	key   settings.Key
	known bool
}

func nameSetting(text string) settingName {
	key, known := settings.Lookup(text)
	return settingName{text, key, known && key.Info().Group.Simulated()}
}

// accepts notes the first setting that this version cannot apply. The replay still opens, for its path.
func (r *Replay) accepts(name settingName, value float64) bool {
	info := name.key.Info()
	ok := name.known && info.Min <= value && value <= info.Max
	if !ok && r.foreign == nil {
		r.foreign = fmt.Errorf("%w: this one cannot set %.40q to %g", errRulesChanged, name.text, value)
	}
	return ok
}

func (d *reader) inputs(ticks physics.Ticks) []player.Input {
	if d.err != nil {
		return nil
	}
	inputs := make([]player.Input, ticks)
	var held player.Buttons
	for i := range inputs {
		held ^= player.Buttons(d.number(math.MaxUint64, "input"))
		inputs[i].Held = held
	}
	held = 0
	for i := range inputs {
		in := &inputs[i]
		in.Pressed, held = player.Buttons(d.number(math.MaxUint64, "input"))^in.Held&^held, in.Held
	}
	return inputs
}

func (d *reader) path(ticks physics.Ticks) []step {
	if d.err != nil {
		return nil
	}
	path := make([]step, ticks+1)
	for _, axis := range axes() {
		var place, speed int32
		for i := range path {
			speed += int32(d.signed())
			place += speed
			*axis(&path[i]) = place
		}
	}
	for i := range path {
		path[i].look = look(d.number(math.MaxUint16, "state"))
	}
	return path
}

func (d *reader) end() {
	if _, err := d.source.ReadByte(); !errors.Is(err, io.EOF) {
		d.fail("it does not end after its last tick")
	}
}

func (d *reader) fail(cause string) {
	if d.err == nil {
		d.err = fmt.Errorf("the %s was edited or damaged: %s", d.kind, cause)
	}
}

func (d *reader) check(err error) {
	if err != nil {
		d.fail("its content is cut short or cannot be unpacked")
	}
}

func (d *reader) number(most uint64, what string) uint64 {
	if d.err != nil {
		return 0
	}
	n, err := binary.ReadUvarint(d.source)
	if d.check(err); n > most {
		d.fail(fmt.Sprintf("a %s is %d, over the limit of %d", what, n, most))
	}
	if d.err != nil {
		return 0
	}
	return n
}

// signed undoes the zigzag of binary.AppendVarint.
func (d *reader) signed() int64 {
	n := d.number(math.MaxUint64, "place")
	return int64(n>>1) ^ -int64(n&1)
}

func (d *reader) fill(data []byte) []byte {
	if d.err == nil {
		_, err := io.ReadFull(d.source, data)
		d.check(err)
	}
	return data
}

func (d *reader) word() uint64 { return binary.LittleEndian.Uint64(d.fill(make([]byte, 8))) }

func (d *reader) text() string {
	return string(d.fill(make([]byte, d.number(maxTextBytes, "name's length"))))
}
