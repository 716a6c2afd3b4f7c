package wasm

import (
	"bytes"
	"encoding/binary"
	"math"
)

// reader gives zeros once anything has been amiss, in it or in any that shares its ok.
type reader struct {
	rest []byte
	ok   *bool
}

func (r *reader) expect(condition bool) bool {
	*r.ok = *r.ok && condition
	return *r.ok
}

func (r *reader) more() bool { return *r.ok && len(r.rest) > 0 }

func (r *reader) take(count int) (taken []byte) {
	if r.expect(count <= len(r.rest)) {
		taken, r.rest = r.rest[:count], r.rest[count:]
	}
	return taken
}

func (r *reader) byte() byte {
	if taken := r.take(1); taken != nil {
		return taken[0]
	}
	return 0
}

func (r *reader) number() int {
	number, length := binary.Uvarint(r.rest)
	if !r.expect(length > 0 && number <= math.MaxInt32) {
		return 0
	}
	r.take(length)
	return int(number)
}

// skipNumber passes one of any size or sign.
func (r *reader) skipNumber() {
	for last := false; !last; {
		last = r.byte() < 0x80
	}
}

// part takes bytes that follow their count.
func (r *reader) part() reader { return reader{r.take(r.number()), r.ok} }

// segmentStart gives the place in the memory or the table that a segment fills.
func (r *reader) segmentStart() int {
	r.expect(bytes.Equal(r.take(2), []byte{0, i32Const}))
	start := r.number() // it is signed, but never negative
	r.expect(r.byte() == end)
	return start
}

// since gives what has been read since the reader was as it is in earlier.
func (r *reader) since(earlier reader) []byte { return earlier.rest[:len(earlier.rest)-len(r.rest)] }
