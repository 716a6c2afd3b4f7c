package world

import "github.com/coyote/coyote/physics"

func (w *World) Fits(feet physics.Point) bool { return w.fits(feet) }

// RespawnPoint is where a death would put the player's feet.
func (w *World) RespawnPoint() physics.Point { return w.state.respawnAt }
