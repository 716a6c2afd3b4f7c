// Package wasm makes a WebAssembly program from Go's linker quicker and smaller. It fails on anything that the linker is not known to write.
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

// These name custom sections.
const nameSection, producersSection = "name", "producers"

var errUnknownLayout = errors.New("the program is not laid out as Go's linker is known to do it")

type program struct {
	header   []byte
	sections map[byte][]byte
	custom   map[string][]byte
	known    bool // nothing in it has been amiss
}

func readProgram(file []byte) *program {
	p := &program{sections: map[byte][]byte{}, custom: map[string][]byte{}, known: true}
	in := reader{file, &p.known}
	for p.header = in.take(headerBytes); in.more(); {
		number, contents := in.byte(), in.part()
		if number != customSection {
			p.sections[number] = contents.rest
			in.expect(slices.Contains(sectionsInOrder, number))
		} else {
			name := string(contents.part().rest)
			p.custom[name] = contents.rest
		}
	}
	return p
}

func (p *program) section(number byte) reader { return reader{p.sections[number], &p.known} }

// file leaves out the custom sections.
func (p *program) file() ([]byte, error) {
	if !p.known {
		return nil, errUnknownLayout
	}
	out := slices.Clone(p.header)
	for _, number := range sectionsInOrder {
		out = appendPart(append(out, number), p.sections[number])
	}
	return out, nil
}

// Shrink lays out a program that has its functions' names so that it gzips better, and gives it without them.
func Shrink(file []byte) ([]byte, error) {
	p := readProgram(file)
	p.sections[dataSection] = joinSegments(p.section(dataSection))
	p.sortFunctions()
	return p.file()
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
