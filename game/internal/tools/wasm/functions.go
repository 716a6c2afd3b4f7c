package wasm

import (
	"cmp"
	"slices"
	"strings"
)

const (
	kindFunction  = 0 // of an import or an export
	functionNames = 1 // a part of the name section
	// Short functions of one length are mostly the same code. Longer ones are most like their namesakes.
	shortFunctionBytes = 300
)

type function struct {
	number, signature int
	name              string
	body              reader
}

// sortFunctions puts like functions side by side, where gzip's 32 KB of memory can see both.
// Go knows a function by its place in the table, which does not change.
func (p program) sortFunctions(names reader) {
	section := func(number byte) reader { return reader{p[number], names.ok} }
	imported := countImports(section(importSection))
	functions := readFunctions(imported, section(functionSection), section(codeSection), names)
	slices.SortStableFunc(functions, func(a, b function) int {
		return cmp.Or(min(len(a.body.rest), shortFunctionBytes)-min(len(b.body.rest), shortFunctionBytes), strings.Compare(a.name, b.name))
	})
	moved := renumbering{}
	for i, f := range functions {
		moved[f.number] = imported + i
	}
	signatures, code := appendNumber(nil, len(functions)), appendNumber(nil, len(functions))
	for _, f := range functions {
		signatures, code = appendNumber(signatures, f.signature), appendPart(code, moved.inBody(f.body))
	}
	p[functionSection], p[codeSection] = signatures, code
	p[exportSection], p[elementSection] = moved.inExports(section(exportSection)), moved.inTable(section(elementSection))
}

func countImports(in reader) int {
	count := in.number()
	for in.more() {
		in.part() // the module
		in.part() // the name
		in.expect(in.byte() == kindFunction)
		in.skipNumber()
	}
	return count
}

func readFunctions(imported int, signatures, code, names reader) (functions []function) {
	named := map[int]string{}
	for names.more() {
		if kind, list := names.byte(), names.part(); kind == functionNames {
			for list.skipNumber(); list.more(); {
				number := list.number()
				named[number] = string(list.part().rest)
			}
		}
	}
	code.expect(signatures.number() == code.number())
	for number := imported; code.more(); number++ {
		functions = append(functions, function{number, signatures.number(), named[number], code.part()})
	}
	return functions
}

// renumbering gives the new number of each function that is not imported.
type renumbering map[int]int

// copyUpTo copies what has been read since from, and then the next function's new number.
func (moved renumbering) copyUpTo(out []byte, from, in *reader) []byte {
	out = append(out, in.since(*from)...)
	number := in.number()
	if now, found := moved[number]; found {
		number = now
	}
	*from = *in
	return appendNumber(out, number)
}

func (moved renumbering) inBody(in reader) (out []byte) {
	from := in
	for groups := in.number(); groups > 0 && in.more(); groups-- {
		in.skipNumber() // so many locals
		in.byte()       // of this type
	}
	for in.more() {
		if in.skipInstruction() {
			out = moved.copyUpTo(out, &from, &in)
		}
	}
	return append(out, from.rest...)
}

func (moved renumbering) inExports(in reader) (out []byte) {
	from := in
	for in.skipNumber(); in.more(); {
		if in.part(); in.byte() == kindFunction {
			out = moved.copyUpTo(out, &from, &in)
		} else {
			in.skipNumber()
		}
	}
	return append(out, from.rest...)
}

func (moved renumbering) inTable(in reader) (out []byte) {
	from := in
	in.expect(in.number() == 1)
	in.segmentStart()
	for left := in.number(); left > 0 && *in.ok; left-- {
		out = moved.copyUpTo(out, &from, &in)
	}
	return append(out, from.rest...)
}
