package tiled

import "fmt"

// Fault is something wrong with a file. Its message gives the cause and the cure.
type Fault struct {
	File    string
	Line    int // 0 when no one line is to blame
	Message string
	Warning bool

	overLimit bool // ends the reading of the whole map, not only of this file
}

func (f *Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Message
	}
	return fmt.Sprintf("%s: line %d: %s", f.File, f.Line, f.Message)
}
