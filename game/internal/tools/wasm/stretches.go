package wasm

import "slices"

// Go compiles a function to stretches of straight code inside one loop. At its top a table chooses a
// stretch by the local pc, which is how a goroutine resumes. Every jump sets pc and goes round that loop too.
const pc = 0

// stretch is code that is entered only at its start.
type stretch struct {
	steps   []step
	firstPC int
	resumed bool // a goroutine can come back to it
}

// step is an instruction, or else a way out of its stretch.
type step struct {
	plain instruction
	op    byte // branch or branchIf
	to    int  // a stretch, or unwinding
	depth int  // of the stretch's own blocks around it
}

// unwinding leaves the function, so that another goroutine can run.
const unwinding = -1

// flow is the stretches of one function.
type flow struct {
	stretches []stretch
	byPC      []int
	unwinds   bool
}

// readFlow takes a function apart. It is false for one of another shape, which the runtime has a few of.
func readFlow(code []instruction, deferReturn int) (f flow, ok bool) {
	const prologue = 2 // copies the stack pointer
	table := slices.IndexFunc(code, func(i instruction) bool { return i[0] == branchList })
	if table < prologue+3 || !code[0].is(globalGet, 0) || !code[table-1].is(localGet, pc) || !code[table+1].is(end) {
		return f, false
	}
	opened := code[prologue : table-1]
	if slices.ContainsFunc(opened, func(i instruction) bool { return !i.is(block, noResult) && !i.is(loop, noResult) }) {
		return f, false
	}
	ok = true
	for in := (reader{code[table][1:], &ok}); in.more(); {
		f.byPC = append(f.byPC, in.number())
	}
	f.byPC = f.byPC[1:] // after their count
	f.stretches = make([]stretch, slices.Max(f.byPC)+1)
	for at, number := range slices.Backward(f.byPC) {
		f.stretches[number].firstPC = at
	}
	loops := slices.ContainsFunc(opened, func(i instruction) bool { return i[0] == loop })
	outer := len(opened) - len(f.stretches)
	f.unwinds = outer == 2 || outer == 1 && !loops
	code = code[table+2:]
	for number := range f.stretches {
		if code, ok = f.readStretch(number, code, loops, deferReturn); !ok {
			return f, false
		}
	}
	return f, true
}

// readStretch gives the code that follows it.
func (f *flow) readStretch(number int, code []instruction, loops bool, deferReturn int) (rest []instruction, ok bool) {
	s, depth := &f.stretches[number], 0
	for at, i := range code {
		beyond := -1 // how far out past the stretches it branches
		switch i[0] {
		case block, loop, ifThen:
			depth++
		case end:
			if depth--; depth < 0 {
				s.steps = shortened(s.steps)
				return code[at+1:], true
			}
		case call:
			s.resumed = s.resumed || i.operand() == deferReturn // after a recover
		case branch, branchIf:
			if i.operand() >= depth {
				if beyond = i.operand() - depth - (len(f.stretches) - 1 - number); beyond < 0 {
					return nil, false
				}
			}
		case branchList:
			return nil, false
		}
		switch last := len(s.steps); {
		case beyond < 0:
			s.steps = append(s.steps, step{plain: i})
		case i[0] == branch && beyond == 0 && loops && last >= 2 && code[at-1].is(localSet, pc) && code[at-2][0] == i32Const:
			s.steps = append(s.steps[:last-2], step{op: branch, to: f.byPC[min(code[at-2].operand(), len(f.byPC)-1)], depth: depth})
		case i[0] != branchIf || !f.unwinds || loops && beyond == 0 || last < 2 || !code[at-2].is(globalGet, 0):
			return nil, false
		case depth > 0:
			// Only a nil pointer's panic and growing the stack are called under an if, and both always unwind.
			s.steps = append(s.steps[:last-2], step{plain: instruction{leave}})
		default:
			s.steps = append(s.steps, step{op: branchIf, to: unwinding})
			f.stretches[number+1].resumed = true
		}
	}
	return nil, false
}

// shortened makes one step of an if with only a jump in it.
func shortened(steps []step) []step {
	short := steps[:0]
	for _, s := range steps {
		if n := len(short); n >= 2 && s.plain.is(end) && short[n-1].op == branch && short[n-2].plain.is(ifThen, noResult) {
			short = append(short[:n-2], step{op: branchIf, to: short[n-1].to, depth: short[n-1].depth - 1})
		} else {
			short = append(short, s)
		}
	}
	return short
}
