package wasm

import "slices"

// A browser leaves its compiled code to copy or clear memory, which for a small struct takes far longer than the work.
// So each small size gets a function that does it a word at a time, and that the browser can inline.
const wordBytes, mostWords = 8, 32

// bulk is a copy, or else a clearing, of a fixed size.
type bulk struct {
	copies bool
	bytes  int
}

// bulks are the functions to add, after so many others.
type bulks struct {
	after int
	all   []bulk
}

// replaceIn calls them wherever they will do.
func (b *bulks) replaceIn(code []instruction) []instruction {
	out := code[:0]
	for _, i := range code {
		n, copies := len(out), i.is(extended, memoryCopy, 0, 0)
		clears := i.is(extended, memoryFill, 0) && n >= 2 && out[n-2].is(i32Const, 0)
		if !copies && !clears || n == 0 || out[n-1][0] != i32Const || out[n-1].operand() < wordBytes || out[n-1].operand() > wordBytes*mostWords {
			out = append(out, i)
			continue
		}
		wanted := bulk{copies, out[n-1].operand()}
		if !slices.Contains(b.all, wanted) {
			b.all = append(b.all, wanted)
		}
		if clears {
			n--
		}
		out = append(out[:n-1], appendNumber([]byte{call}, b.after+slices.Index(b.all, wanted)))
	}
	return out
}

// signature takes where to, and for a copy where from.
func (b bulk) signature() []byte {
	const function, i32 = 0x60, 0x7f
	if b.copies {
		return []byte{function, 2, i32, i32, 0}
	}
	return []byte{function, 1, i32, 0}
}

// body reads every word before it writes one, so the two places may overlap.
func (b bulk) body() []byte {
	const to, from, unaligned = 0, 1, 0
	reads, writes := []byte{0}, []byte{end} // no locals
	for at := 0; at < b.bytes; at += wordBytes {
		offset := min(at, b.bytes-wordBytes)
		if reads = append(reads, localGet, to); b.copies {
			reads = appendNumber(append(reads, localGet, from, i64Load, unaligned), offset)
		} else {
			reads = append(reads, i64Const, 0)
		}
		writes = append(appendNumber([]byte{i64Store, unaligned}, offset), writes...)
	}
	return append(reads, writes...)
}
