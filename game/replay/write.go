package replay

import (
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"github.com/coyote/coyote/physics"
	"github.com/coyote/coyote/player"
)

const (
	finishedFlag = 1 << iota
	startFlag
	asFlag
	conditionsFlag
)

// Bounds on a body, which the writer keeps and the reader checks before it makes room.
const (
	maxTextBytes = 4096
	maxNames     = 1024 // of solid layers, and of settings
	maxSplits    = 100_000

	furthestStart = 65_536 * 16 * physics.Pixel
)

// body gives what readBody reads. Ticks go column by column, each value as its difference
// from the likeliest one, which leaves long runs of zeros to deflate.
func (r *Replay) body() []byte {
	b := appendNumber(nil, r.Ticks())
	b = r.appendLevel(b)
	b = r.tape.appendSettings(b)
	for _, hash := range r.hashes {
		b = binary.LittleEndian.AppendUint64(b, hash)
	}
	return appendPath(appendInputs(b, r.tape.inputs), r.path)
}

func (r *Replay) appendLevel(b []byte) []byte {
	b = appendNumber(b, int(r.Rules))
	b = appendText(appendText(b, r.LevelID), r.LevelName)
	b = binary.LittleEndian.AppendUint64(b, r.LevelHash)
	b = appendNames(b, r.Solid)
	flags := 0
	if r.Finished {
		flags = finishedFlag
	}
	if len(r.As) > 0 {
		flags |= asFlag
	}
	if r.Conditions != (Conditions{}) {
		flags |= conditionsFlag
	}
	if r.start == nil {
		b = appendNumber(b, flags)
	} else {
		b = appendNumber(b, flags|startFlag)
		b = binary.AppendVarint(binary.AppendVarint(b, int64(r.start.X)), int64(r.start.Y))
	}
	if len(r.As) > 0 {
		b = appendNames(b, r.As)
	}
	if flags&conditionsFlag != 0 {
		b = r.Conditions.appendTo(b)
	}
	b = appendNumber(b, len(r.Splits))
	for _, split := range r.Splits {
		b = appendNumber(b, split)
	}
	return b
}

func appendNames(b []byte, names []string) []byte {
	names = names[:min(len(names), maxNames)]
	b = appendNumber(b, len(names))
	for _, name := range names {
		b = appendText(b, name)
	}
	return b
}

// appendSettings names each setting once. A change refers to it by its place in that list.
func (t *tape) appendSettings(b []byte) []byte {
	keys := slices.Clone(simulatedKeys)
	b = appendNumber(b, len(keys))
	for _, key := range keys {
		b = appendValue(appendText(b, key.String()), t.first.Get(key))
	}
	b = appendNumber(b, len(t.changes))
	before := physics.Ticks(0)
	for _, c := range t.changes {
		b = appendNumber(b, c.tick-before)
		b = appendValue(appendNumber(b, slices.Index(keys, c.key)), c.value)
		before = c.tick
	}
	return b
}

func appendInputs(b []byte, inputs []player.Input) []byte {
	var held player.Buttons
	for _, in := range inputs {
		b, held = appendNumber(b, in.Held^held), in.Held
	}
	held = 0
	for _, in := range inputs {
		b, held = appendNumber(b, in.Pressed^in.Held&^held), in.Held
	}
	return b
}

func appendPath(b []byte, path []step) []byte {
	for _, axis := range axes() {
		var place, speed int32
		for i := range path {
			next := *axis(&path[i])
			b = binary.AppendVarint(b, int64(next-place-speed))
			place, speed = next, next-place
		}
	}
	for _, s := range path {
		b = appendNumber(b, int(s.look))
	}
	return b
}

func axes() [2]func(*step) *int32 {
	return [...]func(*step) *int32{func(s *step) *int32 { return &s.x }, func(s *step) *int32 { return &s.y }}
}

func appendNumber[N int | physics.Ticks | player.Buttons](b []byte, n N) []byte {
	return binary.AppendUvarint(b, uint64(n))
}

func appendText(b []byte, text string) []byte {
	if len(text) > maxTextBytes {
		text = strings.ToValidUTF8(text[:maxTextBytes], "")
	}
	return append(appendNumber(b, len(text)), text...)
}

// appendValue keeps a setting exactly.
func appendValue(b []byte, value float64) []byte {
	return binary.LittleEndian.AppendUint64(b, math.Float64bits(value))
}
