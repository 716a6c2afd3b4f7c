package wasm

import (
	"bytes"
	"slices"
)

// knownGo is the version for which readFlow knows all the places where a goroutine can resume.
const knownGo = "go1.26"

// Quicken gives a program that does the same in less time, and keeps its functions' names.
func Quicken(file []byte) ([]byte, error) {
	p := readProgram(file)
	imported, functions := p.functions()
	deferReturn := imported + slices.IndexFunc(functions, func(f function) bool { return f.name == "runtime.deferreturn" })
	if deferReturn < imported || !bytes.Contains(p.custom[producersSection], []byte(knownGo)) {
		return nil, errUnknownLayout
	}
	added := bulks{after: imported + len(functions)}
	for i := range functions {
		locals, code := functions[i].body.body()
		functions[i].body.rest = appendQuickened(slices.Clone(locals), added.replaceIn(code), deferReturn)
	}
	types := p.section(typeSection)
	count, list := types.number(), slices.Clone(types.rest)
	for _, b := range added.all {
		functions = append(functions, function{signature: count, body: reader{rest: b.body()}})
		count, list = count+1, append(list, b.signature()...)
	}
	p.sections[typeSection] = append(appendNumber(nil, count), list...)
	p.setFunctions(functions)
	out, err := p.file()
	return appendPart(append(out, customSection), append(appendPart(nil, []byte(nameSection)), p.custom[nameSection]...)), err
}

func appendQuickened(out []byte, code []instruction, deferReturn int) []byte {
	if f, ok := readFlow(code, deferReturn); ok {
		return appendNested(slices.Concat(out, code[0], code[1]), f)
	}
	for _, i := range code {
		out = append(out, i...)
	}
	return out
}
