package wasm

// These are the instructions that are told apart, and the ends of the ranges of those that are not.
const (
	block, loop, ifThen          = 0x02, 0x03, 0x04
	end                          = 0x0b
	branch, branchIf, branchList = 0x0c, 0x0d, 0x0e
	call, callIndirect           = 0x10, 0x11
	firstVariable, lastVariable  = 0x20, 0x24
	firstAccess, lastAccess      = 0x28, 0x3e
	memorySize                   = 0x3f
	i32Const, i64Const           = 0x41, 0x42
	f32Const, f64Const           = 0x43, 0x44
	firstNumeric, lastNumeric    = 0x45, 0xc4
	extended                     = 0xfc

	// These follow extended.
	lastTruncation, memoryCopy, memoryFill = 7, 10, 11
)

// skipInstruction passes all of an instruction but a call's function, and reports whether it is a call.
func (r *reader) skipInstruction() (isCall bool) {
	numbers := 0
	switch op := r.byte(); {
	case op == call:
		return true
	case op == block, op == loop, op == ifThen, op == branch, op == branchIf, op >= firstVariable && op <= lastVariable,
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
	return false
}

func isBareControl(op byte) bool {
	const unreachable, nothing, otherwise, leave, drop, choose = 0x00, 0x01, 0x05, 0x0f, 0x1a, 0x1b
	return op == unreachable || op == nothing || op == otherwise || op == end || op == leave || op == drop || op == choose
}
