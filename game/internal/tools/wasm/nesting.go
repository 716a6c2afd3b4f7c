package wasm

import "slices"

// span is a run of stretches: one alone, a loop, or the whole function.
type span struct {
	first, last int
	loops       bool
}

func (s span) holds(stretch int) bool { return s.first <= stretch && stretch <= s.last }

// label is a block that ends where its span starts, or with inside the loop of that span.
type label struct {
	span
	inside bool
}

// nesting writes a flow as blocks and loops that jumps can go to directly.
// A loop that is also entered in its middle begins by asking pc, which is 0 on any other way in.
type nesting struct {
	flow
	loopEnd  []int // by stretch: the last of the loop that starts there, or -1
	earliest []int // by stretch: the first that jumps forward to it, or -1 if it is resumed, or else itself
	open     []label
	out      []byte
}

// appendNested writes what follows the prologue.
func appendNested(out []byte, f flow) []byte {
	n := nesting{flow: f, out: out}
	n.findLoops()
	if f.unwinds {
		n.out = append(n.out, block, noResult)
	}
	n.write(span{0, len(f.stretches) - 1, false})
	if n.out = append(n.out, unreachable); f.unwinds {
		n.out = append(n.out, end, i32Const, 1)
	}
	return append(n.out, end)
}

func (n *nesting) findLoops() {
	for number, s := range n.stretches {
		if n.loopEnd, n.earliest = append(n.loopEnd, -1), append(n.earliest, number); s.resumed {
			n.earliest[number] = -1
		}
	}
	for from, s := range n.stretches {
		for _, jump := range s.steps {
			switch {
			case jump.plain != nil || jump.to == unwinding:
			case jump.to <= from:
				n.loopEnd[jump.to] = from
			default:
				n.earliest[jump.to] = min(n.earliest[jump.to], from)
			}
		}
	}
	// A loop takes in the whole of any that starts in it.
	for first := range slices.Backward(n.loopEnd) {
		for inner := first + 1; inner <= n.loopEnd[first]; inner++ {
			n.loopEnd[first] = max(n.loopEnd[first], n.loopEnd[inner])
		}
	}
}

// enteredFromBefore reports whether anything before a stretch leads into those from first to last.
func (n *nesting) enteredFromBefore(stretch, first, last int) bool {
	return slices.ContainsFunc(n.earliest[first:last+1], func(from int) bool { return from < stretch })
}

func (n *nesting) asksPC(s span) bool { return n.enteredFromBefore(s.first, s.first+1, s.last) }

// partsOf gives the stretches and the loops that are directly in a span.
func (n *nesting) partsOf(s span) (parts []span) {
	for at := s.first; at <= s.last; at = parts[len(parts)-1].last + 1 {
		loops := n.loopEnd[at] >= 0 && (at > s.first || !s.loops)
		if parts = append(parts, span{at, at, loops}); loops {
			parts[len(parts)-1].last = n.loopEnd[at]
		}
	}
	return parts
}

func (n *nesting) write(s span) {
	parts := n.partsOf(s)
	for _, part := range slices.Backward(parts[1:]) {
		if n.enteredFromBefore(part.first, part.first, part.last) {
			n.out, n.open = append(n.out, block, noResult), append(n.open, label{span: part})
		}
	}
	if n.asksPC(s) {
		n.writeTable(s, parts)
	}
	for _, part := range parts {
		if top := len(n.open) - 1; top >= 0 && n.open[top] == (label{span: part}) {
			n.setPC(part, part.first)
			n.out, n.open = append(n.out, end), n.open[:top]
		}
		if !part.loops {
			n.writeStretch(part.first)
			continue
		}
		n.out, n.open = append(n.out, loop, noResult), append(n.open, label{part, true})
		n.write(part)
		n.out, n.open = append(n.out, end), n.open[:len(n.open)-1]
	}
}

// writeTable sends a pc on to its part. One that cannot come here goes with the one before, which gzips best.
func (n *nesting) writeTable(s span, parts []span) {
	var depths []int
	depth, base := 0, n.stretches[s.first].firstPC
	for _, part := range parts[1:] {
		if n.enteredFromBefore(s.first, part.first, part.last) {
			for base+len(depths) < n.stretches[part.first].firstPC {
				depths = append(depths, depth)
			}
			depth = 1 + n.depthOf(label{span: part})
		}
	}
	if n.out = append(n.out, localGet, pc, ifThen, noResult, localGet, pc); base > 0 {
		n.out = append(appendConstant(n.out, base), i32Sub)
	}
	n.out = appendNumber(append(n.out, branchList), len(depths))
	for _, each := range append(depths, depth) {
		n.out = appendNumber(n.out, each)
	}
	n.out = append(n.out, end)
}

func (n *nesting) depthOf(l label) int { return len(n.open) - 1 - slices.Index(n.open, l) }

// setPC prepares for entering a span at one of its stretches.
func (n *nesting) setPC(s span, stretch int) {
	if !n.asksPC(s) {
		return
	}
	at := 0
	if stretch > s.first {
		at = n.stretches[stretch].firstPC
	}
	n.out = append(appendConstant(n.out, at), localSet, pc)
}

func (n *nesting) writeStretch(number int) {
	for _, s := range n.stretches[number].steps {
		switch {
		case s.plain != nil:
			n.out = append(n.out, s.plain...)
		case s.to == unwinding:
			n.out = appendNumber(append(n.out, s.op), len(n.open))
		default:
			target := n.open[slices.IndexFunc(n.open, func(l label) bool {
				return l.inside && l.first == s.to || !l.inside && l.holds(s.to)
			})]
			n.setPC(target.span, s.to)
			n.out = appendNumber(append(n.out, s.op), s.depth+n.depthOf(target))
		}
	}
}
