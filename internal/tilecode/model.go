package tilecode

import (
	"math/bits"
	"slices"
)

const (
	margin     = 2 // empty cells at each end of a row, so that every cell has neighbours
	contexts   = 3 // both neighbours, the left one, and the one above
	lastResort = 4 // guesses that need no memory
	memoryBits = 13
	// sheetColumns is the width of the built-in tilesets, whose textures run on from tile to tile.
	sheetColumns = 32
)

// model is all that a writer and a reader have learnt, which is the same for both at every cell.
type model struct {
	bitCoder
	row, above []uint32
	memories   [1 << memoryBits]memory
	wrong      []uint32 // the guesses at the present cell so far

	remembered   [contexts][remembers][longStreak + 1][16]odds
	reckoned     [lastResort][2]odds
	wholeRun     [33]odds
	run, literal numberOdds
}

func newModel(c bitCoder, width int) *model {
	return &model{bitCoder: c, row: make([]uint32, width+2*margin), above: make([]uint32, width+2*margin)}
}

func (m *model) nextRow() []uint32 {
	m.row, m.above = m.above, m.row
	return m.row[margin : len(m.row)-margin]
}

func (m *model) codeRow() {
	row, above := m.row, m.above
	for x := margin; x < len(row)-margin; {
		m.wrong = m.wrong[:0]
		if row[x-2]|row[x-1]|above[x-1]|above[x]|above[x+1]|above[x+2] == 0 {
			var cutShort bool
			if x, cutShort = m.codeEmptyRun(x); !cutShort {
				continue
			}
			m.wrong = append(m.wrong, 0)
		}
		row[x] = m.codeCell(x)
		x++
	}
}

// codeEmptyRun expects the row to be empty for as long as the one above is, which most of a layer is.
func (m *model) codeEmptyRun(from int) (to int, cutShort bool) {
	limit := from + 1 + emptyCells(m.above[from+1+margin:])
	if !m.reading {
		to = from + emptyCells(m.row[from:limit])
	}
	if m.bit(&m.wholeRun[bits.Len32(uint32(limit-from))], to == limit) {
		to = limit
	} else {
		to = from + int(min(m.number(&m.run, uint32(to-from)), uint32(limit-1-from)))
	}
	clear(m.row[from:to])
	return to, to < limit
}

func emptyCells(cells []uint32) int {
	for i, cell := range cells {
		if cell != 0 {
			return i
		}
	}
	return len(cells)
}

func (m *model) codeCell(x int) uint32 {
	left, up := m.row[x-1], m.above[x]
	keys := [contexts]uint32{scatter(scatter(left) + up), scatter(left + 1<<20), scatter(up + 2<<20)}
	var asked [contexts]*memory
	var cell uint32
	var found bool
	depth := 0
	for ; depth < contexts && !found; depth++ {
		asked[depth] = m.recall(keys[depth])
		cell, found = m.guessFrom(asked[depth], depth, x)
	}
	if !found {
		cell = m.codeNewCell(x)
	}
	for _, known := range asked[:depth] {
		known.learn(cell)
	}
	return cell
}

// recall finds a context's memory, and takes the place from any other that had it.
func (m *model) recall(key uint32) *memory {
	known := &m.memories[key>>(32-memoryBits)]
	if known.check != uint16(key) {
		*known = memory{check: uint16(key)}
	}
	return known
}

func (m *model) guessFrom(known *memory, depth, x int) (cell uint32, found bool) {
	left, up := m.row[x-1], m.above[x]
	for rank, guess := range known.cells[:known.held] {
		kind := oneIf(guess == 0) | oneIf(guess == left+1)<<1 | oneIf(left == 0)<<2 | oneIf(up == 0)<<3
		if m.isRight(guess, x, &m.remembered[depth][rank][known.streak][kind]) {
			return guess, true
		}
	}
	return 0, false
}

func (m *model) codeNewCell(x int) uint32 {
	left, up := m.row[x-1], m.above[x]
	for i, guess := range [lastResort]uint32{up + left - m.above[x-1], left + 1, up + sheetColumns, 0} {
		if m.isRight(guess, x, &m.reckoned[i][oneIf(left == 0)]) {
			return guess
		}
	}
	return m.number(&m.literal, m.row[x])
}

// isRight spends nothing on a guess that has been made already.
func (m *model) isRight(guess uint32, x int, o *odds) bool {
	if len(m.wrong) > 0 && slices.Contains(m.wrong, guess) {
		return false
	}
	if m.bit(o, m.row[x] == guess) {
		return true
	}
	m.wrong = append(m.wrong, guess)
	return false
}

func scatter(value uint32) uint32 {
	value = (value + 1) * 0x9e3779b1
	return value ^ value>>15
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
