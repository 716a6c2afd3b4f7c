// Coyote is a precision platformer that can show why its controls are fair.
package main

import "github.com/coyote/coyote/game/cli"

func main() { cli.Main() }
