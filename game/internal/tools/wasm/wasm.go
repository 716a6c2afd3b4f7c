// Package wasm lays out a WebAssembly program from Go's linker so that it gzips better. No instruction is added or taken away.
package wasm

import (
	"encoding/binary"
	"errors"
	"slices"
)

const headerBytes = 8

// These number the sections.
const (
	customSection   = 0
	typeSection     = 1
	importSection   = 2
	functionSection = 3
	tableSection    = 4
	memorySection   = 5
	globalSection   = 6
	exportSection   = 7
	elementSection  = 9
	codeSection     = 10
	dataSection     = 11
)

// sectionsInOrder are all that the linker writes, and so all that are known not to hide a function's number.
var sectionsInOrder = []byte{
	typeSection, importSection, functionSection, tableSection, memorySection, globalSection, exportSection, elementSection, codeSection, dataSection,
}

// program is each section's contents, by its number.
type program map[byte][]byte

// Shrink takes a program that has its functions' names, and gives it without them.
// It fails on anything that Go's linker is not known to write.
func Shrink(file []byte) ([]byte, error) {
	known := true
	in, sections := reader{file, &known}, program{}
	out := slices.Clone(in.take(headerBytes))
	var names []byte
	for in.more() {
		number, contents := in.byte(), in.part()
		if number != customSection {
			sections[number] = contents.rest
			in.expect(slices.Contains(sectionsInOrder, number))
		} else if string(contents.part().rest) == "name" {
			names = contents.rest
		}
	}
	sections[dataSection] = joinSegments(reader{sections[dataSection], &known})
	if sections.sortFunctions(reader{names, &known}); !known {
		return nil, errors.New("the program is not laid out as Go's linker is known to do it")
	}
	for _, number := range sectionsInOrder {
		out = appendPart(append(out, number), sections[number])
	}
	return out, nil
}

// joinSegments gives the initial memory as one segment. The linker cuts it at runs of zeros into 100,000,
// whose addresses gzip far worse than the zeros.
func joinSegments(in reader) []byte {
	var memory []byte
	for left := in.number(); left > 0 && *in.ok; left-- {
		address, data := in.segmentStart(), in.part().rest
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendPart([]byte{1, 0, i32Const, 0, end}, memory)
}

func appendNumber(out []byte, number int) []byte { return binary.AppendUvarint(out, uint64(number)) }

func appendPart(out, part []byte) []byte { return append(appendNumber(out, len(part)), part...) }
