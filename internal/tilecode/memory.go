package tilecode

const (
	remembers  = 4
	longStreak = 3
)

// memory is the cells that have followed one context, likeliest first.
type memory struct {
	cells  [remembers]uint32
	check  uint16 // more of the context's key than its place gives
	held   uint8
	streak uint8 // how often the first has lately been right
}

// learn brings a cell to the front, or just behind one that is on a streak.
func (m *memory) learn(cell uint32) {
	rank := 0
	for rank < int(m.held) && m.cells[rank] != cell {
		rank++
	}
	switch rank {
	case int(m.held):
		m.held, rank = min(m.held+1, remembers), min(rank, remembers-1)
	case 0:
		m.streak = min(m.streak+1, longStreak)
		return
	}
	for ; rank > oneIf(m.streak > 1); rank-- {
		m.cells[rank] = m.cells[rank-1]
	}
	m.cells[rank], m.streak = cell, m.streak/2
}
