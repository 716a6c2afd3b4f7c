package world

import "github.com/coyote/coyote/physics"

// RespawnPoint is where a death would put the player's feet.
func (w *World) RespawnPoint() physics.Point { return w.state.RespawnAt }

// MovePlayer puts the player at rest with their feet at a point, and changes nothing else.
func (w *World) MovePlayer(feet physics.Point) { w.state.Player.Relocate(feet, w.space) }
