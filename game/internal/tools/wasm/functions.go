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
func (p *program) sortFunctions() {
	imported, functions := p.functions()
	slices.SortStableFunc(functions, func(a, b function) int {
		return cmp.Or(min(len(a.body.rest), shortFunctionBytes)-min(len(b.body.rest), shortFunctionBytes), strings.Compare(a.name, b.name))
	})
	moved := renumbering{}
	for i, f := range functions {
		moved[f.number] = imported + i
	}
	for i := range functions {
		functions[i].body.rest = moved.inBody(functions[i].body)
	}
	p.setFunctions(functions)
	p.sections[exportSection], p.sections[elementSection] = moved.inExports(p.section(exportSection)), moved.inTable(p.section(elementSection))
}

func (p *program) setFunctions(functions []function) {
	signatures, code := appendNumber(nil, len(functions)), appendNumber(nil, len(functions))
	for _, f := range functions {
		signatures, code = appendNumber(signatures, f.signature), appendPart(code, f.body.rest)
	}
	p.sections[functionSection], p.sections[codeSection] = signatures, code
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

// functions gives the program's own, which are numbered after the imported.
func (p *program) functions() (imported int, functions []function) {
	signatures, code, names := p.section(functionSection), p.section(codeSection), reader{p.custom[nameSection], &p.known}
	imported, named := countImports(p.section(importSection)), map[int]string{}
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
	return imported, functions
}

// renumbering gives the new number of each function that is not imported.
type renumbering map[int]int

func (moved renumbering) of(number int) int { return cmp.Or(moved[number], number) }

// copyUpTo copies what has been read since from, and then the next function's new number.
func (moved renumbering) copyUpTo(out []byte, from, in *reader) []byte {
	out = append(out, in.since(*from)...)
	number := moved.of(in.number())
	*from = *in
	return appendNumber(out, number)
}

func (moved renumbering) inBody(in reader) []byte {
	locals, code := in.body()
	out := slices.Clone(locals)
	for _, i := range code {
		if i[0] == call {
			i = appendNumber([]byte{call}, moved.of(i.operand()))
		}
		out = append(out, i...)
	}
	return out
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
