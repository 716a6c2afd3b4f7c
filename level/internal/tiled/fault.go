package tiled

import "fmt"

// Fault is something wrong with a file. Its message gives the cause and the cure.
type Fault struct {
	file    string
	line    int // 0 when no one line is to blame
	message string
	Warning bool

	overLimit bool // ends the reading of the whole map, not only of this file
}

func (f *Fault) Error() string {
	if f.line == 0 {
		return f.file + ": " + f.message
	}
	return fmt.Sprintf("%s: line %d: %s", f.file, f.line, f.message)
}
