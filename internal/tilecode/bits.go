package tilecode

import "math/bits"

// odds is what has been learnt about one kind of bit. The zero odds are even.
type odds struct {
	lean int16 // toward true, in 65536ths above a half
	seen uint8
}

// Odds move a long way on their first bits, and less once this many are seen.
const settledAfter = 60

var learningRates = func() (in65536ths [settledAfter + 1]int32) {
	for seen := range in65536ths {
		in65536ths[seen] = int32(2 * 65536 / (2*seen + 4))
	}
	return in65536ths
}()

// bitCoder is a binary arithmetic coder. Writing and reading take the same calls, so a model is written once:
// each method is given the value to write, which a reader ignores, and returns the value in the stream.
type bitCoder struct {
	reading         bool
	data            []byte // written so far, or still to read
	low, high, read uint32
}

func newWriter() bitCoder { return bitCoder{high: 1<<32 - 1} }

func newReader(data []byte) bitCoder {
	c := bitCoder{reading: true, data: data, high: 1<<32 - 1}
	for range 4 {
		c.shiftIn()
	}
	return c
}

func (c *bitCoder) shiftIn() {
	if c.read <<= 8; len(c.data) > 0 {
		c.read, c.data = c.read|uint32(c.data[0]), c.data[1:]
	}
}

// finish gives all that was written. A reader takes zeros to follow it.
func (c *bitCoder) finish() []byte { return append(c.data, byte(c.high>>24)) }

func (c *bitCoder) bit(o *odds, value bool) bool {
	lean := int32(o.lean)
	split := c.low + uint32(uint64(c.high-c.low)*uint64(lean+32768)>>16)
	if c.reading {
		value = c.read <= split
	}
	towards := int32(-32700)
	if value {
		c.high, towards = split, 32700
	} else {
		c.low = split + 1
	}
	o.lean = int16(lean + (towards-lean)*learningRates[o.seen]>>16)
	if o.seen < settledAfter {
		o.seen++
	}
	for (c.low^c.high)>>24 == 0 {
		if c.reading {
			c.shiftIn()
		} else {
			c.data = append(c.data, byte(c.high>>24))
		}
		c.low, c.high = c.low<<8, c.high<<8|255
	}
	return value
}

// numberOdds learns which numbers are common: their lengths, and their leading digits at each length.
type numberOdds struct {
	length [64]odds
	digits [4096]odds
}

func (c *bitCoder) number(o *numberOdds, value uint32) uint32 {
	length, node := bits.Len32(value), 1
	for place := 5; place >= 0; place-- {
		if node <<= 1; c.bit(&o.length[node>>1], length>>place&1 == 1) {
			node++
		}
	}
	if length = min(node-64, 32); length == 0 {
		return 0
	}
	number := uint32(1)
	for place := length - 2; place >= 0; place-- {
		if number <<= 1; c.bit(&o.digits[(number>>1+uint32(length)*0x2f5)%uint32(len(o.digits))], value>>place&1 == 1) {
			number++
		}
	}
	return number
}
