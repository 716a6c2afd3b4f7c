package world

func init() {
	kinds["sign"] = kind{turn: zoneTurn, place: inert}
	kinds["camera"] = kind{turn: zoneTurn, place: inert}
	kinds["section"] = kind{turn: zoneTurn, place: inert}
}

// Sign is the index of the sign that the player is at, or -1.
func (w *World) Sign() int { return w.zoneAtPlayer("sign") }

// Section is the index of the section that the player is in, or -1. Of several, it is the last.
func (w *World) Section() int { return w.zoneAtPlayer("section") }

func (w *World) zoneAtPlayer(class string) int {
	box, index := w.state.player.Box(), -1
	for _, i := range w.thingsNear(box) {
		if w.areas[i].Overlaps(box) && w.things[i].Class == class {
			index = w.things[i].Index
		}
	}
	return index
}
