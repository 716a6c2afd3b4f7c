// Package tilecode packs a layer of tiles into about a third of what zlib makes of it, for the browser's download.
// Each cell is guessed from what has followed its neighbours before, and only whether the guesses were right is written.
//
// It is no stored format: what a build packs, only that build unpacks.
package tilecode

import (
	"slices"

	"github.com/coyote/coyote/internal/breath"
)

// Compression is its name in a map's data element.
const Compression = "tilecode"

// Pack takes cells row by row. They must fill a whole number of rows.
func Pack(cells []uint32, width int) []byte {
	m := newModel(newWriter(), width)
	for row := range slices.Chunk(cells, width) {
		copy(m.nextRow(), row)
		m.codeRow()
	}
	return m.finish()
}

// Unpack fills the cells that were packed at this width. Any other data gives some tiles, and no error.
func Unpack[Cell ~uint32](packed []byte, cells []Cell, width int) {
	if len(cells) == 0 {
		return
	}
	m := newModel(newReader(packed), width)
	for row := range slices.Chunk(cells, width) {
		breath.Take()
		decoded := m.nextRow()
		m.codeRow()
		for x := range row {
			row[x] = Cell(decoded[x])
		}
	}
}
