package world

import "github.com/coyote/coyote/physics"

// What earlier versions of the rules did otherwise. Their replays still run so.

// checkpointsAreAsDrawn: any checkpoint could be taken again, and a respawn was at its foot, safe or not.
func checkpointsAreAsDrawn(rules physics.Rules) bool { return rules < 2 }

type drawnCheckpoint struct{ checkpoint }

func (c drawnCheckpoint) meet(w *World) {
	if s := &w.state; touches(w.move, c.Box) && !w.touchesCheckpoint() {
		s.checkpoint, s.respawnAt = int32(c.Index), c.Box.Feet()
		w.raise("checkpoint", c.Thing, s.respawnAt)
	}
}

// rescuesOnlyFromPits: an invincible player was put back exactly where they last stood, and left among thorns.
func rescuesOnlyFromPits(rules physics.Rules) bool { return rules < 2 }

func (w *World) rescueToTheLip(pit bool) {
	if pit {
		w.state.player.Relocate(w.footholdNow(), w.space)
		w.events.Set |= Rescued
	}
}
