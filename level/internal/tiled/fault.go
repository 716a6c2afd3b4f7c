package tiled

import "fmt"

// Fault is something wrong with a file. Its message gives the cause and the cure.
type Fault struct {
	file    string
	line    int // 0 when no one line is to blame
	message string
	Warning bool
	// Of is "image", "tileset" or "template" if the fault is that one of those could not be read, and Tileset which tileset.
	Of      string
	Tileset *Tileset

	overLimit bool // ends the reading of the whole map, not only of this file
}

func (f *Fault) Error() string {
	if f.line == 0 {
		return f.file + ": " + f.message
	}
	return fmt.Sprintf("%s: line %d: %s", f.file, f.line, f.message)
}
