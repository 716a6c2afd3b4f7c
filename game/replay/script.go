package replay

import (
	"io"

	"github.com/coyote/coyote/player/script"
)

// Script is input as text has it: one line for each Hold, giving a count and the buttons held.
type Script = script.Script

// Hold is a stretch of ticks with the same buttons held.
type Hold = script.Hold

// ReadScript parses a script. An error names the line.
func ReadScript(source io.Reader) (Script, error) { return script.Read(source) }
