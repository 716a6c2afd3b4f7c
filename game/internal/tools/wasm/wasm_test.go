package wasm

import (
	"bytes"
	"testing"
)

// fileOf has one import, and so its own functions are numbers 1 and 2.
func fileOf(signatures, exported, table, first, second, data []byte) []byte {
	sections := map[byte][]byte{
		importSection:   {1, 1, 'm', 1, 'f', kindFunction, 0},
		functionSection: append([]byte{2}, signatures...),
		exportSection:   append([]byte{2, 1, 'm', 2, 1, 1, 'r', kindFunction}, exported...), // a memory, then a function
		elementSection:  append([]byte{1, 0, i32Const, 5, end, 2}, table...),
		codeSection:     appendPart(appendPart([]byte{2}, first), second),
		dataSection:     data,
	}
	file := []byte("\x00asm\x01\x00\x00\x00")
	for _, number := range sectionsInOrder {
		file = appendPart(append(file, number), sections[number])
	}
	return file
}

// longBody has the byte of a call inside other instructions too.
func longBody(callee byte) []byte {
	return []byte{1, call, 0x7e, i64Const, call, f32Const, call, 1, call, 1, branchList, 1, call, 1, firstAccess, call, 1, call, 0, call, callee, end}
}

var (
	scattered = []byte{2, 0, i32Const, 5, end, 2, 8, 9, 0, i32Const, 1, end, 1, 7}
	linked    = fileOf([]byte{3, 4}, []byte{1}, []byte{1, 2}, longBody(2), []byte{0, call, 1, end}, scattered)
)

func TestFunctionsMoveWithAllThatNamesThemAndTheDataIsJoined(t *testing.T) {
	joined := []byte{1, 0, i32Const, 0, end, 7, 0, 7, 0, 0, 0, 8, 9}
	want := fileOf([]byte{4, 3}, []byte{2}, []byte{2, 1}, []byte{0, call, 2, end}, longBody(1), joined)
	if got, err := Shrink(linked); err != nil || !bytes.Equal(got, want) {
		t.Errorf("got %v and %v,\nwant %v", got, err, want)
	}
}

func TestWhatIsNotKnownIsRefused(t *testing.T) {
	const tailCall, startSection = 0x12, 8
	files := [][]byte{
		fileOf([]byte{3, 4}, []byte{1}, []byte{1, 2}, longBody(2), []byte{0, tailCall, 1, end}, scattered),
		append(bytes.Clone(linked), startSection, 1, 1),
	}
	for length := range len(linked) {
		files = append(files, linked[:length])
	}
	for _, file := range files {
		if _, err := Shrink(file); err == nil {
			t.Errorf("%v was taken", file)
		}
	}
}
