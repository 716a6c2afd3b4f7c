package wasm

import "bytes"

// These are the instructions that are told apart, and the ends of the ranges of those that are not.
const (
	unreachable                  = 0x00
	block, loop, ifThen          = 0x02, 0x03, 0x04
	end                          = 0x0b
	branch, branchIf, branchList = 0x0c, 0x0d, 0x0e
	leave                        = 0x0f
	call, callIndirect           = 0x10, 0x11
	localGet, localSet           = 0x20, 0x21
	globalGet, globalSet         = 0x23, 0x24
	firstAccess, lastAccess      = 0x28, 0x3e
	i64Load, i64Store            = 0x29, 0x37
	memorySize                   = 0x3f
	i32Const, i64Const           = 0x41, 0x42
	f32Const, f64Const           = 0x43, 0x44
	firstNumeric, lastNumeric    = 0x45, 0xc4
	i32Sub                       = 0x6b
	extended                     = 0xfc

	// These follow extended.
	lastTruncation, memoryCopy, memoryFill = 7, 10, 11

	noResult = 0x40 // the type of a block
)

// instruction is one as it is written, its operands too.
type instruction []byte

func (i instruction) is(written ...byte) bool { return bytes.Equal(i, written) }

// operand is the first, which must not be negative.
func (i instruction) operand() int {
	ok := true
	return (&reader{i[1:], &ok}).number()
}

func (r *reader) instruction() instruction {
	from, numbers := *r, 0
	switch op := r.byte(); {
	case op == block, op == loop, op == ifThen, op == branch, op == branchIf, op == call, op >= localGet && op <= globalSet,
		op >= memorySize && op <= i64Const:
		numbers = 1
	case op == callIndirect, op >= firstAccess && op <= lastAccess:
		numbers = 2
	case op == branchList:
		numbers = r.number() + 1
	case op == f32Const:
		r.take(4)
	case op == f64Const:
		r.take(8)
	case op == extended:
		which := r.number()
		r.expect(which <= lastTruncation || which == memoryCopy || which == memoryFill)
		numbers = map[int]int{memoryCopy: 2, memoryFill: 1}[which]
	default:
		r.expect(op >= firstNumeric && op <= lastNumeric || isBareControl(op))
	}
	for ; numbers > 0 && *r.ok; numbers-- {
		r.skipNumber()
	}
	return r.since(from)
}

func isBareControl(op byte) bool {
	const nothing, otherwise, drop, choose = 0x01, 0x05, 0x1a, 0x1b
	return op == unreachable || op == nothing || op == otherwise || op == end || op == leave || op == drop || op == choose
}

// body reads a function's locals, as they are written, and its code.
func (r *reader) body() (locals []byte, code []instruction) {
	from := *r
	for groups := r.number(); groups > 0 && r.more(); groups-- {
		r.skipNumber() // so many locals
		r.byte()       // of this type
	}
	for locals = r.since(from); r.more(); {
		if next := r.instruction(); *r.ok {
			code = append(code, next)
		}
	}
	return locals, code
}

// appendConstant writes an i32 that is not negative.
func appendConstant(out []byte, value int) []byte {
	for out = append(out, i32Const); value >= 0x40; value >>= 7 {
		out = append(out, byte(value)|0x80)
	}
	return append(out, byte(value))
}
