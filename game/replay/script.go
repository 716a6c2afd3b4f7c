package replay

import (
	"io"

	"github.com/coyote/coyote/player/script"
)

// Script is input as text has it: each line gives a count of ticks, and the buttons held for them.
type Script = script.Script

// ReadScript parses a script. An error names the line.
func ReadScript(source io.Reader) (Script, error) { return script.Read(source) }
