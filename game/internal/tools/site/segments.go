package site

import (
	"encoding/binary"
	"slices"
)

// These are from WebAssembly's binary format.
const (
	wasmHeaderBytes = 8
	dataSection     = 11
	dataCount       = 12 // a section that code needs if it names segments
	i32Const        = 0x41
	endOfExpression = 0x0b
)

// joinDataSegments rewrites a program's initial memory as one segment. Go's linker cuts it at runs of zeros into
// 100,000, whose addresses gzip far worse than the zeros. A program that is laid out otherwise is left as it is.
func joinDataSegments(wasm []byte) []byte {
	for at := wasmHeaderBytes; at < len(wasm) && wasm[at] != dataCount; {
		section, rest, ok := cutSized(wasm[at+1:])
		if !ok {
			break
		}
		if wasm[at] != dataSection {
			at = len(wasm) - len(rest)
			continue
		}
		memory, ok := initialMemory(section)
		if !ok {
			break
		}
		head := binary.AppendUvarint([]byte{1, 0, i32Const, 0, endOfExpression}, uint64(len(memory)))
		return slices.Concat(wasm[:at+1], binary.AppendUvarint(nil, uint64(len(head)+len(memory))), head, memory, rest)
	}
	return wasm
}

func initialMemory(section []byte) (memory []byte, ok bool) {
	count, section := cutNumber(section)
	for range count {
		if len(section) < 2 || section[0] != 0 || section[1] != i32Const {
			return nil, false
		}
		address, rest := cutNumber(section[2:]) // it is signed, but never negative
		if len(rest) == 0 || rest[0] != endOfExpression {
			return nil, false
		}
		var data []byte
		if data, section, ok = cutSized(rest[1:]); !ok {
			return nil, false
		}
		memory = append(memory, make([]byte, max(0, int(address)+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return memory, ok
}

func cutNumber(data []byte) (number uint64, rest []byte) {
	number, length := binary.Uvarint(data)
	if length <= 0 {
		return 0, nil
	}
	return number, data[length:]
}

// cutSized takes bytes that follow their count.
func cutSized(data []byte) (sized, rest []byte, ok bool) {
	size, rest := cutNumber(data)
	if rest == nil || size > uint64(len(rest)) {
		return nil, nil, false
	}
	return rest[:size], rest[size:], true
}
