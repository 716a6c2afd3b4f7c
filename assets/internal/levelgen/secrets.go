package main

import "image"

// disguiseSecrets turns all that lies in a secret's rectangle into rock while the
// terrain is laid, so that no edge gives them away. It returns what was there.
func (l *level) disguiseSecrets() map[image.Point]byte {
	hidden := map[image.Point]byte{}
	for p := range cellsOf(l.bounds) {
		if c := l.at(p); l.secret[p] && c != rock {
			hidden[p], l.cells[p] = c, rock
		}
	}
	return hidden
}

// uncoverSecrets moves that rock to the layer in front of the player, and lays what it hides.
func (l *level) uncoverSecrets(hidden map[image.Point]byte) {
	for p, c := range hidden {
		l.covers[p], l.cells[p], l.walled[p] = l.terrain[p], c, true
		delete(l.terrain, p)
	}
	for p := range cellsOf(l.bounds) {
		if _, was := hidden[p]; was {
			l.layCell(p)
		}
	}
}
