package player

import "github.com/coyote/coyote/physics"

// What earlier versions of the rules did otherwise. Their replays still run so.

// bouncesIgnorePresses: a jump around a spring or a pogo was judged as any other, and could lower it.
func bouncesIgnorePresses(space *physics.Space) bool { return space.Rules() < 2 }

// dashesAlwaysCommit: no dash left coyote time.
func dashesAlwaysCommit(space *physics.Space) bool { return space.Rules() < 2 }

// waitingPressesFloat: a buffered press held the player up at the apex, as the jump's own does.
func waitingPressesFloat(space *physics.Space) bool { return space.Rules() < 2 }
